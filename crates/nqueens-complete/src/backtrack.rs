//! Textbook backtracking: rows in order, columns from the left.
//!
//! It uses no random choice and finds the lexicographically first solution. Its cost grows
//! exponentially: 113 placements at n = 8, and over 56 million at n = 30.

use nqueens_core::{Finding, Problem, Profile, Run, Solver};

use crate::depth_first::{self, MAX_SIZE, Restarts};
use crate::row_by_row::RowByRow;

/// Plain backtracking.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Backtrack;

impl Solver for Backtrack {
    fn profile(&self) -> Profile {
        Profile::new("backtrack", MAX_SIZE).honouring_constraints()
    }

    fn search(&self, problem: &Problem, run: &mut Run<'_>) -> Finding {
        depth_first::search::<RowByRow<false>>(problem, Restarts::NEVER, run)
    }
}
