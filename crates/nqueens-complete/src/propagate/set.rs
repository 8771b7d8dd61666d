use std::array;
use std::ops::{BitAnd, BitOr, BitXor, Not};

/// A set of up to 64 `W` columns.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Set<const W: usize>(pub(super) [u64; W]);

impl<const W: usize> Set<W> {
    pub(super) const EMPTY: Self = Self([0; W]);

    pub(super) fn of(members: impl IntoIterator<Item = usize>) -> Self {
        let mut set = Self::EMPTY;
        members.into_iter().for_each(|member| set.0[member / 64] |= 1 << (member % 64));
        set
    }

    #[inline]
    pub(super) fn contains(&self, member: usize) -> bool {
        self.0[member / 64 % W] >> (member % 64) & 1 == 1
    }

    #[inline]
    pub(super) fn len(&self) -> u32 {
        self.0.iter().map(|word| word.count_ones()).sum()
    }

    /// Quicker than [`len`](Self::len) where the processor has no instruction for that.
    #[inline]
    pub(super) fn len_up_to_four(&self) -> usize {
        if W > 1 {
            return self.len().min(4) as usize;
        }
        let rests =
            std::iter::successors(Some(self.0[0]), |rest| Some(rest & rest.wrapping_sub(1)));
        rests.take(4).filter(|&rest| rest != 0).count()
    }

    #[inline]
    pub(super) fn has_several(&self) -> bool {
        self.0.iter().any(|word| word & word.wrapping_sub(1) != 0)
            || self.0.iter().filter(|&&word| word != 0).count() > 1
    }
}

/// Takes the members out in increasing order.
impl<const W: usize> Iterator for Set<W> {
    type Item = usize;

    #[inline]
    fn next(&mut self) -> Option<usize> {
        let (index, word) = self.0.iter_mut().enumerate().find(|(_, word)| **word != 0)?;
        let member = 64 * index + word.trailing_zeros() as usize;
        *word &= *word - 1;
        Some(member)
    }
}

macro_rules! word_by_word {
    ($($trait:ident $method:ident),*) => {$(
        impl<const W: usize> $trait for Set<W> {
            type Output = Self;

            #[inline]
            fn $method(self, other: Self) -> Self {
                Self(array::from_fn(|word| self.0[word].$method(other.0[word])))
            }
        }
    )*};
}

word_by_word!(BitAnd bitand, BitOr bitor, BitXor bitxor);

impl<const W: usize> Not for Set<W> {
    type Output = Self;

    #[inline]
    fn not(self) -> Self {
        Self(self.0.map(|word| !word))
    }
}
