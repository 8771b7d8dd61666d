//! The loop behind every backtracker: depth-first search on an explicit stack, with restarts.
//!
//! An early bad choice can trap a search in a huge barren subtree, so a randomised one gives up
//! after a cut-off and starts again. The cut-offs follow Luby's sequence 1, 1, 2, 1, 1, 2, 4, …,
//! which grows without bound, and the last attempt that the restart limit allows has none. Either
//! way some attempt covers the whole tree, so the search stays complete.

use nqueens_core::{Best, Board, Finding, Limit, Problem, Run, Square, Stall, Step, Stop};

/// The largest board for a backtracker.
pub(crate) const MAX_SIZE: usize = 100_000;

/// The order in which a search visits partial boards.
pub(crate) trait Tree: Sized {
    /// The root: a board with only the fixed queens.
    fn new(problem: &Problem, run: &mut Run<'_>) -> Result<Self, Stop>;

    /// The next square to try at the current node, which is not a full board.
    fn next_square(&mut self, run: &mut Run<'_>) -> Result<Option<Square>, Stop>;

    /// Descends by putting a queen on the square that `next_square` gave.
    fn place(&mut self, queen: Square);

    /// Returns to the parent by taking back the last queen.
    fn lift(&mut self, queen: Square);
}

/// When a search gives up and starts again.
#[derive(Clone, Copy)]
pub(crate) struct Restarts {
    pub(crate) limit: Limit,
    /// The retreats that an attempt may make for each unit of Luby's sequence.
    pub(crate) retreats_per_unit: u64,
}

impl Restarts {
    pub(crate) const NEVER: Self = Self { limit: Limit::AtMost(0), retreats_per_unit: 0 };

    fn cut_off(self, restarts_so_far: u64) -> Limit {
        if self.limit.allows_another(restarts_so_far) {
            Limit::AtMost(self.retreats_per_unit.saturating_mul(luby(restarts_so_far + 1)))
        } else {
            Limit::Unlimited
        }
    }
}

/// Term `index` of Luby's sequence, counted from 1.
fn luby(mut index: u64) -> u64 {
    while !(index + 1).is_power_of_two() {
        index -= (1 << index.ilog2()) - 1;
    }
    index.div_ceil(2)
}

pub(crate) fn search<T: Tree>(problem: &Problem, restarts: Restarts, run: &mut Run<'_>) -> Finding {
    let mut path =
        Path { n: problem.size(), queens: problem.queens().collect(), deepest: Vec::new() };
    let mut attempts = || loop {
        run.step(|| Step::began_from_fixed_queens(problem));
        let cut_off = restarts.cut_off(run.progress().counters.restarts);
        if let Some(finding) = path.explore::<T>(problem, cut_off, run)? {
            return Ok(finding);
        }
        run.stall(Stall::CutOff);
        run.restart(restarts.limit)?;
    };
    attempts().unwrap_or_else(|stop| {
        path.note_depth();
        Finding::Stopped { stop, best: Some(Best::Partial(board_of(path.n, &path.deepest))) }
    })
}

struct Path {
    n: usize,
    queens: Vec<Square>,
    deepest: Vec<Square>,
}

impl Path {
    /// Searches from the root, and returns `None` if cut off.
    fn explore<T: Tree>(
        &mut self,
        problem: &Problem,
        cut_off: Limit,
        run: &mut Run<'_>,
    ) -> Result<Option<Finding>, Stop> {
        let mut tree = T::new(problem, run)?;
        let (fixed, mut retreats) = (problem.queens().count(), 0);
        self.queens.truncate(fixed);
        while self.queens.len() < self.n {
            if let Some(queen) = tree.next_square(run)? {
                run.evaluate()?;
                tree.place(queen);
                self.queens.push(queen);
                run.iterate();
                run.step(|| Step::Placed(queen));
                continue;
            }
            self.note_depth();
            if self.queens.len() == fixed {
                return Ok(Some(Finding::Exhausted));
            }
            let queen = self.queens.pop().expect("one has been placed");
            if !cut_off.allows_another(retreats) {
                return Ok(None);
            }
            retreats += 1;
            tree.lift(queen);
            run.step(|| Step::Lifted(queen));
        }
        Ok(Some(Finding::Candidate(board_of(self.n, &self.queens))))
    }

    #[inline]
    fn note_depth(&mut self) {
        if self.queens.len() > self.deepest.len() {
            self.deepest.clone_from(&self.queens);
        }
    }
}

fn board_of(n: usize, queens: &[Square]) -> Board {
    Board::from_squares(n, queens.iter().copied()).expect("a tree offers only free squares")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lubys_sequence() {
        let terms: Vec<u64> = (1..=15).map(luby).collect();
        assert_eq!(terms, [1, 1, 2, 1, 1, 2, 4, 1, 1, 2, 1, 1, 2, 4, 8]);
    }
}
