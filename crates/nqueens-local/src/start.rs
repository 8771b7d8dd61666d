use nqueens_core::{Board, Run, StartKind, Stop};

/// Takes the run's start board, and fails the run unless it has `n` queens and, if `kind` asks for
/// that, one in each row. `Solver::check` refuses such a board earlier, but a solver that hands over
/// may have skipped it. A repeated column is noticed when a permutation is copied.
pub(crate) fn take_start<'a>(
    n: usize,
    kind: StartKind,
    run: &mut Run<'a>,
) -> Result<Option<&'a Board>, Stop> {
    let suits = |board: &Board| {
        board.size() == n
            && board.queen_count() == n
            && (kind == StartKind::Anywhere || board.is_one_per_row())
    };
    match run.take_start() {
        Some(board) if !suits(board) => Err(run.fail("the start board does not suit this method")),
        start => Ok(start),
    }
}
