//! What `count --forecast` prints.

use std::fmt;
use std::io::{self, Write};
use std::time::Duration;

use nqueens_core::{Cancel, Shard};
use nqueens_count::{Counter, Estimate, Forecast, Sampling};

use crate::arguments::{Format, Options};
use crate::exit::Exit;
use crate::meter::Meter;
use crate::output::{Output, tell};
use crate::text::{Counted, Grouped, field};

/// A smaller sample's intervals are too narrow.
const SOUND_SAMPLE: u64 = 100;

/// It has no `total`, so that no script takes an estimate for a count.
#[derive(serde::Serialize)]
struct Json {
    n: usize,
    forecast: bool,
    seed: u64,
    backend: String,
    sampled: u64,
    units: u64,
    estimated_total: Estimate,
    estimated_core_hours: Estimate,
}

pub(super) fn run(
    counter: &Counter,
    sampling: Sampling,
    cancel: &Cancel,
    options: &Options,
    mut out: Output,
) -> anyhow::Result<Exit> {
    let meter = Meter::new(options, false);
    meter.spin("sampling");
    let forecast = counter.forecast(sampling, cancel)?;
    drop(meter);
    let written = match options.format {
        Format::Text => write_text(&mut out, counter, sampling.seed, &forecast),
        Format::Json => out.json_line(&Json {
            n: counter.size(),
            forecast: true,
            seed: sampling.seed,
            backend: counter.chosen_backend().to_string(),
            sampled: forecast.sampled,
            units: forecast.units,
            estimated_total: forecast.total,
            estimated_core_hours: forecast.core_seconds.scaled(1.0 / 3600.0),
        }),
    };
    out.conclude(written, Exit::Done)
}

fn write_text(
    out: &mut Output,
    counter: &Counter,
    seed: u64,
    forecast: &Forecast,
) -> io::Result<()> {
    let (sampled, units) = (Grouped(forecast.sampled), Counted(forecast.units, "unit"));
    writeln!(
        out,
        "Estimates for n = {}, not a count, from {sampled} of {units} of work.",
        counter.size()
    )?;
    let threads = rayon::current_num_threads();
    let mut line = |label, estimate: Estimate, show: fn(f64) -> String| {
        let [low, high] = estimate.interval.map(show);
        field(
            out,
            label,
            format_args!("about {} (95% interval {low} to {high})", show(estimate.estimate)),
        )
    };
    line("solutions", forecast.total, significant)?;
    line("core-hours", forecast.core_seconds.scaled(1.0 / 3600.0), significant)?;
    line("time", forecast.core_seconds.scaled(1.0 / threads as f64), |it| Roughly(it).to_string())?;
    field(out, "threads", threads)?;
    field(out, "backend", counter.chosen_backend())?;
    field(out, "seed", seed)?;
    if forecast.sampled < SOUND_SAMPLE.min(forecast.units) {
        writeln!(out, "The intervals of so small a sample are too narrow. Raise --time-limit.")?;
    }
    Ok(())
}

/// Says how long a count without a checkpoint will take.
pub(super) fn warn(counter: &Counter, shard: Shard, cancel: &Cancel) -> anyhow::Result<()> {
    let forecast = counter.forecast(Sampling::within(Duration::from_secs(1), 0), cancel)?;
    let threads = rayon::current_num_threads() as u64;
    tell(format_args!(
        "warning: this will take about {} on {}; add --checkpoint FILE so that it can resume",
        Roughly(forecast.core_seconds.estimate / (threads * shard.count()) as f64),
        Counted(threads, "thread")
    ));
    Ok(())
}

/// Three significant digits.
fn significant(value: f64) -> String {
    let rounded: f64 = format!("{value:.2e}").parse().unwrap_or(value);
    if value == 0.0 || (0.001..1e7).contains(&value) {
        rounded.to_string()
    } else {
        format!("{value:.2e}")
    }
}

/// Seconds, in the largest unit of which there are two.
struct Roughly(f64);

impl fmt::Display for Roughly {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let units =
            [(31_557_600.0, "years"), (86_400.0, "days"), (3_600.0, "hours"), (60.0, "minutes")];
        let (length, name) =
            units.into_iter().find(|unit| self.0 >= 2.0 * unit.0).unwrap_or((1.0, "seconds"));
        write!(f, "{:.1} {name}", self.0 / length)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn figures_are_rounded_for_people() {
        assert_eq!(
            [0.0, 92.0, 14_249.0, 0.012_34, 2.349e17].map(significant),
            ["0", "92", "14200", "0.0123", "2.35e17"]
        );
        assert_eq!(
            [90.0, 9_000.0, 1e9].map(|it| Roughly(it).to_string()),
            ["90.0 seconds", "2.5 hours", "31.7 years"]
        );
    }
}
