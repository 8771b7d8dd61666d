use std::ffi::OsString;
use std::io::{self, Write};

use nqueens_core::{Board, Observer, Progress, Run, Status, Step};
use nqueens_formats::Grid;
use nqueens_solve::{Algorithm, Batch, Finished, Record, Summary, parse};

use crate::arguments::{self, Format, Options};
use crate::constraints::Constraints;
use crate::exit::Exit;
use crate::input::ReadingFlags;
use crate::meter::Meter;
use crate::output::{Output, tell};
use crate::watch::{BatchMeter, Both};
use crate::{input, interrupt};

const ALGORITHM: &str = "hill-climb-free";
const RULE: &str = "====================";

#[derive(clap::Args)]
#[command(
    allow_negative_numbers = true,
    after_help = "\
Examples:
  nqueens climb
  nqueens climb -q --numrun=1000 --seed 1
  nqueens climb --start board.txt
  nqueens climb --start '[1, 1, 2, 3]' --base 0 --by column"
)]
pub(crate) struct Climb {
    /// Print only the summary
    #[arg(long, short)]
    quiet: bool,
    /// The number of random boards to climb from
    #[arg(long, value_name = "R", default_value = "1", value_parser = parse::at_least_one)]
    numrun: u64,
    /// The same seed gives the same result [default: drawn and reported on stderr]
    #[arg(long, value_parser = parse::whole_number)]
    seed: Option<u64>,
    /// The size of the board [default: the start board's, or 8]
    #[arg(long, value_name = "N", value_parser = parse::size)]
    size: Option<usize>,
    /// Start from this board: a file, - for stdin, or the board itself
    #[arg(long, value_name = "BOARD")]
    start: Option<OsString>,
    #[command(flatten)]
    reading: ReadingFlags,
}

impl Climb {
    pub(super) fn run(self, options: &Options) -> anyhow::Result<Exit> {
        let solver = Algorithm::named(ALGORITHM)?.configure([])?;
        let (problem, start) = input::problem_and_start(
            self.size,
            &Constraints::none(self.reading),
            self.start.as_deref(),
            options,
        )?;
        solver.check(&problem, start.as_ref())?;
        let batch = Batch::new(arguments::seed_or_drawn(self.seed)?, self.numrun);
        let cancel = interrupt::watch()?;
        let mut out = Output::open(options)?;
        if self.seed.is_none() {
            tell(format_args!("seed {}", batch.seed));
        }

        let is_json = options.format == Format::Json;
        let shows_moves = !self.quiet && !is_json;
        let meter = BatchMeter::new(
            Meter::new(options, (shows_moves || is_json) && out.is_terminal()),
            batch,
        );
        let mut summary = Summary::default();
        batch.run(
            |seed| {
                let mut recorder = Recorder::default();
                let mut both =
                    Both { events: meter.observer(), steps: shows_moves.then_some(&mut recorder) };
                let run = Run::new(seed).start_from(&start).cancel_on(cancel).observe(&mut both);
                Ok((solver.attempt(&problem, run)?, recorder.0))
            },
            |run| {
                summary.add(&run.outcome);
                meter.count_run();
                if is_json {
                    out.json_line(&Record::new(&problem, ALGORITHM, run.seed, &run.outcome))?;
                } else if shows_moves {
                    write_moves(&mut out, problem.size(), &run)?;
                }
                anyhow::Ok(out.end_item()?)
            },
        )?;
        drop(meter);
        if !is_json {
            write_summary(&mut out, &summary)?;
        }
        out.conclude(Ok(()), Exit::done_if(summary.runs() == batch.runs))
    }
}

#[derive(Default)]
struct Recorder(Vec<Step>);

impl Observer for Recorder {
    fn step(&mut self, step: &Step, _: &Progress) {
        self.0.push(step.clone());
    }
}

fn write_moves(out: &mut Output, n: usize, run: &Finished<Vec<Step>>) -> anyhow::Result<()> {
    writeln!(out, "{RULE}\nBOARD {}\n{RULE}", run.index)?;
    let mut queens = Vec::new();
    for step in &run.extra {
        match *step {
            Step::Began(ref board) => queens = board.squares().collect(),
            Step::Moved { from, to, penalty } => {
                queens.retain(|&queen| queen != from);
                queens.push(to);
                let board = Board::from_squares(n, queens.iter().copied())?;
                writeln!(out, "Board Violations {penalty}\n{}", Grid::new(&board).empty('0'))?;
            }
            _ => {}
        }
    }
    let ending = match run.outcome.status() {
        Status::Solved => "SOLUTION FOUND",
        Status::Interrupted => "INTERRUPTED",
        _ => "NO SOLUTION FOUND",
    };
    Ok(writeln!(out, "{ending}")?)
}

fn write_summary(out: &mut Output, summary: &Summary) -> io::Result<()> {
    let [rate, steps] = [summary.success_rate(), summary.mean_iterations()]
        .map(|mean| python_float(mean.unwrap_or(0.0)));
    writeln!(out, "Total Runs: {}", summary.runs())?;
    writeln!(out, "Total Success: {}", summary.solved())?;
    writeln!(out, "Success Percentage: {rate}")?;
    writeln!(out, "Average number of steps: {steps}")
}

/// At most 12 significant digits and always a decimal point, as Python 2 prints a float.
fn python_float(value: f64) -> String {
    let rounded: f64 = format!("{value:.11e}").parse().expect("a printed float parses");
    if rounded.fract() == 0.0 { format!("{rounded:.1}") } else { rounded.to_string() }
}

#[cfg(test)]
mod tests {
    use super::python_float;

    #[test]
    fn floats_have_twelve_digits_at_most_and_always_a_point() {
        let printed = [0.0, 4.0, 0.175, 11.0 / 3.0, 1.0 / 30.0, 0.00001].map(python_float);
        assert_eq!(printed, ["0.0", "4.0", "0.175", "3.66666666667", "0.0333333333333", "0.00001"]);
    }
}
