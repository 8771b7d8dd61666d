//! What a problem leaves open.

use nqueens_core::{Problem, Square};

use crate::lines::Lines;

/// The most open rows whose sets of free squares are kept.
pub(super) const MAX_OPEN_ROWS: usize = 1_024;

/// The rows and columns without a fixed queen, by the board's numbers.
pub(super) struct OpenBoard {
    pub(super) size: usize,
    pub(super) rows: Vec<usize>,
    pub(super) columns: Vec<usize>,
    /// Each open row's free squares, as places in `columns`.
    pub(super) free: Vec<Vec<usize>>,
}

impl OpenBoard {
    pub(super) fn of(problem: &Problem) -> Self {
        let lines = Lines::new(problem);
        let (rows, columns) = (lines.open_rows(), lines.open_columns());
        let free_in = |&row: &usize| {
            let is_free = |&place: &usize| lines.is_free(Square::new(row, columns[place]));
            (0..columns.len()).filter(is_free).collect()
        };
        Self { size: problem.size(), free: rows.iter().map(free_in).collect(), rows, columns }
    }
}
