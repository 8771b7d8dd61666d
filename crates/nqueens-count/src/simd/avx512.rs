//! The operations in AVX-512.
//!
//! An [`Avx512`] comes only from detecting the instructions, and a [`Zmm`] only from an `Avx512`.
//! That is what "the processor has AVX-512" rests on in every safety comment below.

#![allow(unsafe_code)]

use std::arch::x86_64::*;

use super::{Simd, Vector};

#[derive(Clone, Copy)]
pub(crate) struct Avx512(());

#[derive(Clone, Copy)]
pub(crate) struct Zmm(__m512i);

impl Avx512 {
    pub(crate) fn detect() -> Option<Self> {
        let present = super::Avx2::detect().is_some()
            && is_x86_feature_detected!("avx512f")
            && is_x86_feature_detected!("avx512bw")
            && is_x86_feature_detected!("avx512vbmi")
            && is_x86_feature_detected!("avx512vpopcntdq");
        present.then_some(Self(()))
    }
}

/// Interleaves the bytes of two vectors' masks, so that equal places in 16 masks come together:
/// the first four places, or the last four.
const fn by_place(first_place: u8) -> [u8; 64] {
    let (mut sources, mut index) = ([0; 64], 0);
    while index < 64 {
        sources[index as usize] = index % 16 * 8 + first_place + index / 16;
        index += 1;
    }
    sources
}

impl Simd for Avx512 {
    const LANES: usize = 8;
    type Vector = Zmm;

    #[inline(always)]
    fn vectorise<R>(self, work: impl FnOnce() -> R) -> R {
        #[target_feature(
            enable = "avx2,bmi1,bmi2,popcnt,avx512f,avx512bw,avx512vbmi,avx512vpopcntdq"
        )]
        fn enabled<R>(work: impl FnOnce() -> R) -> R {
            work()
        }
        // SAFETY: `detect` found every feature that `enabled` is compiled for.
        unsafe { enabled(work) }
    }

    #[inline(always)]
    fn splat(self, lane: u64) -> Zmm {
        // SAFETY: the processor has AVX-512.
        Zmm(unsafe { _mm512_set1_epi64(lane as i64) })
    }

    #[inline(always)]
    fn load(self, lanes: &[u64]) -> Zmm {
        // SAFETY: the processor has AVX-512, and the slice is as long as a vector.
        Zmm(unsafe { _mm512_loadu_si512(lanes[..Self::LANES].as_ptr().cast()) })
    }

    #[inline(always)]
    fn transpose(self, masks: &[u64; 64], bits: usize) -> [u64; 64] {
        let mut planes = [0; 64];
        for (half, sources) in [const { by_place(0) }, const { by_place(4) }].iter().enumerate() {
            // SAFETY: the processor has AVX-512, and `sources` is as long as a vector.
            unsafe {
                let sources = _mm512_loadu_si512(sources.as_ptr().cast());
                let mut rows = [sources; 4];
                for (row, masks) in rows.iter_mut().zip(masks.as_chunks::<16>().0) {
                    *row = _mm512_permutex2var_epi8(
                        self.load(masks).0,
                        sources,
                        self.load(&masks[8..]).0,
                    );
                }
                // Transposing the 4×4 quarters of the rows leaves one place of all masks in each.
                for _ in 0..2 {
                    rows = [
                        _mm512_shuffle_i64x2::<0x88>(rows[0], rows[1]),
                        _mm512_shuffle_i64x2::<0x88>(rows[2], rows[3]),
                        _mm512_shuffle_i64x2::<0xdd>(rows[0], rows[1]),
                        _mm512_shuffle_i64x2::<0xdd>(rows[2], rows[3]),
                    ];
                }
                for bit in 32 * half..bits.min(32 * half + 32) {
                    planes[bit] =
                        _mm512_test_epi8_mask(rows[bit / 8 % 4], _mm512_set1_epi8(1 << (bit % 8)));
                }
                planes[32 * half + 31] = _mm512_movepi8_mask(rows[3]);
            }
        }
        planes
    }
}

impl Vector for Zmm {
    #[inline(always)]
    fn and(self, other: Self) -> Self {
        // SAFETY: the processor has AVX-512.
        Self(unsafe { _mm512_and_si512(self.0, other.0) })
    }

    #[inline(always)]
    fn xor(self, other: Self) -> Self {
        // SAFETY: the processor has AVX-512.
        Self(unsafe { _mm512_xor_si512(self.0, other.0) })
    }

    #[inline(always)]
    fn without(self, other: Self) -> Self {
        // SAFETY: the processor has AVX-512.
        Self(unsafe { _mm512_andnot_si512(other.0, self.0) })
    }

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        // SAFETY: the processor has AVX-512.
        Self(unsafe { _mm512_add_epi64(self.0, other.0) })
    }

    #[inline(always)]
    fn count_ones(self) -> Self {
        // SAFETY: the processor has AVX-512.
        Self(unsafe { _mm512_popcnt_epi64(self.0) })
    }

    #[inline(always)]
    fn sum(self) -> u64 {
        // SAFETY: the processor has AVX-512.
        unsafe { _mm512_reduce_add_epi64(self.0) as u64 }
    }

    #[inline(always)]
    fn equal(self, other: Self) -> u8 {
        // SAFETY: the processor has AVX-512.
        unsafe { _mm512_cmpeq_epi64_mask(self.0, other.0) }
    }

    #[inline(always)]
    fn above(self, other: Self) -> u8 {
        // SAFETY: the processor has AVX-512.
        unsafe { _mm512_cmpgt_epi64_mask(self.0, other.0) }
    }

    #[inline(always)]
    fn store(self, out: &mut [u64]) {
        // SAFETY: the processor has AVX-512, and the slice is as long as a vector.
        unsafe { _mm512_storeu_si512(out[..Avx512::LANES].as_mut_ptr().cast(), self.0) }
    }

    #[inline(always)]
    fn compress(self, lanes: u8, out: &mut [u64]) -> usize {
        // SAFETY: the processor has AVX-512.
        Self(unsafe { _mm512_maskz_compress_epi64(lanes, self.0) }).store(out);
        lanes.count_ones() as usize
    }
}
