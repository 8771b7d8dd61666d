use std::ops::Range;

use nqueens_core::{Bits, Square};

/// The columns and diagonals that the placed queens hold. No two of the queens share one.
pub(crate) struct Lines {
    n: usize,
    columns: Bits,
    rising: Bits,
    /// Numbered from the bottom left, so that all three sets run the same way along a row.
    falling: Bits,
}

impl Lines {
    pub(crate) fn new(n: usize) -> Self {
        Self { n, columns: Bits::new(n), rising: Bits::new(2 * n), falling: Bits::new(2 * n) }
    }

    #[inline]
    pub(crate) fn hold(&mut self, queen: Square) {
        self.columns.insert(queen.column);
        self.rising.insert(queen.rising());
        self.falling.insert(self.falling_index(queen));
    }

    #[inline]
    pub(crate) fn release(&mut self, queen: Square) {
        self.columns.remove(queen.column);
        self.rising.remove(queen.rising());
        self.falling.remove(self.falling_index(queen));
    }

    /// Whether `square` is on the board and on no held line.
    #[inline]
    pub(crate) fn is_free(&self, square: Square) -> bool {
        square.column < self.n
            && !(self.columns.contains(square.column)
                | self.rising.contains(square.rising())
                | self.falling.contains(self.falling_index(square)))
    }

    /// The leftmost free square of `row` among `columns`, found 64 squares at a time.
    #[inline]
    pub(crate) fn first_free(&self, row: usize, columns: Range<usize>) -> Option<usize> {
        let found = columns.clone().step_by(64).find_map(|column| {
            let square = Square::new(row, column);
            let held = self.columns.window(column)
                | self.rising.window(square.rising())
                | self.falling.window(self.falling_index(square));
            (held != u64::MAX).then(|| column + held.trailing_ones() as usize)
        });
        found.filter(|column| columns.contains(column))
    }

    #[inline]
    fn falling_index(&self, square: Square) -> usize {
        self.n - 1 - square.row + square.column
    }
}
