//! The operations in plain Rust, which the compiler vectorises as far as the target allows.

use std::array;

use super::{Simd, Vector};

const LANES: usize = 4;

#[derive(Clone, Copy)]
pub(crate) struct Portable;

#[derive(Clone, Copy)]
#[repr(align(32))]
pub(crate) struct Lanes([u64; LANES]);

impl Simd for Portable {
    const LANES: usize = LANES;
    type Vector = Lanes;

    #[inline(always)]
    fn vectorise<R>(self, work: impl FnOnce() -> R) -> R {
        work()
    }

    #[inline(always)]
    fn splat(self, lane: u64) -> Lanes {
        Lanes([lane; LANES])
    }

    #[inline(always)]
    fn load(self, lanes: &[u64]) -> Lanes {
        Lanes(*lanes.first_chunk().expect("a whole vector"))
    }

    /// Exchanges the off-diagonal quadrants of the bit matrix, then those of each quadrant, and so on.
    #[inline(always)]
    fn transpose(self, masks: &[u64; 64], _bits: usize) -> [u64; 64] {
        let mut matrix = *masks;
        for width in [32, 16, 8, 4, 2, 1] {
            let low_halves = u64::MAX / ((1 << width) + 1);
            for rows in matrix.chunks_exact_mut(2 * width) {
                let (upper, lower) = rows.split_at_mut(width);
                for (upper, lower) in upper.iter_mut().zip(lower) {
                    let difference = (*upper >> width ^ *lower) & low_halves;
                    *upper ^= difference << width;
                    *lower ^= difference;
                }
            }
        }
        matrix
    }
}

impl Vector for Lanes {
    #[inline(always)]
    fn and(self, other: Self) -> Self {
        Self(array::from_fn(|lane| self.0[lane] & other.0[lane]))
    }

    #[inline(always)]
    fn xor(self, other: Self) -> Self {
        Self(array::from_fn(|lane| self.0[lane] ^ other.0[lane]))
    }

    #[inline(always)]
    fn without(self, other: Self) -> Self {
        Self(array::from_fn(|lane| self.0[lane] & !other.0[lane]))
    }

    #[inline(always)]
    fn count_ones(self) -> Self {
        Self(self.0.map(|lane| u64::from(lane.count_ones())))
    }

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        Self(array::from_fn(|lane| self.0[lane] + other.0[lane]))
    }

    #[inline(always)]
    fn sum(self) -> u64 {
        self.0.iter().sum()
    }

    #[inline(always)]
    fn equal(self, other: Self) -> u8 {
        (0..LANES).map(|lane| u8::from(self.0[lane] == other.0[lane]) << lane).sum()
    }

    #[inline(always)]
    fn above(self, other: Self) -> u8 {
        (0..LANES).map(|lane| u8::from(self.0[lane] as i64 > other.0[lane] as i64) << lane).sum()
    }

    #[inline(always)]
    fn store(self, out: &mut [u64]) {
        out[..LANES].copy_from_slice(&self.0);
    }

    #[inline(always)]
    fn compress(self, lanes: u8, out: &mut [u64]) -> usize {
        let (out, mut kept) = (&mut out[..LANES], 0);
        for lane in 0..LANES {
            out[kept] = self.0[lane];
            kept += usize::from(lanes >> lane & 1);
        }
        kept
    }
}
