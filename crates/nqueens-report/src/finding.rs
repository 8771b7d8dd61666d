//! An experiment's result in words.

use nqueens_lab::{CellSummary, Comparison, SizeAnalysis};

use crate::number::{figure, fixed, p_value, percent};

/// Which configuration won on one size, by how much, and whether that is significant. The winner is
/// the one with the lowest expected running time, in evaluations.
pub fn finding(size: &SizeAnalysis) -> String {
    let at = format!("At n = {}", figure(size.n as f64));
    let best = &size.cells[size.ranking[0]];
    let name = quoted(best);
    if best.impossible {
        return format!("{at} there is no solution.");
    }
    if best.solved == 0 {
        let closest = best.mean_best_penalty.map_or_else(String::new, |penalty| {
            format!(" {name} came closest, with a mean best penalty of {}.", figure(penalty))
        });
        return format!("{at}, no run found a solution.{closest}");
    }
    let (cost, rate) = (best.expected_evaluations(), percent(best.success.value));
    let Some(pair) = size.against_best().first() else {
        return format!(
            "{at}, {name} solved {rate} of its runs, at {} evaluations for each solution.",
            figure(cost)
        );
    };
    let second = &size.cells[pair.cells[1]];
    let (rival, rival_cost) = (quoted(second), second.expected_evaluations());
    let margin = if second.solved == 0 {
        format!("{name} won: it alone found solutions, at {} evaluations for each", figure(cost))
    } else if rival_cost == cost {
        format!("{name} and {rival} tied, at {} evaluations for each solution", figure(cost))
    } else {
        format!(
            "{name} won, at {} evaluations for each solution. The runner-up, {rival}, needed {} times as many",
            figure(cost),
            fixed(rival_cost / cost, 2),
        )
    };
    // A heavy tail can give the lower expected cost to the one whose typical run is dearer.
    let is_reversed = pair.cost.a12 < 0.5 && pair.cost_p_holm < Comparison::ALPHA;
    let caveat =
        if is_reversed { ", but favours the runner-up, whose typical run is cheaper" } else { "" };
    let success = if best.success.value == second.success.value {
        format!("Both solved {rate} of their runs")
    } else {
        let rival_rate = percent(second.success.value);
        format!(
            "They solved {rate} and {rival_rate} of their runs, a difference that {}",
            verdict(pair.success_p_holm, "")
        )
    };
    let costs = verdict(pair.cost_p_holm, &format!(", A12 = {}", fixed(pair.cost.a12, 2)));
    format!("{at}, {margin}. The difference in cost {costs}{caveat}. {success}.")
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
    let mut names = cells.into_iter().map(|cell| cell.cell.configuration.algorithm().name());
    names.next().is_some_and(|first| names.any(|name| name != first))
}

fn quoted(cell: &CellSummary) -> String {
    format!("“{}”", cell.label())
}
