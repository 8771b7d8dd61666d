use std::io::{self, Write};
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::ensure;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use nqueens_core::{Cancel, Shard};
use nqueens_count::{Backend, Counter, PartialCount, Sampling};
use nqueens_jobs::{Checkpoint, CountFile};
use nqueens_solve::parse;
use strum::VariantNames;

use super::forecast;
use crate::arguments::{self, Format, Options};
use crate::constraints::{self, Constraints};
use crate::exit::Exit;
use crate::meter::Meter;
use crate::output::{Output, tell};
use crate::text::Grouped;
use crate::{interrupt, memory, target};

/// From this size a count takes long enough to deserve a checkpoint.
const LONG_FROM: usize = 22;
/// Each of a forecast's flags names these, because clap waives a requirement that has a conflict.
const NOT_FOR_FORECASTS: [&str; 4] = ["checkpoint", "checkpoint_interval", "shard", "unique"];

#[derive(clap::Args)]
#[command(
    allow_negative_numbers = true,
    after_help = "\
Examples:
  nqueens count 16
  nqueens count 12 --unique --format json
  nqueens count 8 --queen d4
  nqueens count 24 --forecast
  nqueens count 21 --checkpoint 21.json
  nqueens count 18 --shard 1/4 --output shard-1.json"
)]
pub(crate) struct Count {
    /// The size of the board
    #[arg(value_parser = parse::size)]
    n: Option<usize>,
    /// Count solutions that differ only by turning or reflecting the board as one
    #[arg(long)]
    unique: bool,
    /// The code that counts; all give the same answer
    #[arg(long, default_value = "auto", value_parser = backend_by_name())]
    backend: Backend,
    /// Keep the progress in this file; the same command resumes from it
    #[arg(long, value_name = "FILE")]
    checkpoint: Option<PathBuf>,
    /// How often to save the checkpoint
    #[arg(long, value_name = "TIME", default_value = "30s", requires = "checkpoint")]
    #[arg(allow_hyphen_values = true, value_parser = parse::duration)]
    checkpoint_interval: Duration,
    /// Do share I of K, from 1, and write a result for `nqueens merge`
    #[arg(long, value_name = "I/K")]
    shard: Option<Shard>,
    /// Do not count: estimate the total and its cost from a random sample of the work
    #[arg(long, conflicts_with_all = NOT_FOR_FORECASTS)]
    forecast: bool,
    /// How long a forecast may take [default: 10s]
    #[arg(long, value_name = "TIME", requires = "forecast", conflicts_with_all = NOT_FOR_FORECASTS)]
    #[arg(allow_hyphen_values = true, value_parser = parse::duration)]
    time_limit: Option<Duration>,
    /// Forecast from this many units of work instead, so that a seed repeats its estimate
    #[arg(long, value_name = "K", requires = "forecast", conflicts_with = "time_limit")]
    #[arg(conflicts_with_all = NOT_FOR_FORECASTS, value_parser = parse::at_least_one)]
    samples: Option<u64>,
    /// Chooses a forecast's sample [default: drawn and reported]
    #[arg(long, requires = "forecast", conflicts_with_all = NOT_FOR_FORECASTS)]
    #[arg(value_parser = parse::whole_number)]
    seed: Option<u64>,
    #[command(flatten)]
    constraints: Constraints,
}

fn backend_by_name() -> impl TypedValueParser<Value = Backend> {
    PossibleValuesParser::new(Backend::VARIANTS).try_map(|name| name.parse())
}

impl Count {
    pub(super) fn run(self, options: &Options) -> anyhow::Result<Exit> {
        let problem = self.constraints.problem(self.n, None, options)?;
        constraints::check_unique(&problem, self.unique)?;
        let counter = Counter::for_problem(&problem)?.backend(self.backend)?.unique(self.unique);
        let cancel = interrupt::watch()?;
        memory::require("count", counter.memory(rayon::current_num_threads()))?;
        let mut out = Output::open(options)?;
        if self.forecast {
            return forecast::run(&counter, self.sampling()?, cancel, options, out);
        }
        let progress = self.advance(&counter, cancel, options)?;
        if !progress.is_finished() {
            let (done, units) = (Grouped(progress.units_done()), Grouped(progress.units()));
            let outlook = if self.checkpoint.is_some() {
                "The same command resumes."
            } else {
                "There is no total."
            };
            tell(format_args!("Interrupted after {done} of {units} units of work. {outlook}"));
            return Ok(Exit::Interrupted);
        }
        let written = if self.shard.is_some() {
            out.write_all(CountFile::new(progress, self.unique).to_text().as_bytes())
        } else {
            write_count(
                &mut out,
                options.format,
                counter.size(),
                counter.total(&[progress], cancel)?,
            )
        };
        out.conclude(written, Exit::Done)
    }

    fn sampling(&self) -> anyhow::Result<Sampling> {
        let seed = arguments::seed_or_drawn(self.seed)?;
        Ok(match self.samples {
            Some(units) => Sampling::of(units, seed),
            None => Sampling::within(self.time_limit.unwrap_or(Duration::from_secs(10)), seed),
        })
    }

    fn advance(
        &self,
        counter: &Counter,
        cancel: &Cancel,
        options: &Options,
    ) -> anyhow::Result<PartialCount> {
        let shard = self.shard.unwrap_or(Shard::WHOLE);
        if let Some(path) = &self.checkpoint {
            ensure!(*path != Path::new("-"), "a checkpoint must be a file");
            target::ensure_apart(
                ("the checkpoint", path),
                ("--output", options.output.as_deref()),
            )?;
            let mut checkpoint = Checkpoint::open(path, counter, shard)?;
            let start = checkpoint.progress();
            if start.units_done() > 0 && !start.is_finished() {
                let (done, units) = (Grouped(start.units_done()), Grouped(start.units()));
                tell(format_args!("Resuming after {done} of {units} units of work."));
            }
            let watch = watcher(counter, start, options);
            checkpoint.advance(self.checkpoint_interval, cancel, watch)?;
            return Ok(checkpoint.progress().clone());
        }
        if counter.size() >= LONG_FROM && counter.chosen_backend() != Backend::Plain {
            forecast::warn(counter, shard, cancel)?;
        } else if counter.size() >= LONG_FROM && self.backend == Backend::Plain {
            tell(format_args!(
                "warning: the plain back end needs days at n = {LONG_FROM}, \
                 and ten times more for each size above"
            ));
        }
        let mut progress = counter.start(shard);
        let watch = watcher(counter, &progress, options);
        counter.advance(&mut progress, cancel, move |progress| {
            watch(progress);
            ControlFlow::Continue(())
        })?;
        Ok(progress)
    }
}

/// Shows the progress from `start` on, in a bar or in the log.
fn watcher(
    counter: &Counter,
    start: &PartialCount,
    options: &Options,
) -> impl Fn(&PartialCount) + use<> {
    let (backend, threads) = (counter.chosen_backend(), rayon::current_num_threads());
    tracing::info!(n = counter.size(), %backend, threads, done = start.units_done(), "counting");
    let meter = Meter::new(options, false).resuming_from(start.units_done());
    move |progress| {
        let (done, units) = (progress.units_done(), progress.units());
        meter.show(done, Some(units), || format!("{} of {} units", Grouped(done), Grouped(units)));
        if done.is_multiple_of(units.div_ceil(20)) {
            tracing::info!(done, units, "counting");
        }
    }
}

pub(super) fn write_count(
    out: &mut Output,
    format: Format,
    n: usize,
    count: nqueens_count::Count,
) -> io::Result<()> {
    /// Counts are strings because they outgrow a double.
    #[derive(serde::Serialize)]
    struct Json {
        n: usize,
        total: String,
        #[serde(skip_serializing_if = "Option::is_none")]
        unique: Option<String>,
    }

    match format {
        Format::Text => writeln!(out, "{}", count.unique.unwrap_or(count.total)),
        Format::Json => {
            let unique = count.unique.map(|unique| unique.to_string());
            out.json_line(&Json { n, total: count.total.to_string(), unique })
        }
    }
}
