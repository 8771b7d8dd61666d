//! Tests one mask against a block of them at once: as many as a vector has bits.
//!
//! A block's members are transposed into one set for each mask bit. For every few bits, a table
//! then gives the members that avoid any combination of them. The members disjoint from a probe
//! are the intersection of one entry from each table.

use crate::simd::{MAX_LANES, Simd, Vector};

/// Marks a mask whose key ties with the threshold.
pub(crate) const TIED: u64 = 1 << 63;
/// The widest masks, which nine tables of six bits cover.
pub(crate) const MAX_MASK_BITS: usize = 54;

/// Room for the tables of any block, as the lanes of their entries.
#[repr(align(64))]
pub(crate) struct Tables([u64; 9 * 64 * MAX_LANES]);

impl Tables {
    pub(crate) fn new() -> Box<Self> {
        Box::new(Self([0; _]))
    }

    /// Counts the disjoint pairs of a member and a probe: once if either is [`TIED`], and otherwise
    /// twice. The members fit in a block, tied probes come last, and no mask is 0.
    pub(crate) fn count<S: Simd>(
        &mut self,
        simd: S,
        mask_bits: usize,
        members: &[u64],
        probes: &[u64],
    ) -> u64 {
        // The fewest look-ups whose tables stay in the first-level cache.
        let count = match (S::LANES, mask_bits) {
            (_, ..=30) => Self::count_with::<S, 5, 6>,
            (4, ..=35) => Self::count_with::<S, 5, 7>,
            (4, ..=42) => Self::count_with::<S, 6, 7>,
            (4, ..=49) => Self::count_with::<S, 7, 7>,
            (_, ..=36) => Self::count_with::<S, 6, 6>,
            (_, ..=42) => Self::count_with::<S, 7, 6>,
            (_, ..=48) => Self::count_with::<S, 8, 6>,
            _ => Self::count_with::<S, 9, 6>,
        };
        count(self, simd, members, probes)
    }

    fn count_with<S: Simd, const TABLES: usize, const BITS: usize>(
        &mut self,
        simd: S,
        members: &[u64],
        probes: &[u64],
    ) -> u64 {
        let (probes, tied_probes) =
            probes.split_at(probes.partition_point(|probe| probe & TIED == 0));
        simd.vectorise(
            #[inline(always)]
            || {
                let tied = self.fill::<S, TABLES, BITS>(simd, members);
                let (groups, rest) = probes.as_chunks::<16>();
                let mut tally = Tally::new(simd, tied);
                for group in groups {
                    tally.add_sixteen(
                        #[inline(always)]
                        |index| self.look_up::<S, TABLES, BITS>(simd, group[index]),
                    );
                }
                let mut sums = tally.sums();
                for &probe in rest {
                    sums = sums.add(weigh(self.look_up::<S, TABLES, BITS>(simd, probe), tied));
                }
                for &probe in tied_probes {
                    sums = sums.add(self.look_up::<S, TABLES, BITS>(simd, probe).count_ones());
                }
                sums.sum()
            },
        )
    }

    /// Returns the set of tied members.
    #[inline(always)]
    fn fill<S: Simd, const TABLES: usize, const BITS: usize>(
        &mut self,
        simd: S,
        members: &[u64],
    ) -> S::Vector {
        let mut having = [[u64::MAX; MAX_LANES]; 64];
        let (groups, rest) = members.as_chunks::<64>();
        // A missing member has every bit, so no probe avoids it.
        let mut padded = [u64::MAX; 64];
        padded[..rest.len()].copy_from_slice(rest);
        for (lane, masks) in groups.iter().chain((!rest.is_empty()).then_some(&padded)).enumerate()
        {
            let planes = simd.transpose(masks, TABLES * BITS);
            for bit in 0..TABLES * BITS {
                having[bit][lane] = planes[bit];
            }
            having[63][lane] = planes[63];
        }
        let tables = self.0.chunks_exact_mut(S::LANES << BITS).take(TABLES);
        for (table, having) in tables.zip(having.chunks_exact(BITS)) {
            table[..S::LANES].fill(u64::MAX);
            for (bit, having) in having.iter().enumerate() {
                let (without_bit, with_bit) = table.split_at_mut(S::LANES << bit);
                for (from, to) in
                    without_bit.chunks_exact(S::LANES).zip(with_bit.chunks_exact_mut(S::LANES))
                {
                    simd.load(from).without(simd.load(having)).store(to);
                }
            }
        }
        simd.load(&having[63])
    }

    #[inline(always)]
    fn look_up<S: Simd, const TABLES: usize, const BITS: usize>(
        &self,
        simd: S,
        probe: u64,
    ) -> S::Vector {
        let mut disjoint = simd.splat(u64::MAX);
        for table in 0..TABLES {
            // Turning the bits straight to their place in the index takes two instructions, not four.
            let turned = probe.rotate_right((64 + table * BITS) as u32 - S::LANES.ilog2()) as usize;
            let index = turned & ((S::LANES << BITS) - S::LANES);
            disjoint = disjoint.and(simd.load(&self.0[((table * S::LANES) << BITS) + index..]));
        }
        disjoint
    }
}

/// For each lane, the number of these members plus the number of them that are not `tied`.
#[inline(always)]
fn weigh<V: Vector>(members: V, tied: V) -> V {
    members.count_ones().add(members.without(tied).count_ones())
}

/// Carry-save adders keep a binary counter for each member, so that one weighing serves sixteen probes.
struct Tally<V> {
    tied: V,
    digits: [V; 4],
    /// What has been carried out of the counters, weighed.
    sixteens: V,
}

impl<V: Vector> Tally<V> {
    #[inline(always)]
    fn new(simd: impl Simd<Vector = V>, tied: V) -> Self {
        Self { tied, digits: [simd.splat(0); 4], sixteens: simd.splat(0) }
    }

    #[inline(always)]
    fn add_sixteen(&mut self, set: impl Fn(usize) -> V) {
        let mut fours = [self.tied; 4];
        for (index, four) in fours.iter_mut().enumerate() {
            let first = self.carry(0, set(4 * index), set(4 * index + 1));
            let second = self.carry(0, set(4 * index + 2), set(4 * index + 3));
            *four = self.carry(1, first, second);
        }
        let eights = [self.carry(2, fours[0], fours[1]), self.carry(2, fours[2], fours[3])];
        self.sixteens = self.sixteens.add(weigh(self.carry(3, eights[0], eights[1]), self.tied));
    }

    /// Adds two sets to one digit of the counters, and returns the carries.
    #[inline(always)]
    fn carry(&mut self, place: usize, first: V, second: V) -> V {
        let (digit, either) = (self.digits[place], first.xor(second));
        self.digits[place] = digit.xor(either);
        first.and(second).xor(either.and(digit))
    }

    #[inline(always)]
    fn sums(&self) -> V {
        let mut sums = self.sixteens;
        for &digit in self.digits.iter().rev() {
            sums = sums.add(sums).add(weigh(digit, self.tied));
        }
        sums
    }
}
