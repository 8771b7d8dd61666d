//! Simulated annealing over swaps.
//!
//! Each proposal is a uniformly random swap, accepted by the Metropolis rule. Nearly all swaps of
//! a good board make it worse, so the search must end cold: on a large board even a small chance
//! of accepting one undoes the rare swaps that help.

use nqueens_core::{
    Finding, Note, Problem, Profile, Rng, Run, SolveError, Solver, Stall, StartKind, Stop,
};
use nqueens_fitness::SwapCounters;

use crate::metropolis::{Metropolis, calibrate};
use crate::swap_walk::{MAX_SIZE, SwapWalk};
use crate::{Schedule, Temperature};

/// The most swaps that are tried to calibrate the temperature.
const MAX_TRIALS: usize = 100;

/// Simulated annealing from a random permutation. By default it reheats until solved.
#[derive(Clone, Debug, Default, PartialEq, derive_setters::Setters)]
#[non_exhaustive]
pub struct Annealing {
    /// How it cools and reheats.
    pub schedule: Schedule,
}

impl Solver for Annealing {
    fn profile(&self) -> Profile {
        Profile::new("annealing", MAX_SIZE)
            .starting_from(StartKind::Permutation)
            .bytes_per_queen(45)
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
pub(crate) trait Proposals: Sized {
    fn new(board: &SwapCounters, run: &mut Run<'_>) -> Result<Self, Stop>;

    /// Two different rows of a board that is not yet solved.
    fn draw(&mut self, board: &SwapCounters, rng: &mut Rng) -> [usize; 2];

    /// Learns that `rows` have just been swapped.
    fn swapped(&mut self, _board: &SwapCounters, _rows: [usize; 2]) {}
}

struct UniformSwaps;

impl Proposals for UniformSwaps {
    fn new(_board: &SwapCounters, _run: &mut Run<'_>) -> Result<Self, Stop> {
        Ok(Self)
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
    if walk.is_solved() {
        return Ok(());
    }
    let mut proposals = P::new(walk.board(), run)?;
    let start = match schedule.temperature {
        Temperature::Fixed(temperature) => temperature,
        Temperature::Calibrated => {
            let mut trial = |_| walk.evaluate(proposals.draw(walk.board(), run.rng()), run);
            let deltas: Vec<i64> = (0..walk.board().size().min(MAX_TRIALS))
                .map(&mut trial)
                .collect::<Result<_, _>>()?;
            calibrate(&deltas, schedule.acceptance)
        }
    };
    loop {
        let thawed = cool(schedule, start, &mut proposals, walk, run)?;
        if walk.is_solved() {
            return Ok(());
        }
        run.stall(Stall::Frozen);
        run.restart(schedule.restarts)?;
        if !thawed {
            walk.reshuffle(run)?;
            proposals = P::new(walk.board(), run)?;
        }
    }
}

/// Cools from the starting temperature until solved or frozen, and says if the penalty ever changed.
fn cool(
    schedule: &Schedule,
    start: f64,
    proposals: &mut impl Proposals,
    walk: &mut SwapWalk,
    run: &mut Run<'_>,
) -> Result<bool, Stop> {
    let (mut thawed, mut still_stages, mut stage) = (false, 0, 0);
    while still_stages < schedule.patience {
        let temperature = schedule.temperature_at(stage, start);
        run.note(|| Note::Temperature(temperature));
        let metropolis = Metropolis::at(temperature);
        still_stages += 1;
        for _ in 0..walk.board().size() {
            if walk.is_solved() {
                return Ok(thawed);
            }
            let rows = proposals.draw(walk.board(), run.rng());
            let delta = walk.evaluate(rows, run)?;
            if metropolis.accepts(delta, run.rng()) {
                walk.swap(rows, run)?;
                proposals.swapped(walk.board(), rows);
                if delta != 0 {
                    (thawed, still_stages) = (true, 0);
                }
            }
        }
        stage += 1;
    }
    Ok(thawed)
}
