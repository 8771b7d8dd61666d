//! Simulated annealing over swaps.
//!
//! Each proposal is a uniformly random swap, accepted by the Metropolis rule. Nearly all swaps of
//! a good board make it worse, so the search must end cold: on a large board even a small chance
//! of accepting one undoes the rare swaps that help.

use nqueens_core::{
    Finding, Limit, Problem, Profile, Rng, Run, SolveError, Solver, StartKind, Stop,
};
use nqueens_fitness::SwapCounters;

use crate::Schedule;
use crate::schedule::Metropolis;
use crate::swap_walk::{MAX_SIZE, SwapWalk};

/// Simulated annealing from a random permutation. By default it reheats until solved.
#[derive(Clone, Debug, PartialEq)]
pub struct Annealing {
    /// How it cools and reheats.
    pub schedule: Schedule,
}

impl Default for Annealing {
    fn default() -> Self {
        let restarts = Limit::Unlimited;
        Self { schedule: Schedule { temperature: 0.4, cooling: 0.9, patience: 30, restarts } }
    }
}

impl Solver for Annealing {
    fn profile(&self) -> Profile {
        Profile::new("annealing", MAX_SIZE)
            .starting_from(StartKind::Permutation)
            .bytes_per_queen(32)
    }

    fn check_parameters(&self, _problem: &Problem) -> Result<(), SolveError> {
        self.schedule.check()
    }

    fn search(&self, problem: &Problem, run: &mut Run<'_>) -> Finding {
        SwapWalk::search(problem, run, |walk, run| {
            anneal::<UniformSwaps>(&self.schedule, walk, run)
        })
    }
}

/// A source of swaps to propose.
pub(crate) trait Proposals {
    fn new(board: &SwapCounters) -> Self;

    /// Two different rows of a board that is not yet solved.
    fn draw(&mut self, board: &SwapCounters, rng: &mut Rng) -> [usize; 2];

    /// Learns that `rows` have just been swapped.
    fn swapped(&mut self, _board: &SwapCounters, _rows: [usize; 2]) {}
}

struct UniformSwaps;

impl Proposals for UniformSwaps {
    fn new(_board: &SwapCounters) -> Self {
        Self
    }

    #[inline]
    fn draw(&mut self, board: &SwapCounters, rng: &mut Rng) -> [usize; 2] {
        rng.distinct_pair(board.size())
    }
}

/// Cools and reheats until solved.
pub(crate) fn anneal<P: Proposals>(
    schedule: &Schedule,
    walk: &mut SwapWalk,
    run: &mut Run<'_>,
) -> Result<(), Stop> {
    let mut proposals = P::new(walk.board());
    loop {
        let thawed = cool(schedule, &mut proposals, walk, run)?;
        if walk.is_solved() {
            return Ok(());
        }
        run.restart(schedule.restarts)?;
        if !thawed {
            walk.reshuffle(run)?;
            proposals = P::new(walk.board());
        }
    }
}

/// Cools from the starting temperature until solved or frozen, and says if the penalty ever changed.
fn cool(
    schedule: &Schedule,
    proposals: &mut impl Proposals,
    walk: &mut SwapWalk,
    run: &mut Run<'_>,
) -> Result<bool, Stop> {
    let mut temperature = schedule.temperature;
    let (mut thawed, mut still_stages) = (false, 0);
    while still_stages < schedule.patience {
        let metropolis = Metropolis::at(temperature);
        still_stages += 1;
        for _ in 0..walk.board().size() {
            if walk.is_solved() {
                return Ok(thawed);
            }
            let rows = proposals.draw(walk.board(), run.rng());
            let delta = walk.evaluate(rows, run)?;
            if metropolis.accepts(delta, run.rng()) {
                walk.swap(rows, run);
                proposals.swapped(walk.board(), rows);
                if delta != 0 {
                    (thawed, still_stages) = (true, 0);
                }
            }
        }
        temperature *= schedule.cooling;
    }
    Ok(thawed)
}
