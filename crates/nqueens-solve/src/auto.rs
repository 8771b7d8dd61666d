use nqueens_core::{Finding, Problem, Profile, Run, Solver, StartKind};
use nqueens_local::{Descent, GreedyRepair};

/// Hands over to a fast method: greedy repair, or descent if there is a start board.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Auto;

impl Solver for Auto {
    fn profile(&self) -> Profile {
        Profile::new("auto", Problem::MAX_SIZE)
            .starting_from(StartKind::Permutation)
            .bytes_per_queen(GreedyRepair::default().profile().bytes_per_queen)
    }

    fn search(&self, problem: &Problem, run: &mut Run<'_>) -> Finding {
        if run.has_start() {
            run.hand_over(&Descent::default(), problem)
        } else {
            run.hand_over(&GreedyRepair::default(), problem)
        }
    }
}
