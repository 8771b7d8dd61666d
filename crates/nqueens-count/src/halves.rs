//! Lists the placements of a half board by pairing precomputed quarters.

use crate::geometry::{Geometry, Side};
use crate::quarters::Quarters;
use crate::simd::{Filter, Simd, room};
use crate::unit::{Unit, subsets};

/// The tables that all threads share.
pub(crate) struct Halves {
    pub(crate) geometry: Geometry,
    inner: Quarters,
    outer: Quarters,
    /// The ways to pick the inner quarter's columns: bit i picks the half's i-th column.
    splits: Vec<u32>,
}

impl Halves {
    /// Tables for halves on any of `columns`.
    pub(crate) fn new(geometry: Geometry, columns: u32) -> Self {
        let (inner, outer) = rayon::join(
            || Quarters::new(geometry, geometry.inner_rows(), columns),
            || Quarters::new(geometry, geometry.outer_rows(), columns),
        );
        let splits = subsets((1 << geometry.half_rows()) - 1, geometry.inner_rows().end).collect();
        Self { geometry, inner, outer, splits }
    }

    /// The crossing mask of every placement of one half of `unit`, written to `buffer`.
    #[inline(always)]
    pub(crate) fn list<'a>(
        &self,
        simd: impl Simd,
        unit: &Unit,
        side: Side,
        buffer: &'a mut Vec<u64>,
    ) -> &'a mut [u64] {
        let columns = if side == Side::Top { unit.top } else { unit.bottom };
        let middle = unit.middle.map_or(0, |column| self.geometry.middle_mask(column));
        let picker = ColumnPicker::new(columns);
        let mut len = 0;
        for &split in &self.splits {
            let picked = picker.pick(split);
            let (inners, outers) = (self.inner.on(picked), self.outer.padded_on(columns ^ picked));
            let space = room(buffer, len, inners.len() * outers.len());
            let mut written = 0;
            for &inner in inners {
                let filter = Filter { test: inner | middle, expect: 0, add: inner };
                let kept = simd.filter(outers, filter, &mut space[written..]);
                // Discarding the work costs less than a branch that is often mispredicted.
                written += if inner & middle == 0 { kept } else { 0 };
            }
            len += written;
        }
        let masks = &mut buffer[..len];
        for mask in masks.iter_mut() {
            *mask = self.geometry.crossing_mask(*mask, side);
        }
        masks
    }
}

/// Spreads a split's bits over a set of columns, seven bits to a table.
struct ColumnPicker([[u32; 128]; 2]);

impl ColumnPicker {
    #[inline(always)]
    fn new(mut columns: u32) -> Self {
        let mut tables = [[0; 128]; 2];
        for rank in 0..columns.count_ones() as usize {
            let column = columns & columns.wrapping_neg();
            columns ^= column;
            let (without, with) = tables[rank / 7].split_at_mut(1 << (rank % 7));
            without.iter().zip(with).for_each(|(without, with)| *with = without | column);
        }
        Self(tables)
    }

    #[inline(always)]
    fn pick(&self, split: u32) -> u32 {
        self.0[0][split as usize % 128] | self.0[1][split as usize / 128 % 128]
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::simd::Portable;

    /// The crossing masks of a top half, straight from their definition.
    fn naive(
        n: i32,
        middle: Option<i32>,
        unused: u32,
        queens: &mut Vec<i32>,
        masks: &mut Vec<u64>,
    ) {
        let (depth, gap) = (queens.len() as i32, 1 + n % 2);
        if unused == 0 {
            let bit = |index: i32| if (0..n - gap).contains(&index) { 1_u64 << index } else { 0 };
            let bits =
                |(depth, &column)| bit(column + depth) | bit(column - depth - gap) << (n - gap);
            masks.push((0..).zip(queens.iter()).map(bits).sum());
        }
        for column in (0..n).filter(|column| unused >> column & 1 == 1) {
            let mut others =
                (0..).zip(queens.iter().copied()).chain(middle.map(|column| (-1, column)));
            if others.all(|(other_depth, other): (i32, i32)| {
                (column - other).abs() != depth - other_depth
            }) {
                queens.push(column);
                naive(n, middle, unused ^ 1 << column, queens, masks);
                queens.pop();
            }
        }
    }

    /// No test can finish a count at the largest sizes, where half masks are fullest.
    #[test]
    fn halves_that_touch_both_edges_are_right_up_to_the_largest_size() {
        for n in [9_u32, 21, 22, 23, crate::Counter::MAX_SIZE as u32] {
            let geometry = Geometry::new(n as usize);
            let (left, right) = (geometry.half_rows() / 2, geometry.half_rows().div_ceil(2));
            let top = ((1 << left) - 1) << (n % 2) | ((1 << right) - 1) << (n - right);
            let unit = Unit { middle: (n % 2 == 1).then_some(0), top, bottom: 0, weight: 1 };
            let mut expected = Vec::new();
            naive(
                n as i32,
                unit.middle.map(|column| column as i32),
                top,
                &mut vec![],
                &mut expected,
            );
            expected.sort_unstable();
            let mut buffer = Vec::new();
            let listed = Halves::new(geometry, top).list(Portable, &unit, Side::Top, &mut buffer);
            listed.sort_unstable();
            assert!(!listed.is_empty() && *listed == *expected, "n = {n}");
        }
    }
}
