use std::collections::BTreeSet;

use nqueens_core::{Board, Observer, Progress, Square, Step};

/// Rebuilds a search's board from its steps, and notes the first step that does not fit it.
#[derive(Default)]
pub(super) struct StepChecker {
    /// The size and the queens, once a step has begun a board.
    board: Option<(usize, BTreeSet<Square>)>,
    pub(super) fault: Option<String>,
}

impl StepChecker {
    pub(super) fn board(&self) -> Option<Board> {
        let (n, queens) = self.board.as_ref()?;
        Board::from_squares(*n, queens.iter().copied()).ok()
    }

    fn follow(&mut self, step: &Step) -> Result<(), &'static str> {
        let (lifted, placed, penalty) = match *step {
            Step::Began(ref board) => {
                self.board = Some((board.size(), board.squares().collect()));
                return Ok(());
            }
            Step::Placed(queen) => (vec![], vec![queen], 0),
            Step::Lifted(queen) => (vec![queen], vec![], 0),
            Step::Moved { from, to, penalty } => (vec![from], vec![to], penalty),
            Step::Swapped { rows: [first, second], penalty } => {
                let [a, b] = [self.queen_in(first)?, self.queen_in(second)?];
                let swapped = vec![Square::new(a.row, b.column), Square::new(b.row, a.column)];
                (vec![a, b], swapped, penalty)
            }
            _ => return Ok(()),
        };
        let queens = self.queens()?;
        if !lifted.iter().all(|queen| queens.remove(queen)) {
            return Err("takes a queen that is not there, or one queen twice");
        } else if !placed.into_iter().all(|queen| queens.insert(queen)) {
            return Err("puts a queen on another");
        }
        let board = self.board().ok_or("puts a queen off the board")?;
        if nqueens_fitness::penalty(&board) == penalty {
            Ok(())
        } else {
            Err("has a wrong penalty")
        }
    }

    fn queens(&mut self) -> Result<&mut BTreeSet<Square>, &'static str> {
        self.board.as_mut().map(|(_, queens)| queens).ok_or("comes before any `Step::Began`")
    }

    fn queen_in(&mut self, row: usize) -> Result<Square, &'static str> {
        self.queens()?.iter().find(|queen| queen.row == row).copied().ok_or("swaps an empty row")
    }
}

impl Observer for StepChecker {
    fn step(&mut self, step: &Step, _: &Progress) {
        if self.fault.is_none() {
            self.fault = self.follow(step).err().map(|fault| format!("the step {step:?} {fault}"));
        }
    }
}
