//! Where each diagonal lies in a mask.
//!
//! Both halves are described as seen from the cut: a queen has a column, and a depth that is 0 in
//! the row next to the cut. Its two diagonals are numbered `column + depth` and `column − depth`.
//! A top and a bottom queen attack when the first number of one, plus the gap between the halves,
//! is the second number of the other.
//!
//! A *half mask* keeps the first number in its low word, and the second less the gap in its high
//! word, with negative numbers wrapped round. The diagonals that reach the other half then lie at
//! the bottom of each word, and one half's low word lines up with the other's high word. A
//! *crossing mask* packs just those bits, so that two halves clash exactly when they share one.

use std::ops::Range;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Geometry {
    n: u32,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Side {
    Top,
    Bottom,
}

impl Geometry {
    /// The smallest board with a row in every quarter.
    pub(crate) const MIN_SIZE: usize = 4;

    pub(crate) fn new(n: usize) -> Self {
        Self { n: n as u32 }
    }

    pub(crate) fn size(self) -> u32 {
        self.n
    }

    pub(crate) fn all_columns(self) -> u32 {
        (1 << self.n) - 1
    }

    pub(crate) fn half_rows(self) -> u32 {
        self.n / 2
    }

    /// The depths of the quarter next to the cut.
    pub(crate) fn inner_rows(self) -> Range<u32> {
        0..self.half_rows() / 2
    }

    /// The depths of the quarter at the edge.
    pub(crate) fn outer_rows(self) -> Range<u32> {
        self.inner_rows().end..self.half_rows()
    }

    /// The distance between the halves' nearest rows.
    fn gap(self) -> u32 {
        1 + self.n % 2
    }

    /// The number of bits in a crossing mask.
    #[inline]
    pub(crate) fn crossing_bits(self) -> u32 {
        2 * (self.n - self.gap())
    }

    /// The half mask of one queen. It leaves out a diagonal that touches only the outer quarter,
    /// which no other quarter can clash on, and so fits in 64 bits.
    pub(crate) fn half_mask(self, depth: u32, column: u32) -> u64 {
        let reach = self.inner_rows().end;
        let low = if column + depth < self.n + reach { 1 << (column + depth) } else { 0 };
        let high = if depth < column + reach {
            (1_u32 << column).rotate_right(depth + self.gap())
        } else {
            0
        };
        u64::from(high) << 32 | low
    }

    /// The half mask of the diagonals that a queen in the middle row of an odd board takes.
    pub(crate) fn middle_mask(self, column: u32) -> u64 {
        let queen = 1_u32 << column;
        u64::from(queen.rotate_right(1)) << 32 | u64::from(queen >> 1)
    }

    #[inline(always)]
    pub(crate) fn crossing_mask(self, half_mask: u64, side: Side) -> u64 {
        let width = self.crossing_bits() / 2;
        let (low, high) = (half_mask & ((1 << width) - 1), half_mask >> 32 & ((1 << width) - 1));
        match side {
            Side::Top => low | high << width,
            Side::Bottom => high | low << width,
        }
    }
}
