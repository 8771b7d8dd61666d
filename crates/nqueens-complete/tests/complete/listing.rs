//! The one way to list any problem.

use std::ops::ControlFlow;

use nqueens_complete::{Completions, Listing};
use nqueens_core::{Cancel, Constraint, ErrorKind, Problem, Square};

fn with_corner_queen(n: usize) -> Problem {
    Problem::new(n).unwrap().with([Constraint::Queen(Square::new(0, 0))]).unwrap()
}

fn listed(problem: &Problem, unique: bool, limit: usize, cancel: &Cancel) -> Vec<String> {
    let mut boards = Vec::new();
    Listing::new(problem, unique).unwrap().for_each(cancel, |solution| {
        boards.push(solution.board().to_string());
        if boards.len() < limit { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    });
    boards
}

#[test]
fn both_kinds_of_problem_are_listed_in_order_until_stopped() {
    let (plain, corner, cancel) = (Problem::new(8).unwrap(), with_corner_queen(8), Cancel::new());
    let all = listed(&plain, false, 100, &cancel);
    assert_eq!((all.len(), listed(&plain, true, 100, &cancel).len()), (92, 12));
    assert_eq!(listed(&corner, false, 100, &cancel), all[..4]);
    for problem in [&plain, &corner] {
        assert_eq!(listed(problem, false, 2, &cancel), all[..2]);
    }
    cancel.raise();
    assert!([plain, corner].iter().all(|problem| listed(problem, false, 2, &cancel).is_empty()));
}

#[test]
fn what_cannot_be_listed_is_refused_at_once() {
    assert_eq!(
        Listing::new(&with_corner_queen(8), true).unwrap_err().to_string(),
        "`unique` is for boards without constraints, which break the symmetry"
    );
    for problem in [Problem::new(33).unwrap(), with_corner_queen(1_026)] {
        assert_eq!(Listing::new(&problem, false).unwrap_err().kind(), ErrorKind::TooLarge);
    }
}

#[test]
fn many_open_rows_may_be_slow() {
    let may_be_slow = |problem| Listing::new(&problem, false).unwrap().may_be_slow();
    assert!(may_be_slow(with_corner_queen(34)));
    assert!(!may_be_slow(with_corner_queen(33)) && !may_be_slow(Problem::new(32).unwrap()));
}

#[test]
fn a_unit_past_the_last_has_no_solutions() {
    let impossible = with_corner_queen(8).with([Constraint::Queen(Square::new(1, 1))]).unwrap();
    for problem in [with_corner_queen(8), impossible] {
        let all = Completions::new(&problem).unwrap();
        assert_eq!(all.count(all.units(), &Cancel::new()), Some(0));
    }
}
