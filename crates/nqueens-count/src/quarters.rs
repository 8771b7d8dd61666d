//! Every safe placement of a quarter of the board, as half masks, by the columns that it uses.

use std::ops::Range;

use crate::geometry::Geometry;
use crate::simd::LANES;
use crate::unit::subsets;

pub(crate) struct Quarters {
    /// For each set of columns, its first index in `masks` and its number of masks.
    spans: Vec<[u32; 2]>,
    /// Each set's masks are padded to whole vectors with masks that clash with everything.
    masks: Vec<u64>,
}

impl Quarters {
    /// The placements of the rows at `depths` on any of `columns`.
    pub(crate) fn new(geometry: Geometry, depths: Range<u32>, columns: u32) -> Self {
        let mut this = Self { spans: vec![[0; 2]; columns as usize + 1], masks: Vec::new() };
        for set in subsets(columns, depths.len() as u32) {
            let first = this.masks.len();
            this.extend(geometry, depths.start, set, [0; 2], 0);
            this.spans[set as usize] = [first, this.masks.len() - first].map(|index| index as u32);
            this.masks.resize(this.masks.len().next_multiple_of(LANES), u64::MAX);
        }
        this
    }

    fn extend(
        &mut self,
        geometry: Geometry,
        depth: u32,
        unused: u32,
        [left, right]: [u32; 2],
        mask: u64,
    ) {
        if unused == 0 {
            self.masks.push(mask);
        }
        let mut free = unused & !(left | right);
        while free != 0 {
            let column = free.trailing_zeros();
            let queen = 1 << column;
            free ^= queen;
            let diagonals = [(left | queen) >> 1, (right | queen) << 1];
            let mask = mask | geometry.half_mask(depth, column);
            self.extend(geometry, depth + 1, unused ^ queen, diagonals, mask);
        }
    }

    /// The placements on exactly these columns.
    #[inline(always)]
    pub(crate) fn on(&self, columns: u32) -> &[u64] {
        let [first, len] = self.spans[columns as usize];
        &self.masks[first as usize..][..len as usize]
    }

    /// The same, with the padding.
    #[inline(always)]
    pub(crate) fn padded_on(&self, columns: u32) -> &[u64] {
        let [first, len] = self.spans[columns as usize];
        &self.masks[first as usize..][..(len as usize).next_multiple_of(LANES)]
    }
}
