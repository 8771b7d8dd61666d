//! The run contract, for every algorithm in the registry. A new entry is tested at once.

use std::collections::BTreeSet;

use nqueens_core::*;
use nqueens_solve::Algorithm;
use nqueens_testkit::{board, naive_penalty};

/// Every algorithm with its defaults, except that those which can restart do so without limit.
fn solvers() -> impl Iterator<Item = (&'static str, Box<dyn Solver>)> {
    Algorithm::all().iter().map(|algorithm| {
        let solver =
            algorithm.configure([("restarts", "unlimited")]).or_else(|_| algorithm.configure([]));
        (algorithm.name(), solver.unwrap())
    })
}

fn solve(solver: &dyn Solver, n: usize, run: Run<'_>) -> Outcome {
    solver.solve(&Problem::new(n).unwrap(), run).unwrap()
}

const UNLIMITED: Budget = Budget::new(Some(Limit::Unlimited), None);

#[test]
fn small_boards_are_solved_or_proved_impossible() {
    for (name, solver) in solvers() {
        for (n, seed) in (1..=10).flat_map(|n| (0..20).map(move |seed| (n, seed))) {
            let expected = if n == 2 || n == 3 { Status::Impossible } else { Status::Solved };
            let outcome = solve(&*solver, n, Run::new(seed).budget(UNLIMITED));
            assert_eq!(outcome.status(), expected, "{name} at n = {n}, seed {seed}");
        }
    }
}

#[test]
fn an_evaluation_budget_is_exact() {
    for (name, solver) in solvers() {
        for limit in [0, 1, 2, 99, 100, 101, 199] {
            let outcome = solve(&*solver, 200, Run::new(1).budget(Budget::evaluations(limit)));
            assert_eq!(
                (outcome.status(), outcome.counters.evaluations),
                (Status::Budget, limit),
                "{name}"
            );
        }
    }
}

#[test]
fn a_solution_on_the_last_evaluation_counts_and_one_fewer_is_too_few() {
    for (name, solver) in solvers() {
        let free = solve(&*solver, 8, Run::new(1));
        let within = |limit| solve(&*solver, 8, Run::new(1).budget(Budget::evaluations(limit)));
        assert_eq!(within(free.counters.evaluations).verdict, free.verdict, "{name}");
        assert_eq!(within(free.counters.evaluations - 1).status(), Status::Budget, "{name}");
    }
}

#[test]
fn the_board_handed_back_is_the_best_one_seen() {
    for (name, solver) in solvers() {
        for (n, seed) in [6, 12].into_iter().flat_map(|n| (1..100).map(move |seed| (n, seed))) {
            let mut lowest = None;
            let mut watch = |_: Event, progress: &Progress| lowest = progress.best_penalty;
            let run = Run::new(seed).budget(Budget::evaluations(seed * seed)).observe(&mut watch);
            match solve(&*solver, n, run).verdict {
                Verdict::Stopped { best: Some(Best::Full { board, penalty }), .. } => {
                    assert_eq!([Some(naive_penalty(&board)), lowest], [Some(penalty); 2], "{name}");
                }
                Verdict::Stopped { best: Some(Best::Partial(board)), .. } => {
                    assert!(naive_penalty(&board) == 0 && board.queen_count() < n, "{name}");
                }
                Verdict::Stopped { best: None, .. } => assert_eq!(lowest, None, "{name}"),
                Verdict::Solved(_) | Verdict::Impossible => {}
            }
        }
    }
}

#[test]
fn a_run_stops_at_the_poll_that_finds_it_cancelled() {
    for (name, solver) in solvers() {
        for cancel_at in 1..=4 {
            let (cancel, mut polls) = (Cancel::new(), 0);
            let mut hook = |event: Event, _: &Progress| {
                polls += u32::from(event == Event::Pulse);
                if polls == cancel_at {
                    cancel.raise();
                }
            };
            let run = Run::new(1).budget(UNLIMITED).cancel_on(&cancel).observe(&mut hook);
            let outcome = solve(&*solver, solver.profile().max_size.min(100_000), run);
            assert_eq!((outcome.status(), polls), (Status::Interrupted, cancel_at), "{name}");
        }
    }
}

/// Rebuilds the search's board from its steps, and checks each step against it.
#[derive(Default)]
struct Replay(Option<(usize, BTreeSet<Square>)>);

impl Replay {
    fn board(&self) -> Option<Board> {
        self.0.clone().map(|(n, queens)| Board::from_squares(n, queens).unwrap())
    }
}

impl Observer for Replay {
    fn wants_steps(&self) -> bool {
        true
    }

    fn step(&mut self, step: &Step, _: &Progress) {
        if let Step::Generation(_) | Step::Bred(_) | Step::Noted(_) = step {
            return;
        } else if let Step::Began(board) = step {
            self.0 = Some((board.size(), board.squares().collect()));
            return;
        }
        let queens = &mut self.0.as_mut().unwrap().1;
        let (lifted, placed, penalty) = match *step {
            Step::Placed(queen) => (vec![], vec![queen], 0),
            Step::Lifted(queen) => (vec![queen], vec![], 0),
            Step::Moved { from, to, penalty } => (vec![from], vec![to], penalty),
            Step::Swapped { rows, penalty } => {
                let [a, b] = rows.map(|row| *queens.iter().nth(row).unwrap());
                (
                    vec![a, b],
                    vec![Square::new(a.row, b.column), Square::new(b.row, a.column)],
                    penalty,
                )
            }
            _ => panic!("unknown step {step:?}"),
        };
        assert!(lifted.iter().all(|queen| queens.remove(queen)));
        assert!(placed.into_iter().all(|queen| queens.insert(queen)));
        assert_eq!(naive_penalty(&self.board().unwrap()), penalty);
    }
}

#[test]
fn watching_changes_nothing_and_the_steps_lead_to_the_solution() {
    for (name, solver) in solvers() {
        for (n, seed) in (0..10).flat_map(|seed| [(6, seed), (13, seed)]) {
            let mut replay = Replay::default();
            let watched = solve(&*solver, n, Run::new(seed).budget(UNLIMITED).observe(&mut replay));
            let alone = solve(&*solver, n, Run::new(seed).budget(UNLIMITED));
            assert_eq!(
                (&watched.verdict, watched.counters),
                (&alone.verdict, alone.counters),
                "{name}"
            );
            if name != "evolution" {
                assert_eq!(
                    replay.board().as_ref(),
                    Some(alone.solution().unwrap().board()),
                    "{name}"
                );
            }
        }
    }
}

#[test]
fn a_start_board_is_used_or_refused_but_never_ignored() {
    let (problem, solution) = (Problem::new(8).unwrap(), board("1 5 8 6 3 7 2 4"));
    let too_few = Board::from_squares(8, solution.squares().skip(1)).unwrap();
    let in_one_row = Board::from_squares(8, (0..8).map(|column| Square::new(0, column))).unwrap();
    for (name, solver) in solvers() {
        let from = |start: &Board| solver.solve(&problem, Run::new(1).start_from(start));
        let kind = solver.profile().start;
        assert!(from(&board("2 4 1 3")).is_err() && from(&too_few).is_err(), "{name}");
        assert_eq!(from(&in_one_row).is_ok(), kind == Some(StartKind::Anywhere), "{name}");
        let takes_repeats = matches!(kind, Some(StartKind::Anywhere | StartKind::OnePerRow));
        assert_eq!(from(&board("1 1 2 3 4 5 6 7")).is_ok(), takes_repeats, "{name}");
        let result =
            from(&solution).ok().map(|o| (o.best().unwrap().0.clone(), o.counters.evaluations));
        assert_eq!(result, kind.map(|_| (solution.clone(), 1)), "{name}");
    }
}

#[test]
fn every_listed_default_can_be_given_back() {
    for algorithm in Algorithm::all() {
        let defaults = algorithm.parameters().iter().map(|p| (p.name, p.default.as_str()));
        let [spelt_out, implied] = [algorithm.configure(defaults), algorithm.configure([])]
            .map(|solver| solve(&*solver.unwrap(), 12, Run::new(1)));
        assert_eq!((spelt_out.verdict, spelt_out.counters), (implied.verdict, implied.counters));
    }
}
