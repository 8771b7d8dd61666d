//! The few vector operations that the counter is written in.
//!
//! Code that is generic over [`Simd`] is marked `#[inline(always)]`. It thereby ends up inside one
//! function for each instruction set, which is compiled with that set enabled.

#[cfg(target_arch = "x86_64")]
mod avx2;
mod portable;

#[cfg(target_arch = "x86_64")]
pub(crate) use avx2::Avx2;
pub(crate) use portable::Portable;

use crate::block::Set;

/// The masks in one vector.
pub(crate) const LANES: usize = 4;

pub(crate) fn has_avx2() -> bool {
    #[cfg(target_arch = "x86_64")]
    return Avx2::detect().is_some();
    #[cfg(not(target_arch = "x86_64"))]
    return false;
}

/// An instruction set. Holding a value proves that the processor has it.
pub(crate) trait Simd: Copy {
    type Vector: Vector;

    fn load(self, set: &Set) -> Self::Vector;

    /// Writes the masks that pass `filter` to the front of `out`, and returns their number. `out`
    /// must have room for all of `masks`, and the rest of that room may be overwritten.
    fn filter(self, masks: &[u64], filter: Filter, out: &mut [u64]) -> usize;

    /// For each of the lowest `bits` bits, the set of `masks` that have it. The masks may be
    /// numbered in any fixed order.
    fn transpose(self, masks: &[u64; 64], bits: usize) -> [u64; 64];
}

/// 256 bits, which the last three methods treat as four numbers.
pub(crate) trait Vector: Copy {
    fn to_set(self) -> Set;
    fn and(self, other: Self) -> Self;
    fn xor(self, other: Self) -> Self;
    fn without(self, other: Self) -> Self;
    fn ones_by_lane(self) -> Self;
    fn add_lanes(self, other: Self) -> Self;

    #[inline(always)]
    fn sum(self) -> u64 {
        self.to_set().0.iter().sum()
    }
}

/// Work that can run on any instruction set.
pub(crate) trait Job {
    type Output;

    fn run(self, simd: impl Simd) -> Self::Output;
}

/// Keeps the masks whose bits under `test` are `expect`, and sets the bits of `add` in them.
#[derive(Clone, Copy)]
pub(crate) struct Filter {
    pub(crate) test: u64,
    pub(crate) expect: u64,
    pub(crate) add: u64,
}

impl Filter {
    #[inline(always)]
    pub(crate) fn having(bit: u64) -> Self {
        Self { test: bit, expect: bit, add: 0 }
    }

    #[inline(always)]
    pub(crate) fn lacking(bit: u64) -> Self {
        Self { test: bit, expect: 0, add: 0 }
    }
}

/// `len` entries of `buffer` from `start`. The buffer only grows, so reusing it clears nothing.
#[inline(always)]
pub(crate) fn room(buffer: &mut Vec<u64>, start: usize, len: usize) -> &mut [u64] {
    if buffer.len() < start + len {
        buffer.resize(start + len, 0);
    }
    &mut buffer[start..start + len]
}
