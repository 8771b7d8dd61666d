//! What `solve` prints for people.

use std::io::{self, Write};

use nqueens_toolkit::{BatchResult, Best, Problem, SolveResult, Status, Stop, Verdict};

use crate::output::Output;
use crate::text::{self, Counted, Grouped, field};

pub(super) fn one_run(out: &mut Output, result: &SolveResult, shows_board: bool) -> io::Result<()> {
    let SolveResult { problem, algorithm, seed, outcome, .. } = result;
    let n = Counted(problem.size() as u64, "queen");
    let (board, headline) = match &outcome.verdict {
        Verdict::Solved(solution) => (Some(solution.board()), format!("Solved {n}.")),
        Verdict::Impossible => return writeln!(out, "{}", text::no_solution(problem)),
        Verdict::Stopped { stop, best } => {
            let (board, how_far) = match best {
                Some(Best::Full { board, penalty }) => (
                    Some(board),
                    format!("The best board has {}.", Counted(*penalty, "attacking pair")),
                ),
                Some(Best::Partial(board)) => (
                    Some(board),
                    format!("It got as far as {} of {n}.", Grouped(board.queen_count() as u64)),
                ),
                None => (None, "There is no board yet.".to_owned()),
            };
            (board, format!("{}. {how_far}", reason(*stop)))
        }
    };
    let board = board.filter(|_| shows_board);
    board.map_or(Ok(()), |board| text::drawing(out, board))?;
    writeln!(out, "{headline}")?;
    board.map_or(Ok(()), |board| text::queens(out, board))?;
    if outcome.method == *algorithm {
        field(out, "algorithm", algorithm)?;
    } else {
        field(out, "algorithm", format_args!("{algorithm} ({})", outcome.method))?;
    }
    field(out, "seed", seed)?;
    field(out, "iterations", Grouped(outcome.counters.iterations))?;
    field(out, "improvements", Grouped(outcome.counters.improvements))?;
    field(out, "evaluations", Grouped(outcome.counters.evaluations))?;
    field(out, "restarts", Grouped(outcome.counters.restarts))?;
    field(out, "time", format_args!("{:.1?}", outcome.elapsed))
}

fn reason(stop: Stop) -> &'static str {
    match stop {
        Stop::Stuck => "Stuck, with no restart left (--restarts)",
        Stop::OutOfEvaluations => "Out of evaluations (--max-evaluations)",
        Stop::OutOfTime => "Out of time (--time-limit)",
        Stop::Interrupted => "Interrupted",
        _ => "Stopped",
    }
}

pub(super) fn batch(out: &mut Output, problem: &Problem, batch: &BatchResult) -> io::Result<()> {
    let BatchResult { algorithm, summary, elapsed, .. } = batch;
    let (runs, n) = (Counted(summary.runs(), "run"), Counted(problem.size() as u64, "queen"));
    if !batch.is_finished() {
        write!(out, "Interrupted. ")?;
    }
    if summary.runs() == 0 {
        return writeln!(out, "No run had finished.");
    } else if summary.statuses().any(|(status, _)| status == Status::Impossible) {
        return writeln!(out, "{}", text::no_solution(problem));
    }
    writeln!(out, "Solved {n} in {} of {runs}.", Grouped(summary.solved()))?;
    field(out, "algorithm", algorithm)?;
    field(out, "seed", batch.seed)?;
    if let (Some(rate), Some([low, high])) = (summary.success_rate(), summary.success_interval()) {
        let [rate, low, high] = [rate, low, high].map(|share| 100.0 * share);
        field(
            out,
            "success rate",
            format_args!("{rate:.1}% (95% interval {low:.1}% to {high:.1}%)"),
        )?;
        let statuses =
            summary.statuses().map(|(status, runs)| format!("{} {status}", Grouped(runs)));
        field(out, "endings", statuses.collect::<Vec<String>>().join(", "))?;
    }
    let evaluations = [
        (summary.mean_evaluations(), "mean when solved"),
        (summary.median_evaluations(), "median when solved"),
        (summary.evaluations_per_solution(), "in all for each solution"),
    ];
    figures(out, "evaluations", 1, &evaluations)?;
    let iterations = [
        (summary.mean_iterations_when_solved(), "mean when solved"),
        (summary.mean_iterations_when_unsolved(), "mean when not"),
    ];
    figures(out, "iterations", 2, &iterations)?;
    figures(out, "restarts", 2, &[(summary.mean_restarts(), "mean")])?;
    field(out, "time", format_args!("{elapsed:.1?}"))
}

/// A line of those figures that exist.
fn figures(
    out: &mut Output,
    label: &str,
    decimals: usize,
    figures: &[(Option<f64>, &str)],
) -> io::Result<()> {
    let present: Vec<String> = figures
        .iter()
        .filter_map(|&(value, what)| Some(format!("{:.decimals$} {what}", value?)))
        .collect();
    if present.is_empty() { Ok(()) } else { field(out, label, present.join(", ")) }
}
