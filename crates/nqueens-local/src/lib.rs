//! Local search for N-Queens: methods that keep one full board and improve it move by move.
//!
//! ```
//! use nqueens_core::{Problem, Run, Solver};
//! use nqueens_local::Descent;
//!
//! let outcome = Descent::default().solve(&Problem::new(1000)?, Run::new(1))?;
//! assert_eq!(outcome.solution().expect("descent restarts until solved").columns().len(), 1000);
//! # Ok::<(), nqueens_core::SolveError>(())
//! ```
//!
//! | Solver | Board | Move |
//! |---|---|---|
//! | [`HillClimbFree`] | Queens anywhere | The best move of any queen to any square |
//! | [`HillClimb`] | One queen a row | The best move within a row |
//! | [`MinConflicts`] | One queen a row | An attacked queen, to its least attacked column |
//! | [`Descent`] | A permutation | Any improving swap of an attacked queen |
//! | [`Annealing`] | A permutation | A random swap, by the Metropolis rule |
//! | [`FocusedAnnealing`] | A permutation | The same, with one queen under attack |
//! | [`Tabu`] | A permutation | The best swap that undoes no recent one |
//! | [`GreedyRepair`] | A permutation | Safe placements, then swaps for the last few |

mod annealing;
mod attacked_rows;
mod climber;
mod descent;
mod focused_annealing;
mod greedy_repair;
mod hill_climb;
mod hill_climb_free;
mod lowest;
mod metropolis;
mod min_conflicts;
mod schedule;
mod start;
mod swap_walk;
mod tabu;

pub use annealing::Annealing;
pub use descent::{Descent, Improvement};
pub use focused_annealing::FocusedAnnealing;
pub use greedy_repair::GreedyRepair;
pub use hill_climb::{HillClimb, Moves};
pub use hill_climb_free::HillClimbFree;
pub use min_conflicts::MinConflicts;
pub use nqueens_core::{self, Problem, Run, Solver};
pub use schedule::{Cooling, Schedule, Temperature};
pub use tabu::Tabu;
