use nqueens_core::{Board, Observer, Progress, Step};

/// The observer that keeps a hill climber's moves, and gives the board after each.
///
/// ```
/// use nqueens_toolkit::{Moves, Problem, SolveRequest};
///
/// let mut moves = Moves::default();
/// let result = SolveRequest::climb(Problem::new(8)?).seed(1).prepare()?.run_watched(&mut moves)?;
/// let (board, penalty) = moves.boards().last().expect("a random board can be improved");
/// assert_eq!(result.outcome.best(), Some((&board, penalty)));
/// # Ok::<(), nqueens_toolkit::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Moves(Vec<Step>);

impl Moves {
    /// The board after each move of one queen, with its penalty.
    pub fn boards(&self) -> impl Iterator<Item = (Board, u64)> {
        let (mut n, mut queens) = (0, Vec::new());
        self.0.iter().filter_map(move |step| match *step {
            Step::Began(ref board) => {
                (n, queens) = (board.size(), board.squares().collect());
                None
            }
            Step::Moved { from, to, penalty } => {
                queens.retain(|&queen| queen != from);
                queens.push(to);
                Some((Board::from_squares(n, queens.iter().copied()).ok()?, penalty))
            }
            _ => None,
        })
    }
}

impl Observer for Moves {
    fn step(&mut self, step: &Step, _: &Progress) {
        if let Step::Began(_) | Step::Moved { .. } = step {
            self.0.push(step.clone());
        }
    }
}
