//! Lists the placements of a half board by pairing precomputed quarters.

use crate::columns::{Picker, combinations, ranks};
use crate::geometry::{DIAGONALS, Geometry, KEY_SHIFT};
use crate::quarters::{Inner, Quarters};
use crate::simd::{Filter, Masks, Simd};
use crate::split::Half;

/// Marks a listed half whose inner quarter ties with the threshold, so that the rest of its key
/// decides. As the sign bit, it puts these halves below all others, in the order of their keys.
const UNDECIDED: u64 = 1 << 63;
/// Quarters are fetched from memory this many splits before they are paired.
const AHEAD: usize = 4;
/// About as many listed halves as stay in the first-level cache.
const BATCH: usize = 1 << 10;
/// An inner quarter has up to six rows.
const MAX_INNERS: usize = 720;

/// The tables for halves on any of some columns.
pub(crate) struct Halves {
    geometry: Geometry,
    columns: u32,
    inner: Quarters<Inner>,
    outer: Quarters<u64>,
    /// The ways to pick the inner quarter's columns, as ranks among the half's.
    splits: Vec<u32>,
}

impl Halves {
    /// Tables that are good for any list that avoids the half mask `blocked`.
    pub(crate) fn new<S: Simd>(geometry: Geometry, columns: u32, blocked: u64) -> Self {
        Self {
            geometry,
            columns,
            inner: Quarters::inner(geometry, columns, blocked),
            outer: Quarters::outer(geometry, columns, blocked, S::LANES),
            splits: combinations(geometry.half_rows(), geometry.inner_rows().end).collect(),
        }
    }

    /// Hands `batch` the half masks of the placements of `half`, some at a time. Most of those below
    /// its threshold are left out, and [`Self::filters`] sort out the rest. `prefetch` pays unless
    /// a half on nearly the same columns came just before. `listed` is scratch space.
    #[inline(always)]
    pub(crate) fn list(
        &self,
        simd: impl Simd,
        half: Half,
        prefetch: bool,
        listed: &mut Masks,
        mut batch: impl FnMut(&[u64]),
    ) {
        let reach = self.geometry.outer_reach();
        let threshold =
            half.threshold.map_or(-1, |key| i64::from(key >> self.geometry.outer_rows().len()));
        let columns = ranks(self.columns, half.columns);
        let (picker, mut candidates) = (Picker::new(columns), [Inner::default(); MAX_INNERS]);
        let mut fetched: [(&[Inner], &[u64]); AHEAD] = [(&[], &[]); AHEAD];
        listed.clear();
        for index in 0..self.splits.len() + AHEAD {
            let ((inners, outers), mut count) = (fetched[index % AHEAD], 0);
            if let Some(&split) = self.splits.get(index) {
                let picked = picker.pick(split);
                fetched[index % AHEAD] = (
                    self.inner.fetch(picked, prefetch),
                    self.outer.fetch(columns ^ picked, prefetch),
                );
            }
            for &Inner { shared, mask } in inners {
                let key = (shared >> KEY_SHIFT) as i64;
                candidates[count] = Inner {
                    shared: shared & DIAGONALS | half.blocked & reach,
                    mask: mask | if key == threshold { UNDECIDED } else { 0 },
                };
                // A branch here would be mispredicted.
                count += usize::from((key >= threshold) & (mask & half.blocked == 0));
            }
            if count > 0 {
                simd.pair(&candidates[..count], outers, reach | !DIAGONALS, listed);
            }
            if listed.len() >= BATCH || index + 1 == self.splits.len() + AHEAD {
                batch(listed);
                listed.clear();
            }
        }
    }

    /// The filters for the listed halves whose keys are above `threshold`, and equal to it.
    pub(crate) fn filters(geometry: Geometry, threshold: u32) -> [Filter; 2] {
        let low_bits = threshold % (1 << geometry.outer_rows().len());
        let top_byte = UNDECIDED | u64::from(low_bits) << KEY_SHIFT;
        [
            Filter::Above((top_byte | DIAGONALS) as i64),
            Filter::Bits { test: !DIAGONALS, expect: top_byte },
        ]
    }
}
