//! The operations in AVX2.
//!
//! An [`Avx2`] comes only from detecting the instructions, and a [`Ymm`] only from an `Avx2`. That
//! is what "the processor has AVX2" rests on in every safety comment below.

#![allow(unsafe_code)]

use std::arch::x86_64::*;
use std::mem::transmute;

use super::{Filter, Job, LANES, Portable, Simd, Vector};
use crate::block::Set;

#[derive(Clone, Copy)]
pub(crate) struct Avx2(());

#[derive(Clone, Copy)]
pub(crate) struct Ymm(__m256i);

impl Avx2 {
    pub(crate) fn detect() -> Option<Self> {
        let present = is_x86_feature_detected!("avx2")
            && is_x86_feature_detected!("bmi1")
            && is_x86_feature_detected!("bmi2")
            && is_x86_feature_detected!("popcnt");
        present.then_some(Self(()))
    }

    /// Runs `job` as compiled for these instructions.
    pub(crate) fn run<J: Job>(self, job: J) -> J::Output {
        #[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
        fn enabled<J: Job>(avx2: Avx2, job: J) -> J::Output {
            job.run(avx2)
        }
        // SAFETY: `detect` found every feature that `enabled` is compiled for.
        unsafe { enabled(self, job) }
    }
}

#[inline(always)]
const fn vector(lanes: [u64; LANES]) -> __m256i {
    // SAFETY: both types are 32 bytes in which any bits are valid.
    unsafe { transmute(lanes) }
}

/// For each set of lanes, the permutation of 32-bit words that moves those lanes to the front.
static COMPRESS: [__m256i; 1 << LANES] = {
    let mut table = [vector([0; LANES]); 1 << LANES];
    let mut set = 0;
    while set < table.len() {
        let (mut sources, mut kept, mut lane) = ([0; LANES], 0, 0);
        while lane < LANES as u64 {
            sources[kept] = (2 * lane) | (2 * lane + 1) << 32;
            kept += set >> lane & 1;
            lane += 1;
        }
        table[set] = vector(sources);
        set += 1;
    }
    table
};

impl Simd for Avx2 {
    type Vector = Ymm;

    #[inline(always)]
    fn load(self, set: &Set) -> Ymm {
        Ymm(vector(set.0))
    }

    #[inline(always)]
    fn filter(self, masks: &[u64], filter: Filter, out: &mut [u64]) -> usize {
        assert!(out.len() >= masks.len());
        let (test, expect) = (vector([filter.test; LANES]), vector([filter.expect; LANES]));
        let add = vector([filter.add; LANES]);
        let (groups, rest) = masks.as_chunks::<LANES>();
        let mut kept = 0;
        for &group in groups {
            // SAFETY: the processor has AVX2. No more masks are kept than were read before this
            // group, so the store ends within `masks.len()`, which `out` has room for.
            unsafe {
                let passing = _mm256_cmpeq_epi64(_mm256_and_si256(vector(group), test), expect);
                let passing = _mm256_movemask_pd(_mm256_castsi256_pd(passing)) as usize;
                let results = _mm256_or_si256(vector(group), add);
                let packed =
                    _mm256_permutevar8x32_epi32(results, COMPRESS[passing % COMPRESS.len()]);
                _mm256_storeu_si256(out.as_mut_ptr().add(kept).cast(), packed);
                kept += passing.count_ones() as usize;
            }
        }
        kept + Portable.filter(rest, filter, &mut out[kept..])
    }

    #[inline(always)]
    fn transpose(self, masks: &[u64; 64], bits: usize) -> [u64; 64] {
        let halves = masks.as_chunks::<32>().0;
        let (first, second) = (self.gather_bytes(&halves[0]), self.gather_bytes(&halves[1]));
        let mut planes = [0; 64];
        for byte in 0..bits.div_ceil(8) {
            let (mut first, mut second) = (first[byte], second[byte]);
            for bit in (0..8).rev() {
                // SAFETY: the processor has AVX2.
                unsafe {
                    let (low, high) = (_mm256_movemask_epi8(first), _mm256_movemask_epi8(second));
                    planes[8 * byte + bit] = u64::from(low as u32) | u64::from(high as u32) << 32;
                    (first, second) =
                        (_mm256_add_epi8(first, first), _mm256_add_epi8(second, second));
                }
            }
        }
        planes
    }
}

impl Avx2 {
    /// Vector k holds byte k of every mask. Each round of interleaving rotates the bits of a
    /// byte's address by one, and four rounds bring its place in the mask to the top.
    #[inline(always)]
    fn gather_bytes(self, masks: &[u64; 32]) -> [__m256i; 8] {
        let mut rows = [vector([0; LANES]); 8];
        for (row, &lanes) in rows.iter_mut().zip(masks.as_chunks::<LANES>().0) {
            *row = vector(lanes);
        }
        for _ in 0..4 {
            let before = rows;
            for row in 0..4 {
                // SAFETY: the processor has AVX2.
                unsafe {
                    rows[2 * row] = _mm256_unpacklo_epi8(before[row], before[row + 4]);
                    rows[2 * row + 1] = _mm256_unpackhi_epi8(before[row], before[row + 4]);
                }
            }
        }
        rows
    }
}

impl Vector for Ymm {
    #[inline(always)]
    fn to_set(self) -> Set {
        // SAFETY: both types are 32 bytes in which any bits are valid.
        Set(unsafe { transmute::<__m256i, [u64; LANES]>(self.0) })
    }

    #[inline(always)]
    fn and(self, other: Self) -> Self {
        // SAFETY: the processor has AVX2.
        Self(unsafe { _mm256_and_si256(self.0, other.0) })
    }

    #[inline(always)]
    fn xor(self, other: Self) -> Self {
        // SAFETY: the processor has AVX2.
        Self(unsafe { _mm256_xor_si256(self.0, other.0) })
    }

    #[inline(always)]
    fn without(self, other: Self) -> Self {
        // SAFETY: the processor has AVX2.
        Self(unsafe { _mm256_andnot_si256(other.0, self.0) })
    }

    /// Looks up each nibble's count in a 16-byte table, then sums each lane's bytes.
    #[inline(always)]
    fn ones_by_lane(self) -> Self {
        const LOW: u64 = u64::from_le_bytes([0, 1, 1, 2, 1, 2, 2, 3]);
        const HIGH: u64 = u64::from_le_bytes([1, 2, 2, 3, 2, 3, 3, 4]);
        let table = vector([LOW, HIGH, LOW, HIGH]);
        // SAFETY: the processor has AVX2.
        unsafe {
            let nibble = _mm256_set1_epi8(0xf);
            let low = _mm256_shuffle_epi8(table, _mm256_and_si256(self.0, nibble));
            let high = _mm256_and_si256(_mm256_srli_epi16::<4>(self.0), nibble);
            let counts = _mm256_add_epi8(low, _mm256_shuffle_epi8(table, high));
            Self(_mm256_sad_epu8(counts, _mm256_setzero_si256()))
        }
    }

    #[inline(always)]
    fn add_lanes(self, other: Self) -> Self {
        // SAFETY: the processor has AVX2.
        Self(unsafe { _mm256_add_epi64(self.0, other.0) })
    }
}
