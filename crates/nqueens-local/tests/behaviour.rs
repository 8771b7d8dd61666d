//! What is particular to each method. The registry's tests cover the run contract for all of them.

use std::collections::HashSet;

use nqueens_core::*;
use nqueens_local::*;
use nqueens_testkit::{board, sample};

/// The penalty after each move, with a new list for each fresh board.
#[derive(Default)]
struct Penalties(Vec<Vec<u64>>);

impl Observer for Penalties {
    fn wants_steps(&self) -> bool {
        true
    }

    fn step(&mut self, step: &Step, _: &Progress) {
        match step {
            Step::Moved { penalty, .. } | Step::Swapped { penalty, .. } => {
                self.0.last_mut().unwrap().push(*penalty);
            }
            _ => self.0.push(vec![]),
        }
    }
}

fn penalties(solver: &dyn Solver, n: usize, seed: u64) -> Vec<Vec<u64>> {
    let mut penalties = Penalties::default();
    let outcome = solver.solve(&Problem::new(n).unwrap(), Run::new(seed).observe(&mut penalties));
    assert_eq!(outcome.unwrap().status(), Status::Solved);
    penalties.0
}

fn never_worsens(solver: &dyn Solver) -> bool {
    let walks = (0..200).flat_map(|seed| penalties(solver, 6, seed));
    walks.into_iter().all(|walk| walk.is_sorted_by(|a, b| a >= b))
}

#[test]
fn annealing_worsens_when_warm_and_never_when_cold_and_solves_either_way() {
    for (temperature, cold) in [(0.0, true), (1e-300, true), (1.0, false)] {
        let schedule = Schedule { temperature, ..Annealing::default().schedule };
        assert_eq!(never_worsens(&Annealing { schedule: schedule.clone() }), cold);
        assert_eq!(never_worsens(&FocusedAnnealing { schedule }), cold);
    }
}

#[test]
fn hill_climbing_picks_any_of_the_best_moves() {
    let (problem, start) = (Problem::new(8).unwrap(), board("5 6 7 4 5 6 7 6"));
    let after_one_step = |seed| {
        let run = Run::new(seed).start_from(&start).budget(Budget::evaluations(1 + 56));
        let outcome = HillClimb::default().solve(&problem, run).unwrap();
        let (board, penalty) = outcome.best().unwrap();
        assert_eq!(penalty, 12);
        board.clone()
    };
    assert_eq!((0..200).map(after_one_step).collect::<HashSet<Board>>().len(), 8);
}

#[test]
fn a_stuck_search_has_used_exactly_its_restarts() {
    let outcomes = sample(&HillClimb { sideways: 0, restarts: Limit::AtMost(2) }, 8, 100);
    let stuck: Vec<&Outcome> = outcomes.iter().filter(|o| o.status() == Status::Stuck).collect();
    assert!(!stuck.is_empty());
    assert!(stuck.iter().all(|outcome| outcome.counters.restarts == 2));
}

#[test]
fn greedy_repair_solves_every_size_around_its_window_and_a_large_one() {
    for n in (4..=300).chain([1_000_000]) {
        let outcomes = sample(&GreedyRepair::default(), n, 2);
        assert!(outcomes.iter().all(|outcome| outcome.status() == Status::Solved), "n = {n}");
    }
}
