//! What a problem leaves open, and the layout that suits it.

use nqueens_core::{Problem, Square};

use super::by_rows::ByRows;
use super::layout::Layout;
use super::packed::Packed;
use crate::lines::Lines;

/// The rows and columns without a fixed queen, by the board's numbers.
pub(super) struct OpenBoard {
    pub(super) size: usize,
    pub(super) rows: Vec<usize>,
    pub(super) columns: Vec<usize>,
    /// Each open row's free squares, as places in `columns`.
    pub(super) free: Vec<Vec<usize>>,
}

/// Work that can be done on any layout.
pub(super) trait Job {
    type Output;

    fn on<L: Layout>(self, layout: L) -> Self::Output;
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

    pub(super) fn lay_out<J: Job>(&self, job: J) -> J::Output {
        // A crowded board has use for the bound on its diagonals, which needs rows.
        let is_sparse = 3 * self.free.iter().map(Vec::len).sum::<usize>() <= self.rows.len().pow(2);
        match (is_sparse.then(|| Packed::new(self)).flatten(), self.rows.len()) {
            (Some(packed), _) => job.on(packed),
            (None, ..=64) => job.on(ByRows::<1>::new(self)),
            (None, 65..=128) => job.on(ByRows::<2>::new(self)),
            (None, 129..=256) => job.on(ByRows::<4>::new(self)),
            (None, _) => job.on(ByRows::<16>::new(self)),
        }
    }
}
