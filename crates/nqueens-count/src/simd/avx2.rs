//! The operations in AVX2.
//!
//! An [`Avx2`] comes only from detecting the instructions, and a [`Ymm`] only from an `Avx2`. That
//! is what "the processor has AVX2" rests on in every safety comment below.

#![allow(unsafe_code)]

use std::arch::x86_64::*;
use std::mem::transmute;

use super::{Simd, Vector};

const LANES: usize = 4;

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
    const LANES: usize = LANES;
    type Vector = Ymm;

    #[inline(always)]
    fn vectorise<R>(self, work: impl FnOnce() -> R) -> R {
        #[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
        fn enabled<R>(work: impl FnOnce() -> R) -> R {
            work()
        }
        // SAFETY: `detect` found every feature that `enabled` is compiled for.
        unsafe { enabled(work) }
    }

    #[inline(always)]
    fn splat(self, lane: u64) -> Ymm {
        Ymm(vector([lane; LANES]))
    }

    #[inline(always)]
    fn load(self, lanes: &[u64]) -> Ymm {
        Ymm(vector(*lanes.first_chunk().expect("a whole vector")))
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
        // SAFETY: the processor has AVX2.
        let (low, high) =
            unsafe { (_mm256_movemask_epi8(first[7]), _mm256_movemask_epi8(second[7])) };
        planes[63] = u64::from(low as u32) | u64::from(high as u32) << 32;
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

impl Ymm {
    #[inline(always)]
    fn lanes(self) -> [u64; LANES] {
        // SAFETY: both types are 32 bytes in which any bits are valid.
        unsafe { transmute(self.0) }
    }
}

impl Vector for Ymm {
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
    fn count_ones(self) -> Self {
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
    fn add(self, other: Self) -> Self {
        // SAFETY: the processor has AVX2.
        Self(unsafe { _mm256_add_epi64(self.0, other.0) })
    }

    #[inline(always)]
    fn sum(self) -> u64 {
        self.lanes().iter().sum()
    }

    #[inline(always)]
    fn equal(self, other: Self) -> u8 {
        // SAFETY: the processor has AVX2.
        unsafe {
            _mm256_movemask_pd(_mm256_castsi256_pd(_mm256_cmpeq_epi64(self.0, other.0))) as u8
        }
    }

    #[inline(always)]
    fn above(self, other: Self) -> u8 {
        // SAFETY: the processor has AVX2.
        unsafe {
            _mm256_movemask_pd(_mm256_castsi256_pd(_mm256_cmpgt_epi64(self.0, other.0))) as u8
        }
    }

    #[inline(always)]
    fn store(self, out: &mut [u64]) {
        out[..LANES].copy_from_slice(&self.lanes());
    }

    #[inline(always)]
    fn compress(self, lanes: u8, out: &mut [u64]) -> usize {
        let order = COMPRESS[usize::from(lanes) % COMPRESS.len()];
        // SAFETY: the processor has AVX2.
        Self(unsafe { _mm256_permutevar8x32_epi32(self.0, order) }).store(out);
        lanes.count_ones() as usize
    }
}
