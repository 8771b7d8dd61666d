//! Steepest-ascent hill climbing, as in Russell and Norvig.
//!
//! Each row has one queen, in a random column. A step scores every move of a queen within its row
//! and makes the best, with ties broken at random. On eight queens six climbs in seven end in a
//! local minimum, most of them on a plateau that a few sideways moves would cross.

use nqueens_core::{
    Board, Finding, Limit, Problem, Profile, Rng, Run, Solver, Square, StartKind, Stop,
};

use crate::climber::{Climber, Move};

/// Hill climbing with one queen a row. By default it makes no sideways moves and no restarts.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct HillClimb {
    /// How many moves in a row may leave the penalty as it is.
    pub sideways: u64,
    /// How often to start again from a random board when stuck.
    pub restarts: Limit,
}

impl Default for HillClimb {
    fn default() -> Self {
        Self { sideways: 0, restarts: Limit::AtMost(0) }
    }
}

impl Solver for HillClimb {
    fn profile(&self) -> Profile {
        Profile::new("hill-climb", 10_000).starting_from(StartKind::OnePerRow)
    }

    fn search(&self, problem: &Problem, run: &mut Run<'_>) -> Finding {
        let n = problem.size();
        let random_board = |rng: &mut Rng| {
            let columns = (0..n).map(|_| rng.below(n) as u32).collect();
            Board::from_columns(columns).expect("the columns are on the board")
        };
        Climber::search(run, self.restarts, random_board, |climber, run| self.climb(climber, run))
    }
}

impl HillClimb {
    fn climb(&self, climber: &mut Climber, run: &mut Run<'_>) -> Result<(), Stop> {
        let mut sideways_left = self.sideways;
        while climber.penalty() > 0 {
            let best = best_move(climber, run)?;
            if best.penalty < climber.penalty() {
                sideways_left = self.sideways;
            } else if best.penalty == climber.penalty() && sideways_left > 0 {
                sideways_left -= 1;
            } else {
                break;
            }
            climber.make(best, run);
        }
        Ok(())
    }
}

fn best_move(climber: &Climber, run: &mut Run<'_>) -> Result<Move, Stop> {
    let mut best: Option<Move> = None;
    let mut ties = 0;
    for &from in climber.queens() {
        for column in (0..climber.queens().len()).filter(|&column| column != from.column) {
            let candidate = climber.evaluate(from, Square::new(from.row, column), run)?;
            match best {
                Some(best) if candidate.penalty > best.penalty => continue,
                Some(best) if candidate.penalty == best.penalty => ties += 1,
                _ => ties = 1,
            }
            // Keeping the k-th tie with probability 1/k leaves each equally likely.
            if ties == 1 || run.rng().below(ties) == 0 {
                best = Some(candidate);
            }
        }
    }
    Ok(best.expect("a board with an attack has a move"))
}
