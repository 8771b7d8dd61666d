use std::io::Write;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use nqueens_count::{Backend, Counter};
use nqueens_solve::parse;
use strum::VariantNames;

use crate::arguments::{Format, Options};
use crate::exit::Exit;
use crate::interrupt;
use crate::meter::Meter;
use crate::output::{Output, tell};

#[derive(clap::Args)]
#[command(
    allow_negative_numbers = true,
    after_help = "\
Examples:
  nqueens count 16
  nqueens count 12 --unique --format json"
)]
pub(crate) struct Count {
    /// The size of the board
    #[arg(value_parser = parse::size)]
    n: usize,
    /// Count solutions that differ only by turning or reflecting the board as one
    #[arg(long)]
    unique: bool,
    /// The code that counts; all give the same answer
    #[arg(long, default_value = "auto")]
    #[arg(value_parser = PossibleValuesParser::new(Backend::VARIANTS).try_map(|name| name.parse::<Backend>()))]
    backend: Backend,
}

/// Counts are strings because they outgrow a double.
#[derive(serde::Serialize)]
struct Json {
    n: usize,
    total: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    unique: Option<String>,
}

impl Count {
    pub(super) fn run(self, options: &Options) -> anyhow::Result<Exit> {
        let counter = Counter::new(self.n)?.backend(self.backend)?.unique(self.unique);
        let cancel = interrupt::watch()?;
        let mut out = Output::open(options)?;
        let (backend, threads) = (counter.chosen_backend(), rayon::current_num_threads());
        tracing::info!(n = self.n, %backend, threads, "counting");

        let meter = Meter::new(options, false);
        let result = counter.count_watched(cancel, move |done| {
            meter.show(done.units_done, Some(done.units), String::new);
            if done.units_done.is_multiple_of(done.units.div_ceil(20)) {
                tracing::info!(done.units_done, done.units, "counting");
            }
        });
        let count = match result {
            Ok(count) => count,
            Err(partial) => {
                tell(format_args!("Interrupted: {partial}, so there is no total."));
                return Ok(Exit::Interrupted);
            }
        };
        match options.format {
            Format::Text => writeln!(out, "{}", count.unique.unwrap_or(count.total))?,
            Format::Json => {
                let unique = count.unique.map(|unique| unique.to_string());
                out.json_line(&Json { n: self.n, total: count.total.to_string(), unique })?;
            }
        }
        out.conclude(Ok(()), Exit::Done)
    }
}
