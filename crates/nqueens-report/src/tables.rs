//! The tables of an experiment. Only [`timings`] differs when it is repeated.

use nqueens_lab::{Analysis, CellSummary};

use crate::Align::{Left, Right};
use crate::Table;
use crate::number::{figure, fixed, p_value, percent, range};

/// Success and cost, for each configuration on each size.
pub fn summary(analysis: &Analysis) -> Table {
    let mut table = Table::new(
        "Success rates have Wilson 95% intervals. The mean, median and quartiles are of the evaluations of \
         solved runs only. ERT, the expected running time, is the evaluations of all runs for each solved run, \
         with a bootstrap 95% interval. MBF is the mean fitness of the runs' best boards.",
        [("n", Right), ("Configuration", Left)].into_iter().chain(
            [
                "Runs",
                "Solved",
                "95% CI",
                "Mean evals",
                "Median",
                "Quartiles",
                "ERT",
                "95% CI",
                "MBF",
            ]
            .map(|name| (name, Right)),
        ),
    );
    for cell in analysis.cells() {
        let success = [
            figure(cell.runs() as f64),
            percent(cell.success.value),
            range(cell.success.interval, percent),
        ];
        let costs = match cell.costs {
            Some(costs) => {
                let ([low, median, high], ert) = (costs.quartiles, costs.expected);
                [
                    figure(costs.mean),
                    figure(median),
                    range([low, high], figure),
                    figure(ert.value),
                    range(ert.interval, figure),
                ]
            }
            None => ["-", "-", "-", nothing_solved(cell), "-"].map(String::from),
        };
        let fitness =
            cell.mean_best_fitness().map_or_else(|| "-".to_owned(), |fitness| fixed(fitness, 2));
        table.push(identity(cell).into_iter().chain(success).chain(costs).chain([fitness]));
    }
    table
}

/// On each size that has a winner, the winner against each other configuration.
pub fn comparisons(analysis: &Analysis) -> Table {
    let mut table = Table::new(
        "The ratio has a bootstrap 95% interval. A12 is the chance that a run of the best needs fewer evaluations than a run of the other, with a tie \
         counted as a half. Rank p is from the Mann-Whitney U test, with unsolved runs ranked worst, and success \
         p from Fisher's exact test. Each has Holm's correction over all pairs on that size.",
        [("n", Right), ("Best", Left), ("Against", Left)]
            .into_iter()
            .chain(["ERT ratio", "95% CI", "A12", "Rank p", "Success p"].map(|name| (name, Right))),
    );
    for size in &analysis.sizes {
        for pair in size.against_best() {
            let [best, other] = pair.cells.map(|index| &size.cells[index]);
            let [ratio, interval] = match pair.ratio {
                Some(ratio) => [figure(ratio.value), range(ratio.interval, figure)],
                None if best.solved > 0 => [nothing_solved(other), "-"].map(String::from),
                None => continue,
            };
            let figures = [
                ratio,
                interval,
                fixed(pair.cost.a12, 2),
                p_value(pair.cost_p_holm),
                p_value(pair.success_p_holm),
            ];
            table.push(identity(best).into_iter().chain([other.label().to_owned()]).chain(figures));
        }
    }
    table
}

/// Wall-clock times, for each configuration on each size.
pub fn timings(analysis: &Analysis) -> Table {
    let mut table = Table::new(
        "Times in milliseconds, taken while other runs were using the other cores. The time for a solution is \
         that of all runs for each solved run.",
        [("n", Right), ("Configuration", Left), ("Median run", Right), ("For a solution", Right)],
    );
    for cell in analysis.cells() {
        let expected = cell
            .expected_seconds()
            .map_or_else(|| nothing_solved(cell).to_owned(), |time| figure(1e3 * time));
        table.push(identity(cell).into_iter().chain([figure(1e3 * cell.median_seconds), expected]));
    }
    table
}

fn identity(cell: &CellSummary) -> [String; 2] {
    [board(cell.cell.n, cell.cell.file.as_deref()), cell.label().to_owned()]
}

/// The size, with the problem's file if there is one.
pub(crate) fn board(n: usize, file: Option<&str>) -> String {
    file.into_iter().fold(figure(n as f64), |size, file| format!("{size} ({file})"))
}

pub(crate) fn nothing_solved(cell: &CellSummary) -> &'static str {
    if cell.impossible { "no solution" } else { "none solved" }
}
