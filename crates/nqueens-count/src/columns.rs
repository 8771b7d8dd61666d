//! Sets of columns, as bits.

/// The members of `set`, in increasing order.
pub(crate) fn members(set: u32) -> impl Iterator<Item = u32> {
    let rests = std::iter::successors(Some(set), |&rest| Some(rest & rest.wrapping_sub(1)));
    rests.take_while(|&rest| rest != 0).map(u32::trailing_zeros)
}

/// The sets of `size` members of `0..range`, in increasing order, by Gosper's method. `size` is not 0.
pub(crate) fn combinations(range: u32, size: u32) -> impl Iterator<Item = u32> {
    let next = |&set: &u32| {
        let carried = set + (1 << set.trailing_zeros());
        Some(carried | (set ^ carried) >> (set.trailing_zeros() + 2))
    };
    std::iter::successors(Some((1 << size) - 1), next).take_while(move |set| set >> range == 0)
}

/// The members of `set` that have these `ranks` in it.
pub(crate) fn pick(set: u32, ranks: u32) -> u32 {
    (0..).zip(members(set)).map(|(rank, member)| (ranks >> rank & 1) << member).sum()
}

/// The ranks in `set` of the members of `subset`.
pub(crate) fn ranks(set: u32, subset: u32) -> u32 {
    (0..).zip(members(set)).map(|(rank, member)| (subset >> member & 1) << rank).sum()
}

/// [`pick`] for many ranks in one set of up to 14, by a table for each seven.
pub(crate) struct Picker([[u32; 128]; 2]);

impl Picker {
    #[inline(always)]
    pub(crate) fn new(set: u32) -> Self {
        let mut tables = [[0; 128]; 2];
        for (rank, member) in members(set).enumerate() {
            let (without, with) = tables[rank / 7].split_at_mut(1 << (rank % 7));
            without.iter().zip(with).for_each(|(without, with)| *with = without | 1 << member);
        }
        Self(tables)
    }

    #[inline(always)]
    pub(crate) fn pick(&self, ranks: u32) -> u32 {
        self.0[0][ranks as usize % 128] | self.0[1][ranks as usize / 128 % 128]
    }
}
