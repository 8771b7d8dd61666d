//! Chooses the layout that suits a board.

use super::by_rows::ByRows;
use super::layout::Layout;
use super::open_board::OpenBoard;
use super::packed::Packed;

/// Work that can be done on any layout. It stands in for a closure, which cannot be generic.
pub(super) trait LayoutTask {
    type Output;

    fn perform<L: Layout>(self, layout: L) -> Self::Output;
}

/// Lays `board` out in the way that is quickest to search, and performs `task` on that.
pub(super) fn with_best_layout<T: LayoutTask>(board: &OpenBoard, task: T) -> T::Output {
    // With many free squares the bound on the diagonals pays off, and it needs the layout by rows.
    let is_sparse = 3 * board.free.iter().map(Vec::len).sum::<usize>() <= board.rows.len().pow(2);
    match (is_sparse.then(|| Packed::new(board)).flatten(), board.rows.len()) {
        (Some(packed), _) => task.perform(packed),
        (None, ..=64) => task.perform(ByRows::<1>::new(board)),
        (None, 65..=128) => task.perform(ByRows::<2>::new(board)),
        (None, 129..=256) => task.perform(ByRows::<4>::new(board)),
        (None, _) => task.perform(ByRows::<16>::new(board)),
    }
}
