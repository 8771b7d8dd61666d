//! Complete search for boards with constraints.
//!
//! The board is cut down to its [open rows and columns](open_board), and kept [packed] if it is
//! sparse and [by rows](by_rows) if not. The [search](tree) branches on the row or the column with
//! the fewest free squares for its past [failures], and places at once any queen that a row or a
//! column forces. On a small, crowded board a [bound](moments) prunes further.
//!
//! It starts with short dives, which find most solutions that are easy and learn which lines fail.
//! It then cuts the tree into *cubes*, which threads search with a cut-off that grows each round.
//! The first cube with a solution gives the board, so threads cannot change it.

mod by_rows;
mod completions;
mod failures;
mod layout;
mod moments;
mod open_board;
mod packed;
mod set;
mod tree;

use std::sync::atomic::{AtomicUsize, Ordering};

pub use completions::Completions;
use layout::Layout;
use nqueens_core::{
    Best, Board, Finding, Limit, Problem, Profile, Rng, Run, Solver, Square, Stall, Step, Stop,
};
use open_board::{Job, OpenBoard};
use rayon::prelude::*;
use tree::{Cube, Ending, Host, Tree};

use crate::MostConstrained;

/// The most open rows whose sets of free squares are kept.
const MAX_OPEN_ROWS: usize = 1_024;
const DIVES: usize = 24;
/// The dead ends that a dive may meet, and a cube in the first round.
const DIVE_CUT_OFF: u64 = 100;
const CUBE_CUT_OFF: u64 = 50_000;
const CUBES: usize = 128;

/// Complete search with propagation along rows and columns, on the current `rayon` pool. With more
/// than 1,024 open rows it hands over to [`MostConstrained`], which needs only O(n) memory.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Propagate;

impl Solver for Propagate {
    fn profile(&self) -> Profile {
        Profile::new("propagate", Problem::MAX_CONSTRAINED_SIZE)
            .honouring_constraints()
            .bytes_per_queen(100)
    }

    fn search(&self, problem: &Problem, run: &mut Run<'_>) -> Finding {
        let open_rows = problem.size() - problem.queens().count();
        if open_rows > MAX_OPEN_ROWS {
            return run.hand_over(&MostConstrained::default(), problem);
        }
        let board = |queens: &[Square]| {
            Board::from_squares(problem.size(), problem.queens().chain(queens.iter().copied()))
                .expect("they are on free squares")
        };
        let mut host = OnRun { run, problem, deepest: Vec::new() };
        match OpenBoard::of(problem).lay_out(&mut host) {
            Ok(Some(queens)) => Finding::Candidate(board(&queens)),
            Ok(None) => Finding::Exhausted,
            Err(stop) => Finding::Stopped { stop, best: Some(Best::Partial(board(&host.deepest))) },
        }
    }
}

/// The queens that complete the board, or `None` if there is no way to.
type Answer = Result<Option<Vec<Square>>, Stop>;

impl Job for &mut OnRun<'_, '_> {
    type Output = Answer;

    fn on<L: Layout>(self, layout: L) -> Answer {
        decide(&layout, self)
    }
}

fn decide(layout: &impl Layout, host: &mut OnRun<'_, '_>) -> Answer {
    let mut tree = Tree::new(layout, Rng::new(host.run.rng().bits()));
    for _ in 0..DIVES {
        match host.search(&mut tree, &[], DIVE_CUT_OFF)? {
            Ending::Solved => return Ok(Some(tree.queens())),
            Ending::Exhausted => return Ok(None),
            Ending::CutOff => host.run.restart(Limit::Unlimited)?,
        }
    }
    let (mut cubes, mut cut_off) = (tree.cubes(CUBES), CUBE_CUT_OFF);
    while !cubes.is_empty() {
        if let Some(queens) = round(&tree, &mut cubes, cut_off, host)? {
            return Ok(Some(queens));
        }
        cut_off = cut_off.saturating_mul(8);
    }
    Ok(None)
}

/// Searches each cube from a copy of `tree`, and keeps the cubes that were cut off.
fn round(
    tree: &Tree<'_, impl Layout>,
    cubes: &mut Vec<Cube>,
    cut_off: u64,
    host: &mut OnRun<'_, '_>,
) -> Answer {
    let seed = host.run.rng().bits();
    let fresh = |index: usize| tree.reseeded(Rng::new(seed ^ index as u64));
    let (signal, budget, first_solved) =
        (host.run.stop_signal(), host.run.evaluations_left(), AtomicUsize::new(usize::MAX));
    let on_a_thread = |(index, cube): (usize, &Cube)| {
        let go_on = || {
            if first_solved.load(Ordering::Relaxed) < index { Err(Stop::Stuck) } else { signal() }
        };
        let (mut tree, mut apart) = (fresh(index), Apart { placed: 0, budget, go_on });
        let ending = go_on().and_then(|()| tree.search(cube, cut_off, &mut apart));
        if ending == Ok(Ending::Solved) {
            first_solved.fetch_min(index, Ordering::Relaxed);
        }
        (index, apart.placed, ending, tree.queens())
    };
    // The bridge hands the cubes out in order. An observer of steps needs them one at a time.
    let is_parallel = !host.run.wants_steps() && rayon::current_num_threads() > 1;
    let mut results: Vec<_> = if is_parallel {
        cubes.iter().enumerate().par_bridge().map(on_a_thread).collect()
    } else {
        Vec::new()
    };
    results.sort_by_key(|result| result.0);
    let mut results = results.into_iter();
    for (index, cube) in std::mem::take(cubes).into_iter().enumerate() {
        let (ending, queens) = if let Some((_, placed, ending, queens)) = results.next() {
            host.run.charge(placed, placed)?;
            (ending?, queens)
        } else {
            let mut tree = fresh(index);
            (host.search(&mut tree, &cube, cut_off)?, tree.queens())
        };
        match ending {
            Ending::Solved => return Ok(Some(queens)),
            Ending::Exhausted => {}
            Ending::CutOff => cubes.push(cube),
        }
    }
    Ok(None)
}

/// A search on the run's own thread.
struct OnRun<'a, 'b> {
    run: &'a mut Run<'b>,
    problem: &'a Problem,
    deepest: Vec<Square>,
}

impl OnRun<'_, '_> {
    fn search(
        &mut self,
        tree: &mut Tree<'_, impl Layout>,
        cube: &[Square],
        cut_off: u64,
    ) -> Result<Ending, Stop> {
        self.run.step(|| Step::began_from_fixed_queens(self.problem));
        let ending = tree.search(cube, cut_off, self);
        if ending == Ok(Ending::CutOff) {
            self.run.stall(Stall::CutOff);
        }
        let queens = tree.queens();
        if queens.len() > self.deepest.len() {
            self.deepest = queens;
        }
        ending
    }
}

impl Host for OnRun<'_, '_> {
    #[inline]
    fn place(&mut self, queen: Square, work: usize) -> Result<(), Stop> {
        self.run.work(work as u64)?;
        self.run.evaluate()?;
        self.run.iterate();
        self.run.step(|| Step::Placed(queen));
        Ok(())
    }

    #[inline]
    fn lift(&mut self, queens: &[Square]) {
        if self.run.wants_steps() {
            queens.iter().rev().for_each(|&queen| self.run.step(|| Step::Lifted(queen)));
        }
    }
}

/// A search on any thread, which the run is charged for afterwards.
struct Apart<F> {
    placed: u64,
    budget: u64,
    go_on: F,
}

impl<F: Fn() -> Result<(), Stop>> Host for Apart<F> {
    #[inline]
    fn place(&mut self, _queen: Square, _work: usize) -> Result<(), Stop> {
        self.placed += 1;
        if self.placed > self.budget {
            return Err(Stop::OutOfEvaluations);
        }
        if self.placed.is_multiple_of(256) { (self.go_on)() } else { Ok(()) }
    }
}
