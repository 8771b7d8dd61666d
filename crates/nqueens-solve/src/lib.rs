//! Every algorithm by name: the one registry behind the command line, with batches and records.
//!
//! ```
//! use nqueens_core::{Problem, Run, Status};
//! use nqueens_solve::Algorithm;
//!
//! let solver = Algorithm::named("hill-climb")?.configure([("restarts", "unlimited")])?;
//! let outcome = solver.solve(&Problem::new(8)?, Run::new(1))?;
//! assert_eq!(outcome.status(), Status::Solved);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod algorithm;
mod auto;
mod batch;
mod entry;
mod in_order;
pub mod parse;
mod record;
mod registry;
mod summary;
mod value;

pub use algorithm::{Algorithm, ConfigError, Idle, Parameter, nearest};
pub use auto::Auto;
pub use batch::{Batch, Finished};
pub use nqueens_core::{self, Problem, Run, Solver};
pub use record::{Columns, Record, Squares};
pub use summary::{Summary, wilson_interval};
