//! The operations in plain Rust, which the compiler vectorises as far as the target allows.

use std::array;

use super::{Filter, Simd, Vector};
use crate::block::Set;

#[derive(Clone, Copy)]
pub(crate) struct Portable;

impl Simd for Portable {
    type Vector = Set;

    #[inline(always)]
    fn load(self, set: &Set) -> Set {
        *set
    }

    #[inline(always)]
    fn filter(self, masks: &[u64], Filter { test, expect, add }: Filter, out: &mut [u64]) -> usize {
        let mut kept = 0;
        for &mask in masks {
            out[kept] = mask | add;
            kept += usize::from(mask & test == expect);
        }
        kept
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

impl Vector for Set {
    #[inline(always)]
    fn to_set(self) -> Set {
        self
    }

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
    fn ones_by_lane(self) -> Self {
        Self(self.0.map(|lane| u64::from(lane.count_ones())))
    }

    #[inline(always)]
    fn add_lanes(self, other: Self) -> Self {
        Self(array::from_fn(|lane| self.0[lane] + other.0[lane]))
    }
}
