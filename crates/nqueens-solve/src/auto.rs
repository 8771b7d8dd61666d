use nqueens_complete::{Propagate, RandomShift};
use nqueens_core::{Finding, Limit, Problem, Profile, Run, Solver, StartKind, Stop};
use nqueens_local::{Descent, GreedyRepair};

/// How often local search may start again on a problem with constraints.
const LOCAL_RESTARTS: Limit = Limit::AtMost(10);

/// Hands over to the method that is fastest at this size, or to descent if there is a start board.
/// With constraints, local search has a few tries, and then complete search decides.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Auto;

impl Solver for Auto {
    fn profile(&self) -> Profile {
        Profile::new("auto", Problem::MAX_SIZE)
            .honouring_constraints()
            .starting_from(StartKind::Permutation)
            .bytes_per_queen(GreedyRepair::default().profile().bytes_per_queen)
    }

    fn search(&self, problem: &Problem, run: &mut Run<'_>) -> Finding {
        // The crossovers were measured by the study `auto`.
        match problem.size() {
            _ if !problem.is_plain() => {
                match run.hand_over(&GreedyRepair::default().restarts(LOCAL_RESTARTS), problem) {
                    Finding::Stopped { stop: Stop::Stuck, .. } => {
                        run.hand_over(&Propagate::default(), problem)
                    }
                    finding => finding,
                }
            }
            _ if run.has_start() => run.hand_over(&Descent::default(), problem),
            ..=10 => run.hand_over(&RandomShift::default(), problem),
            11..=200 => run.hand_over(&Descent::default(), problem),
            _ => run.hand_over(&GreedyRepair::default(), problem),
        }
    }
}
