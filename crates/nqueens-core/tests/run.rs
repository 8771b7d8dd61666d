//! The generator, seeds, and the run's side of the contract.

use std::time::Duration;

use nqueens_core::*;
use nqueens_testkit::{assert_frequencies, board};

/// The values come from a separate implementation of SplitMix64 and PCG. If they change, every
/// stored seed means another run.
#[test]
fn the_generator_and_the_seed_hash_are_pinned() {
    let mut rng = Rng::new(0);
    assert_eq!(
        [(); 3].map(|()| rng.bits()),
        [14930772751755778413, 11089914858353810324, 13656642345631329038]
    );
    let mut rng = Rng::new(1);
    assert_eq!([(); 4].map(|()| rng.below(1000)), [550, 392, 84, 368]);
    assert_eq!([seed::derive(0, 0), seed::derive(1, 2)], [1932045086981743, 7278443082483307]);
    assert_eq!(seed::derive_named(1, "evolution"), 3979396086147589);
}

#[test]
fn random_permutations_and_shuffles_are_uniform() {
    let rank = |items: &[u32]| 2 * items[0] as usize + usize::from(items[1] > items[2]);
    let (mut run, mut drawn, mut shuffled) = (Run::new(0), [0; 6], [0; 6]);
    for _ in 0..60_000 {
        drawn[rank(Permutation::random(3, &mut run).unwrap().columns())] += 1;
        let mut items = [0, 1, 2];
        run.rng().shuffle(&mut items);
        shuffled[rank(&items)] += 1;
    }
    assert_frequencies(&drawn, &[1.0 / 6.0; 6]);
    assert_frequencies(&shuffled, &[1.0 / 6.0; 6]);
}

#[test]
fn distinct_pairs_are_uniform_and_never_equal() {
    let (mut rng, mut counts) = (Rng::new(0), [0; 9]);
    for _ in 0..60_000 {
        let [first, second] = rng.distinct_pair(3);
        counts[3 * first + second] += 1;
    }
    let sixth = 1.0 / 6.0;
    assert_frequencies(&counts, &[0.0, sixth, sixth, sixth, 0.0, sixth, sixth, sixth, 0.0]);
}

#[test]
fn probabilities_lie_between_zero_and_one() {
    for text in ["-0.1", "1.01", "NaN", "inf", "often", ""] {
        assert!(text.parse::<Probability>().is_err(), "{text}");
    }
    assert_eq!("1".parse(), Ok(Probability::ALWAYS));
    assert_eq!("-0".parse::<Probability>().unwrap().to_string(), "0");
}

struct Scripted(fn(&mut Run<'_>) -> Finding);

impl Solver for Scripted {
    fn profile(&self) -> Profile {
        Profile::new("scripted", 10).default_evaluations(50)
    }

    fn search(&self, _: &Problem, run: &mut Run<'_>) -> Finding {
        self.0(run)
    }
}

const ENDLESS: Scripted = Scripted(|run| {
    loop {
        if let Err(stop) = run.evaluate() {
            return Finding::Stopped { stop, best: None };
        }
    }
});

fn solve(solver: &Scripted, run: Run<'_>) -> Result<Outcome, SolveError> {
    solver.solve(&Problem::new(5).unwrap(), run)
}

#[test]
fn a_budget_is_exact_and_overrides_the_default() {
    let spent = |budget| solve(&ENDLESS, Run::new(0).budget(budget)).unwrap().counters.evaluations;
    assert_eq!(spent(Budget::default()), 50);
    assert_eq!(spent(Budget::evaluations(101)), 101);
    assert_eq!(spent(Budget::evaluations(0)), 0);
}

#[test]
fn the_clock_ends_an_unlimited_run() {
    let budget = Budget::new(Some(Limit::Unlimited), Some(Duration::from_millis(1)));
    let outcome = solve(&ENDLESS, Run::new(0).budget(budget)).unwrap();
    assert_eq!(outcome.verdict, Verdict::Stopped { stop: Stop::OutOfTime, best: None });
    assert_eq!(outcome.status(), Status::Budget);
}

#[test]
fn only_falls_of_the_best_penalty_are_improvements() {
    let solver = Scripted(|run| {
        let bests = [5, 5, 7, 3, 4, 1].map(|penalty| run.reach(penalty));
        assert_eq!(bests, [true, false, false, true, false, true]);
        Finding::Stopped { stop: Stop::Stuck, best: None }
    });
    assert_eq!(solve(&solver, Run::new(0)).unwrap().counters.improvements, 2);
}

#[test]
fn a_false_claim_never_becomes_a_solution() {
    let attacking = Scripted(|_| Finding::Candidate(board("1 2 3 4 5")));
    let of_another_size = Scripted(|_| Finding::Candidate(board("2 4 1 3")));
    for liar in [attacking, of_another_size] {
        let error = solve(&liar, Run::new(0)).unwrap_err();
        assert_eq!(error, SolveError::Unsound { method: "scripted" });
    }
}
