//! Solving: a [`SolveRequest`] is checked into a [`Search`], which makes one run or a batch.

mod moves;
mod request;
mod results;
mod search;

pub use moves::Moves;
pub use request::SolveRequest;
pub use results::{BatchResult, SolveResult};
pub use search::Search;
