//! The few vector operations that the counter is written in.
//!
//! Code that is generic over [`Simd`] is marked `#[inline(always)]`. It thereby ends up inside a
//! call of [`Simd::vectorise`], which is compiled with the instruction set enabled.

#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(target_arch = "x86_64")]
mod avx512;
mod masks;
mod portable;

pub(crate) use masks::{Masks, room};
pub(crate) use portable::Portable;
#[cfg(target_arch = "x86_64")]
pub(crate) use {avx2::Avx2, avx512::Avx512};

use crate::quarters::Inner;

/// The most masks in a vector.
pub(crate) const MAX_LANES: usize = 8;

/// An instruction set. Holding a value proves that the processor has it.
pub(crate) trait Simd: Copy + Sync + 'static {
    /// The masks in a vector.
    const LANES: usize;
    type Vector: Vector;

    /// Runs `work`, which must be inlined, as compiled for these instructions.
    fn vectorise<R>(self, work: impl FnOnce() -> R) -> R;

    fn splat(self, lane: u64) -> Self::Vector;

    /// The first `LANES` of `lanes`.
    fn load(self, lanes: &[u64]) -> Self::Vector;

    /// For each of the lowest `bits` bits and the highest, the set of `masks` that have it. The masks may be
    /// numbered in any fixed order.
    fn transpose(self, masks: &[u64; 64], bits: usize) -> [u64; 64];

    /// Writes the masks that pass `filter` to the front of `out`, and returns their number. `out`
    /// must have room for them and a vector more, or for all of `masks`. All of it may be overwritten.
    #[inline(always)]
    fn filter(self, masks: &[u64], filter: Filter, out: &mut [u64]) -> usize {
        let (groups, mut kept) = (masks.chunks_exact(Self::LANES), 0);
        let rest = groups.remainder();
        match filter {
            Filter::Bits { test, expect } => {
                for group in groups {
                    let masks = self.load(group);
                    kept += masks.compress(
                        masks.and(self.splat(test)).equal(self.splat(expect)),
                        &mut out[kept..],
                    );
                }
            }
            Filter::Above(floor) => {
                for group in groups {
                    let masks = self.load(group);
                    kept += masks.compress(masks.above(self.splat(floor as u64)), &mut out[kept..]);
                }
            }
        }
        for &mask in rest {
            out[kept] = mask;
            kept += usize::from(filter.passes(mask));
        }
        kept
    }

    /// Appends `outer & keep ^ inner.mask` for each inner and outer quarter that do not clash.
    /// `outers` is whole vectors.
    #[inline(always)]
    fn pair(self, inners: &[Inner], outers: &[u64], keep: u64, out: &mut Masks) {
        out.append(
            inners.len() * outers.len(),
            #[inline(always)]
            |room| {
                let mut kept = 0;
                for inner in inners {
                    let (shared, mask) = (self.splat(inner.shared), self.splat(inner.mask));
                    for group in outers.chunks_exact(Self::LANES) {
                        let outers = self.load(group);
                        let safe = outers.and(shared).equal(self.splat(0));
                        kept += outers
                            .and(self.splat(keep))
                            .xor(mask)
                            .compress(safe, &mut room[kept..]);
                    }
                }
                kept
            },
        );
    }
}

/// A lane of 64 bits for each of [`Simd::LANES`]. A set of lanes is a bit for each.
pub(crate) trait Vector: Copy {
    fn and(self, other: Self) -> Self;
    fn xor(self, other: Self) -> Self;
    fn without(self, other: Self) -> Self;
    fn add(self, other: Self) -> Self;
    /// The number of set bits in each lane.
    fn count_ones(self) -> Self;
    fn sum(self) -> u64;
    fn equal(self, other: Self) -> u8;
    /// Compares as signed numbers.
    fn above(self, other: Self) -> u8;
    /// Writes to the front of `out`.
    fn store(self, out: &mut [u64]);
    /// Writes these `lanes` to the front of `out`, which has room for all, and returns their number.
    fn compress(self, lanes: u8, out: &mut [u64]) -> usize;
}

#[derive(Clone, Copy)]
pub(crate) enum Filter {
    /// Keeps the masks whose bits under `test` are `expect`.
    Bits { test: u64, expect: u64 },
    /// Keeps the masks that are greater as signed numbers.
    Above(i64),
}

impl Filter {
    #[inline(always)]
    pub(crate) fn having(bits: u64) -> Self {
        Self::Bits { test: bits, expect: bits }
    }

    #[inline(always)]
    pub(crate) fn lacking(bits: u64) -> Self {
        Self::Bits { test: bits, expect: 0 }
    }

    #[inline(always)]
    fn passes(self, mask: u64) -> bool {
        match self {
            Self::Bits { test, expect } => mask & test == expect,
            Self::Above(floor) => mask as i64 > floor,
        }
    }
}
