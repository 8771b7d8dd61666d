use nqueens_complete::MostConstrained;
use nqueens_core::{Finding, Problem, Profile, Run, Solver, StartKind};
use nqueens_local::{Descent, GreedyRepair};

/// The size from which greedy repair is the faster, restarts included.
const GREEDY_FROM: usize = 12;

/// Hands over to a fast method: most-constrained backtracking on small boards, greedy repair on
/// the rest, and descent if there is a start board.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Auto;

impl Solver for Auto {
    fn profile(&self) -> Profile {
        Profile::new("auto", Problem::MAX_SIZE).starting_from(StartKind::Permutation)
    }

    fn search(&self, problem: &Problem, run: &mut Run<'_>) -> Finding {
        if run.has_start() {
            run.hand_over(&Descent::default(), problem)
        } else if problem.size() < GREEDY_FROM {
            run.hand_over(&MostConstrained::default(), problem)
        } else {
            run.hand_over(&GreedyRepair::default(), problem)
        }
    }
}
