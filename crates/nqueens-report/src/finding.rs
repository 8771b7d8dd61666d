//! An experiment's result in words.

use nqueens_lab::{CellSummary, Comparison, SizeAnalysis};

use crate::number::{figure, fixed, p_value, percent, range};
use crate::tables::board;

/// A bootstrap from fewer solved runs than this says too little about the spread.
const ENOUGH_SOLVED: u64 = 10;

/// Which configuration won on one size, by how much, and whether that is significant. The winner is
/// the one with the lowest expected running time, in evaluations.
pub fn finding(size: &SizeAnalysis) -> String {
    let at = format!("At n = {}", board(size.n, size.file.as_deref()));
    let best = &size.cells[size.ranking[0]];
    let is_refuted = size.cells.iter().any(|cell| cell.impossible);
    if is_refuted && best.solved == 0 {
        return format!("{at} there is no solution.");
    }
    let at = if is_refuted {
        format!("{at}, which has no solution, so that a proof counts as one")
    } else {
        at
    };
    if best.solved == 0 {
        return format!("{at}, no run found a solution.{}", closest(size).unwrap_or_default());
    }
    let (name, expected) = (quoted(best), best.expected_evaluations());
    let cost = format!(
        "{} evaluation{} for each solution",
        figure(expected),
        if expected == 1.0 { "" } else { "s" }
    );
    let tied = size.cells.iter().filter(|cell| cell.expected_evaluations() == expected).count();
    match size.against_best().first() {
        None => {
            format!("{at}, {name} solved {} of its runs, at {cost}.", percent(best.success.value))
        }
        Some(_) if tied > 1 => {
            format!("{at}, {tied} configurations tied, among them {name}, at {cost}.")
        }
        Some(pair) => {
            let second = &size.cells[pair.cells[1]];
            format!(
                "{at}, {name} won, at {cost}. {} {}",
                margin(best, second, pair),
                tests(best, second, pair)
            )
        }
    }
}

fn closest(size: &SizeAnalysis) -> Option<String> {
    let mut scored = size.ranked().filter_map(|cell| Some((cell, cell.mean_best_penalty?)));
    let (cell, penalty) = scored.next()?;
    let verb = if scored.next().is_some_and(|(_, next)| next > penalty) {
        "came closest,"
    } else {
        "ended"
    };
    Some(format!(" {} {verb} with a mean best penalty of {}.", quoted(cell), figure(penalty)))
}

fn margin(best: &CellSummary, second: &CellSummary, pair: &Comparison) -> String {
    let Some(ratio) = pair.ratio else {
        return "No other configuration found one.".to_owned();
    };
    let interval = range(ratio.interval, figure);
    let verdict = match ratio.interval[0] {
        _ if best.solved.min(second.solved) < ENOUGH_SOLVED => {
            format!("but a test of that needs {ENOUGH_SOLVED} solved runs of each")
        }
        low if low > 1.0 => format!("a significant margin (95% interval {interval})"),
        _ => format!("which is not a significant margin (95% interval {interval})"),
    };
    format!(
        "The runner-up, {}, needed {} times as many, {verdict}.",
        quoted(second),
        fixed(ratio.value, 2)
    )
}

/// The rank test asks which is usually cheaper, and with a heavy tail that can differ from the margin.
fn tests(best: &CellSummary, second: &CellSummary, pair: &Comparison) -> String {
    let ranks = verdict(pair.cost_p_holm, &format!(", A12 = {}", fixed(pair.cost.a12, 2)));
    let is_reversed = pair.cost.a12 < 0.5 && pair.cost_p_holm < Comparison::ALPHA;
    let caveat = if is_reversed { " and favours the runner-up" } else { "" };
    let [rate, rival_rate] = [best, second].map(|cell| percent(cell.success.value));
    let success = if best.success.value == second.success.value {
        format!("Both solved {rate} of their runs")
    } else {
        format!(
            "They solved {rate} and {rival_rate} of their runs, a difference that {}",
            verdict(pair.success_p_holm, "")
        )
    };
    format!("Ranked run against run, the difference {ranks}{caveat}. {success}.")
}

fn verdict(p: f64, detail: &str) -> String {
    let not = if p < Comparison::ALPHA { "" } else { "not " };
    format!("is {not}significant (p {}{}{detail})", if p < 0.001 { "" } else { "= " }, p_value(p))
}

/// Which configuration took the least time for a solution, if different algorithms compete.
pub(crate) fn fastest(size: &SizeAnalysis) -> Option<String> {
    let timed = size.cells.iter().filter_map(|cell| Some((cell, cell.expected_seconds()?)));
    let (cell, seconds) =
        timed.min_by(|a, b| a.1.total_cmp(&b.1)).filter(|_| mixes_algorithms(&size.cells))?;
    Some(format!(
        "By the clock, {} was fastest, at {} ms for each solution.",
        quoted(cell),
        figure(1e3 * seconds)
    ))
}

pub(crate) fn mixes_algorithms<'a>(cells: impl IntoIterator<Item = &'a CellSummary>) -> bool {
    let mut names = cells.into_iter().map(|cell| cell.cell.configuration.algorithm_name());
    names.next().is_some_and(|first| names.any(|name| name != first))
}

fn quoted(cell: &CellSummary) -> String {
    format!("“{}”", cell.label())
}
