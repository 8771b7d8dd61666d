//! Counts and lists the solutions of a problem with constraints.

use std::ops::ControlFlow;

use nqueens_core::{Board, Cancel, Problem, Rng, SizeError, Solution, Square, Stop};

use super::grid::Grid;
use super::tree::{Cube, Ending, Host, Tree};
use super::{MAX_OPEN_ROWS, by_width};

/// About the number of units that a count is cut into.
const UNITS: usize = 4_096;
/// With more queens than this still to choose, a list first asks whether there is any way to.
const LOOK_AHEAD_FROM: usize = 12;

/// All solutions of a problem, to count in independent units or to list.
///
/// ```
/// use nqueens_complete::Completions;
/// use nqueens_core::{Cancel, Constraint, Problem, Square};
///
/// let all = Completions::new(&Problem::new(8)?.with([Constraint::Queen(Square::new(0, 0))])?)?;
/// assert_eq!((0..all.units()).filter_map(|unit| all.count(unit, &Cancel::new())).sum::<u128>(), 4);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Completions(Box<dyn AnyWidth>);

impl Completions {
    /// The name and version of the cut into units, which changes whenever a unit's number would mean
    /// something else.
    pub const SPLIT: &str = "cubes-1";

    /// Refuses a problem with more than 1,024 open rows.
    pub fn check(problem: &Problem) -> Result<usize, SizeError> {
        let open_rows = problem.size().saturating_sub(problem.queens().count());
        SizeError::check(open_rows.max(1), "the open rows of a count or a list", MAX_OPEN_ROWS)
            .map(|()| open_rows)
    }

    /// The solutions of `problem`, if it passes the [check](Self::check).
    pub fn new(problem: &Problem) -> Result<Self, SizeError> {
        fn boxed<const W: usize>(problem: &Problem) -> Box<dyn AnyWidth> {
            let grid = problem.obstacle().is_none().then(|| Grid::<W>::new(problem));
            let cubes = grid
                .iter()
                .flat_map(|grid| Tree::new(grid, Rng::new(0)).cubes(UNITS / W / W))
                .collect();
            Box::new(OfWidth { problem: problem.clone(), grid, cubes })
        }
        Ok(Self(by_width!(Self::check(problem)?, boxed(problem))))
    }

    /// The number of units.
    pub fn units(&self) -> u64 {
        self.0.units() as u64
    }

    /// The solutions in one unit, or `None` if cancelled.
    ///
    /// # Panics
    /// If there is no such unit.
    pub fn count(&self, unit: u64, cancel: &Cancel) -> Option<u128> {
        self.0.count(unit as usize, cancel)
    }

    /// Visits the solutions in lexicographic order, until `visit` breaks or `cancel` is raised.
    pub fn for_each(&self, cancel: &Cancel, mut visit: impl FnMut(Solution) -> ControlFlow<()>) {
        self.0.for_each(cancel, &mut visit);
    }
}

type Visit<'a> = dyn FnMut(Solution) -> ControlFlow<()> + 'a;

trait AnyWidth: Send + Sync {
    fn units(&self) -> usize;
    fn count(&self, unit: usize, cancel: &Cancel) -> Option<u128>;
    fn for_each(&self, cancel: &Cancel, visit: &mut Visit<'_>);
}

struct OfWidth<const W: usize> {
    problem: Problem,
    /// `None` if the problem has an obstacle.
    grid: Option<Grid<W>>,
    cubes: Vec<Cube>,
}

impl<const W: usize> AnyWidth for OfWidth<W> {
    fn units(&self) -> usize {
        self.cubes.len()
    }

    fn count(&self, unit: usize, cancel: &Cancel) -> Option<u128> {
        let (cube, mut tally) =
            (&self.cubes[unit], Tally { solutions: 0, wanted: u128::MAX, cancel });
        Tree::new(self.grid.as_ref()?, Rng::new(0)).search(cube, u64::MAX, &mut tally).ok()?;
        Some(tally.solutions)
    }

    fn for_each(&self, cancel: &Cancel, visit: &mut Visit<'_>) {
        if let Some(grid) = &self.grid {
            let _ = self.list(
                &mut Tree::new(grid, Rng::new(0)),
                &mut Cube::new(),
                grid.rows.len(),
                cancel,
                visit,
            );
        }
    }
}

impl<const W: usize> OfWidth<W> {
    /// Rows in order make a poor search, so a better one keeps it out of large barren subtrees.
    fn list(
        &self,
        tree: &mut Tree<'_, W>,
        cube: &mut Cube,
        open_rows: usize,
        cancel: &Cancel,
        visit: &mut Visit<'_>,
    ) -> ControlFlow<()> {
        if cancel.is_raised() {
            return ControlFlow::Break(());
        } else if open_rows > LOOK_AHEAD_FROM && !has_solution(tree, cube, cancel) {
            return ControlFlow::Continue(());
        }
        let Some(squares) = tree.first_row(cube) else {
            let board = Board::from_squares(
                self.problem.size(),
                self.problem.queens().chain(tree.queens()),
            );
            let solution = board.ok().and_then(|board| Solution::verify(board).ok());
            return visit(
                solution
                    .filter(|it| self.problem.is_honoured_by(it.board()))
                    .expect("only free squares are tried"),
            );
        };
        squares.into_iter().try_for_each(|square| {
            cube.push(square);
            let flow = self.list(tree, cube, open_rows - 1, cancel, visit);
            cube.pop();
            flow
        })
    }
}

/// Restarts with ever later cut-offs. A search that is cancelled has none.
fn has_solution<const W: usize>(tree: &mut Tree<'_, W>, cube: &[Square], cancel: &Cancel) -> bool {
    let mut search =
        |cut_off| tree.search(cube, cut_off, &mut Tally { solutions: 0, wanted: 1, cancel });
    let cut_offs = std::iter::successors(Some(100_u64), |cut_off| Some(cut_off.saturating_mul(2)));
    cut_offs.map(&mut search).find(|&ending| ending != Ok(Ending::CutOff))
        == Some(Ok(Ending::Solved))
}

struct Tally<'a> {
    solutions: u128,
    wanted: u128,
    cancel: &'a Cancel,
}

impl Host for Tally<'_> {
    #[inline]
    fn place(&mut self, _queen: Square, _work: usize) -> Result<(), Stop> {
        if self.cancel.is_raised() { Err(Stop::Interrupted) } else { Ok(()) }
    }

    fn is_satisfied(&mut self) -> bool {
        self.solutions += 1;
        self.solutions == self.wanted
    }
}
