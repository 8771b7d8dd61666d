//! The rows of each part of the board, and where each diagonal lies in a mask.
//!
//! Between the two halves lie up to two *middle rows*, whose queens a unit of work fixes. Both
//! halves are described as seen from there: a queen has a column, and a depth that is 0 in the
//! half's nearest row. Its diagonals cross that row in the columns `column ± depth`.
//!
//! A *half mask* has n bits for each of the two directions, and the half's [key](crate::key) in its
//! top byte. A *crossing mask* keeps only the diagonals that reach the other half, arranged so that
//! two halves clash exactly when their masks share a bit.

use std::ops::Range;

/// Where the key starts in a half mask.
pub(crate) const KEY_SHIFT: u32 = 56;
/// The diagonals of a half mask.
pub(crate) const DIAGONALS: u64 = (1 << KEY_SHIFT) - 1;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Geometry {
    n: u32,
    middle_rows: u32,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Side {
    Top,
    Bottom,
}

impl Geometry {
    /// The smallest board with a row in every quarter.
    pub(crate) const MIN_SIZE: usize = 4;
    /// The largest board whose diagonals leave a byte for the key.
    pub(crate) const MAX_SIZE: usize = KEY_SHIFT as usize / 2;

    /// Above n = 24 whole halves have too many placements for memory.
    pub(crate) fn new(n: usize) -> Self {
        Self::with_middle_rows(n, if n > 24 { 2 - n % 2 } else { n % 2 })
    }

    pub(crate) fn with_middle_rows(n: usize, middle_rows: usize) -> Self {
        Self { n: n as u32, middle_rows: middle_rows as u32 }
    }

    pub(crate) fn size(self) -> u32 {
        self.n
    }

    pub(crate) fn all_columns(self) -> u32 {
        (1 << self.n) - 1
    }

    pub(crate) fn mirror(self, columns: u32) -> u32 {
        columns.reverse_bits() >> (u32::BITS - self.n)
    }

    pub(crate) fn middle_rows(self) -> u32 {
        self.middle_rows
    }

    pub(crate) fn half_rows(self) -> u32 {
        (self.n - self.middle_rows) / 2
    }

    /// The depths of the quarter next to the middle. Each inner placement is checked against the
    /// middle queen one by one, which on small odd boards makes fewer rows pay.
    pub(crate) fn inner_rows(self) -> Range<u32> {
        0..self.half_rows() / 2 - u32::from(matches!(self.n, 13 | 17))
    }

    /// The depths of the quarter at the edge.
    pub(crate) fn outer_rows(self) -> Range<u32> {
        self.inner_rows().end..self.half_rows()
    }

    /// The number of bits in a crossing mask.
    #[inline]
    pub(crate) fn crossing_bits(self) -> u32 {
        2 * (self.n - 1 - self.middle_rows)
    }

    /// The half mask of one queen. A queen of a middle row has a negative depth.
    pub(crate) fn half_mask(self, depth: i32, column: u32) -> u64 {
        let bit = |at: i32| if (0..self.n as i32).contains(&at) { 1_u64 << at } else { 0 };
        bit(column as i32 + depth) | bit(column as i32 - depth) << self.n
    }

    /// The bits of a half mask that an outer quarter can have.
    pub(crate) fn outer_reach(self) -> u64 {
        let span = u64::from(self.all_columns()) >> self.inner_rows().end;
        span << self.inner_rows().end | span << self.n
    }

    /// A queen's diagonals that both quarters touch. Those that leave the board before depth 0 wrap
    /// round, into the bits that are out of an outer quarter's reach.
    pub(crate) fn shared_mask(self, depth: u32, column: u32) -> u64 {
        let (n, inner) = (self.n, self.inner_rows().end);
        let bit = |at: u32, shared: Range<u32>| u64::from(shared.contains(&at)) << (at % n);
        bit(column + depth, inner..n + inner - 1)
            | bit(n + column - depth, n + 1 - inner..2 * n - inner) << n
    }

    #[inline(always)]
    pub(crate) fn crossing_mask(self, half_mask: u64, side: Side) -> u64 {
        let width = self.crossing_bits() / 2;
        let low = half_mask & ((1 << width) - 1);
        let high = half_mask >> (2 * self.n - width) & ((1 << width) - 1);
        match side {
            Side::Top => low | high << width,
            Side::Bottom => high | low << width,
        }
    }
}
