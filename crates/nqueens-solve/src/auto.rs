use nqueens_complete::RandomShift;
use nqueens_core::{Finding, Problem, Profile, Run, Solver, StartKind};
use nqueens_local::{Descent, GreedyRepair};

/// Hands over to the method that is fastest at this size, or to descent if there is a start board.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Auto;

impl Solver for Auto {
    fn profile(&self) -> Profile {
        Profile::new("auto", Problem::MAX_SIZE)
            .starting_from(StartKind::Permutation)
            .bytes_per_queen(GreedyRepair::default().profile().bytes_per_queen)
    }

    fn search(&self, problem: &Problem, run: &mut Run<'_>) -> Finding {
        // The crossovers were measured by the study `auto`.
        match problem.size() {
            _ if run.has_start() => run.hand_over(&Descent::default(), problem),
            ..=10 => run.hand_over(&RandomShift::default(), problem),
            11..=56 => run.hand_over(&Descent::default(), problem),
            _ => run.hand_over(&GreedyRepair::default(), problem),
        }
    }
}
