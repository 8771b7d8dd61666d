//! The evolutionary algorithm of Eiben and Smith's *Introduction to Evolutionary Computing*,
//! Table 3.4, with every number in the table a parameter.
//!
//! ```
//! use nqueens_core::{Problem, Run, Solver, Status};
//! use nqueens_evolution::Evolution;
//!
//! let small = Evolution { population: 30, ..Evolution::default() };
//! let outcome = small.solve(&Problem::new(8)?, Run::new(1))?;
//! assert_eq!(outcome.status(), Status::Solved);
//! assert!(outcome.counters.evaluations <= 10_000);
//! # Ok::<(), nqueens_core::SolveError>(())
//! ```
//!
//! The operators in [`crossover`] and [`mutation`] are pure functions of their random choices, so
//! a book's worked example can be replayed exactly.

pub mod crossover;
mod engine;
mod evolution;
pub mod mutation;
mod population;
mod selection;
mod survivors;

pub use crossover::Crossover;
pub use evolution::Evolution;
pub use survivors::Survivors;
