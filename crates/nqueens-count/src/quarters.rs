//! Every safe placement of a quarter of the board, by the columns that it uses.

use std::ops::Range;

use prefetch_index::prefetch_index;

use crate::columns::{combinations, pick};
use crate::geometry::{Geometry, KEY_SHIFT};
use crate::key;

const LOW_BITS: u32 = 10;
const CACHE_LINE: usize = 64;

/// A placement, or one queen's share of it.
#[derive(Clone, Copy, Default)]
struct Placement {
    half_mask: u64,
    shared_mask: u64,
    key: u32,
}

/// A placement of the inner quarter.
#[derive(Clone, Copy, Default)]
pub(crate) struct Inner {
    /// The diagonals that an outer quarter must avoid. The top byte has the high bits of the key,
    /// which no outer quarter changes.
    pub(crate) shared: u64,
    /// Its half mask, with the low bits of its key.
    pub(crate) mask: u64,
}

pub(crate) struct Quarters<T> {
    /// The sets of columns, as ranks among the table's own, are numbered in increasing order. A
    /// set's number is the sum of an entry for its low bits and one for its high bits.
    by_low: Vec<u32>,
    by_high: Vec<u32>,
    /// Where each set's placements start.
    starts: Vec<u32>,
    placements: Vec<T>,
}

impl Quarters<Inner> {
    pub(crate) fn inner(geometry: Geometry, columns: u32, blocked: u64) -> Self {
        let low_bits = geometry.outer_rows().len();
        let pack = |Placement { half_mask, shared_mask, key }| Inner {
            shared: shared_mask | u64::from(key >> low_bits) << KEY_SHIFT,
            mask: half_mask | u64::from(key % (1 << low_bits)) << KEY_SHIFT,
        };
        Self::new(geometry, geometry.inner_rows(), columns, blocked, pack, |_| ())
    }
}

/// An outer quarter is its shared mask, which includes its half mask, and its key.
impl Quarters<u64> {
    /// Each set's placements are padded to a multiple of `lanes` with masks that clash with everything.
    pub(crate) fn outer(geometry: Geometry, columns: u32, blocked: u64, lanes: usize) -> Self {
        let pack = |it: Placement| it.shared_mask | u64::from(it.key) << KEY_SHIFT;
        let pad =
            |masks: &mut Vec<u64>| masks.resize(masks.len().next_multiple_of(lanes), u64::MAX);
        Self::new(geometry, geometry.outer_rows(), columns, blocked, pack, pad)
    }
}

impl<T> Quarters<T> {
    /// The placements of the rows at `depths` on any of `columns` that avoid the half mask `blocked`.
    fn new(
        geometry: Geometry,
        depths: Range<u32>,
        columns: u32,
        blocked: u64,
        pack: impl Fn(Placement) -> T,
        pad: impl Fn(&mut Vec<T>),
    ) -> Self {
        let rows: Vec<Row> = depths.map(|depth| Row::new(geometry, depth, blocked)).collect();
        let (mut by_low, mut by_high) = (vec![0; 1 << LOW_BITS], Vec::new());
        let (mut starts, mut placements) = (vec![0], Vec::new());
        for (number, ranks) in (0..).zip(combinations(columns.count_ones(), rows.len() as u32)) {
            let high = (ranks >> LOW_BITS) as usize;
            by_high.resize(high + 1, number);
            by_low[ranks as usize % (1 << LOW_BITS)] = number - by_high[high];
            place(&rows, pick(columns, ranks), [0; 2], Placement::default(), &mut |placement| {
                placements.push(pack(placement));
            });
            pad(&mut placements);
            starts.push(placements.len() as u32);
        }
        Self { by_low, by_high, starts, placements }
    }

    /// The placements on exactly the columns with these ranks.
    /// With `prefetch`, they start on their way to the cache.
    #[inline(always)]
    pub(crate) fn fetch(&self, ranks: u32, prefetch: bool) -> &[T] {
        let number = self.by_low[ranks as usize % (1 << LOW_BITS)]
            + self.by_high[(ranks >> LOW_BITS) as usize];
        let [start, end] = [number, number + 1].map(|number| self.starts[number as usize] as usize);
        let step = CACHE_LINE / size_of::<T>();
        let mut index = start;
        while prefetch && index + 1 < end + step {
            prefetch_index(&self.placements, index);
            index += step;
        }
        &self.placements[start..end]
    }
}

struct Row {
    /// The columns that no middle queen attacks.
    open: u32,
    queens: [Placement; 32],
}

impl Row {
    fn new(geometry: Geometry, depth: u32, blocked: u64) -> Self {
        let mut row = Self { open: 0, queens: [Placement::default(); 32] };
        for column in 0..geometry.size() {
            let half_mask = geometry.half_mask(depth as i32, column);
            row.open |= u32::from(half_mask & blocked == 0) << column;
            row.queens[column as usize] = Placement {
                half_mask,
                shared_mask: geometry.shared_mask(depth, column),
                key: key::share(geometry, depth, column),
            };
        }
        row
    }
}

fn place(
    rows: &[Row],
    unused: u32,
    [left, right]: [u32; 2],
    so_far: Placement,
    found: &mut impl FnMut(Placement),
) {
    let [row, later @ ..] = rows else { return };
    let mut free = unused & row.open & !(left | right);
    while free != 0 {
        let (queen, share) =
            (free & free.wrapping_neg(), row.queens[free.trailing_zeros() as usize]);
        free ^= queen;
        let placement = Placement {
            half_mask: so_far.half_mask | share.half_mask,
            shared_mask: so_far.shared_mask | share.shared_mask,
            key: so_far.key ^ share.key,
        };
        if later.is_empty() {
            found(placement);
        } else {
            place(
                later,
                unused ^ queen,
                [(left | queen) >> 1, (right | queen) << 1],
                placement,
                found,
            );
        }
    }
}
