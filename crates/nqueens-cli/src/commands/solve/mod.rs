use std::ffi::OsString;
use std::path::Path;
use std::time::{Duration, Instant};

use anyhow::ensure;
use nqueens_core::{
    Board, Budget, Cancel, Limit, Observer, Outcome, Problem, Run, SolveError, Solver,
};
use nqueens_formats::write_npy;
use nqueens_replay::About;
use nqueens_solve::{Algorithm, Batch, Record, Summary, parse};

use super::solve_text;
use crate::arguments::{self, Format, Options};
use crate::constraints::Constraints;
use crate::exit::Exit;
use crate::meter::Meter;
use crate::output::{Output, tell};
use crate::parameters::Parameters;
use crate::side_files::{SideFiles, SidePaths};
use crate::watch::{BatchMeter, Both, Watch};
use crate::{input, interrupt, memory, text};

#[derive(Default, clap::Args)]
#[command(
    allow_negative_numbers = true,
    after_help = "\
Examples:
  nqueens solve 1000000 --no-board
  nqueens solve 100000000 --output board.npy
  nqueens solve 8 -a evolution --population 50 --seed 1 -v
  nqueens solve 32 -a evolution --crossover pmx --trace trace.csv
  nqueens solve 8 -a backtrack --replay run.html
  nqueens solve 8 -a hill-climb --sideways 100 --runs 1000
  nqueens solve 8 --queen d4 --block a2
  nqueens solve -a descent --start '1 3 5 2 6 4 7 8'"
)]
pub(crate) struct Solve {
    /// The size of the board [default: the start board's, or 8]
    #[arg(value_parser = parse::size)]
    n: Option<usize>,
    /// The method; `nqueens algorithms` lists them
    #[arg(long, short, value_name = "NAME", default_value = "auto")]
    algorithm: String,
    /// The same seed gives the same result [default: drawn and reported]
    #[arg(long, value_parser = parse::whole_number)]
    seed: Option<u64>,
    /// Make this many runs: a summary in text, a line each in JSON
    #[arg(long, value_name = "R", value_parser = parse::at_least_one)]
    runs: Option<u64>,
    /// Stop a run after exactly this many evaluations [default: the algorithm's own]
    #[arg(long, value_name = "E", value_parser = parse::evaluations)]
    max_evaluations: Option<Limit>,
    /// Stop a run after this long, such as 500ms or 10s
    #[arg(long, value_name = "TIME", allow_hyphen_values = true, value_parser = parse::duration)]
    time_limit: Option<Duration>,
    /// Start from this board: a file, - for stdin, or the board itself
    #[arg(long, value_name = "BOARD")]
    start: Option<OsString>,
    #[command(flatten)]
    side_paths: SidePaths,
    /// Leave the board out of the output
    #[arg(long)]
    no_board: bool,
    #[command(flatten)]
    constraints: Constraints,
    #[command(flatten)]
    parameters: Parameters,
}

/// A request that has been checked, and can be run from any seed.
pub(super) struct Job {
    pub(super) algorithm: &'static str,
    pub(super) problem: Problem,
    pub(super) shows_board: bool,
    solver: Box<dyn Solver>,
    start: Option<Board>,
    budget: Budget,
    cancel: &'static Cancel,
}

struct Outputs {
    out: Output,
    side_files: SideFiles,
    npy: Option<Output>,
}

impl Solve {
    pub(super) fn with_algorithm(name: &str) -> Self {
        Self { algorithm: name.to_owned(), ..Self::default() }
    }

    pub(super) fn run(self, options: &Options) -> anyhow::Result<Exit> {
        let algorithm = Algorithm::named(&self.algorithm)?;
        let solver = algorithm.configure(self.parameters.settings())?;
        let (problem, start) =
            input::problem_and_start(self.n, &self.constraints, self.start.as_deref(), options)?;
        solver.check(&problem, start.as_ref())?;
        let (seed, cancel) = (arguments::seed_or_drawn(self.seed)?, interrupt::watch()?);
        let at_once = self.runs.map_or(1, |runs| runs.min(rayon::current_num_threads() as u64));
        memory::require(algorithm.name(), at_once * solver.memory(&problem))?;
        let outputs = self.open(&problem, options)?;
        for idle in algorithm.idle(self.parameters.settings())? {
            tell(format_args!("warning: {idle}"));
        }
        let is_json = options.format == Format::Json;
        let job = Job {
            algorithm: algorithm.name(),
            shows_board: !self.no_board
                && outputs.npy.is_none()
                && (!is_json || text::json_has_room(&outputs.out, problem.size())),
            problem,
            solver,
            start,
            budget: Budget::new(self.max_evaluations, self.time_limit),
            cancel,
        };
        tracing::info!(n = job.problem.size(), algorithm = job.algorithm, seed, "solving");
        match self.runs {
            None => {
                let settings = algorithm.values(self.parameters.settings())?;
                job.once(
                    seed,
                    &About::new(job.algorithm, seed).settings(settings),
                    options,
                    outputs,
                )
            }
            Some(runs) => job.many(Batch::new(seed, runs), options, outputs.out),
        }
    }

    /// A NumPy file can hold only the board, so the rest of the result then goes to stdout.
    fn open(&self, problem: &Problem, options: &Options) -> anyhow::Result<Outputs> {
        let is_npy = options.output_ends_in("npy");
        ensure!(
            !is_npy || self.runs.is_none() && !self.no_board,
            "a .npy file holds one board, so it does not go with --runs or --no-board"
        );
        let files = [
            ("the problem", self.constraints.file()),
            ("the start board", self.start.as_deref().map(Path::new)),
            ("the output", options.output.as_deref()),
        ];
        let side_files = self.side_paths.open(problem, files)?;
        let out = Output::open(options)?;
        let (out, npy) = if is_npy { (Output::stdout(), Some(out)) } else { (out, None) };
        Ok(Outputs { out, side_files, npy })
    }
}

impl Job {
    fn solve(&self, seed: u64, observer: &mut dyn Observer) -> Result<Outcome, SolveError> {
        let run = Run::new(seed).budget(self.budget).start_from(&self.start);
        self.solver.solve(&self.problem, run.cancel_on(self.cancel).observe(observer))
    }

    fn record<'a>(&self, seed: u64, outcome: &'a Outcome) -> Record<'a> {
        let record = Record::new(&self.problem, self.algorithm, seed, outcome);
        if self.shows_board { record } else { record.without_board() }
    }

    fn once(
        &self,
        seed: u64,
        about: &About<'_>,
        options: &Options,
        Outputs { mut out, mut side_files, npy }: Outputs,
    ) -> anyhow::Result<Exit> {
        let limit =
            match self.budget.evaluations.unwrap_or(self.solver.profile().default_evaluations) {
                Limit::AtMost(limit) => Some(limit),
                Limit::Unlimited => None,
            };
        let steps = side_files.wants_steps().then_some(&mut side_files);
        let watch = Watch::new(Meter::new(options, false), limit);
        let outcome = self.solve(seed, &mut Both { events: watch, steps })?;
        let recorded = side_files.finish(&outcome, about);
        log_ending(seed, &outcome);
        let saved = npy.map(|file| save_npy(file, &outcome)).transpose();
        let written = match options.format {
            Format::Text => solve_text::run(&mut out, self, seed, &outcome),
            Format::Json => out.json_line(&self.record(seed, &outcome)),
        };
        // The result is printed even if a side file could not be written.
        let exit = out.conclude(written, outcome.status().into())?;
        recorded.and(saved).map(|_| exit)
    }

    fn many(&self, batch: Batch, options: &Options, mut out: Output) -> anyhow::Result<Exit> {
        let began = Instant::now();
        let streams = options.format == Format::Json;
        let meter = BatchMeter::new(Meter::new(options, streams && out.is_terminal()), batch);
        let mut summary = Summary::default();
        batch.run(
            |seed| Ok((self.solve(seed, &mut meter.observer())?, ())),
            |run| {
                log_ending(run.seed, &run.outcome);
                summary.add(&run.outcome);
                meter.count_run();
                if streams {
                    out.json_line(&self.record(run.seed, &run.outcome))?;
                    out.end_item()?;
                }
                anyhow::Ok(())
            },
        )?;
        drop(meter);
        if !streams {
            solve_text::summary(&mut out, self, batch, &summary, began.elapsed())?;
        }
        out.conclude(Ok(()), Exit::done_if(summary.runs() == batch.runs))
    }
}

fn save_npy(mut file: Output, outcome: &Outcome) -> anyhow::Result<()> {
    if let Some((board, _)) = outcome.best().filter(|(board, _)| board.is_one_per_row()) {
        let written = write_npy(board, &mut file);
        file.conclude(written, outcome.status().into())?;
    } else {
        tell(format_args!("There is no board with one queen a row, so no .npy file was written."));
    }
    Ok(())
}

fn log_ending(seed: u64, outcome: &Outcome) {
    let (penalty, evaluations) =
        (outcome.best().map(|(_, penalty)| penalty), outcome.counters.evaluations);
    tracing::info!(seed, penalty, evaluations, "{}", outcome.status());
}
