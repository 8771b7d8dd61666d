//! The options that every command takes, and the parsers for values.

use std::path::PathBuf;
use std::time::Duration;

use anyhow::Context;
use nqueens_core::{Limit, seed};
use rand::TryRng;

const MAX_THREADS: i64 = 1024;

#[derive(clap::Args)]
#[command(next_help_heading = "Options for every command")]
pub(crate) struct Options {
    /// Text for people, or JSON with one value a line
    #[arg(long, global = true, value_enum, default_value = "text")]
    pub(crate) format: Format,
    /// Threads to use; results do not depend on it [default: all cores]
    #[arg(long, global = true, value_name = "T", allow_negative_numbers = true)]
    #[arg(value_parser = clap::value_parser!(u16).range(1..=MAX_THREADS))]
    pub(crate) threads: Option<u16>,
    /// Write the result to a file, replacing it only once the result is whole
    #[arg(long, short, global = true, value_name = "FILE")]
    pub(crate) output: Option<PathBuf>,
    /// Log progress to stderr; twice for every improvement
    #[arg(long, short, global = true, action = clap::ArgAction::Count)]
    pub(crate) verbose: u8,
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub(crate) enum Format {
    Text,
    Json,
}

/// A whole number, which may be written as `1000000`, `1_000_000` or `1e6`.
pub(crate) fn whole_number(text: &str) -> Result<u64, String> {
    let plain = text.replace('_', "");
    let (digits, zeros) = plain.split_once(['e', 'E']).unwrap_or((&plain, "0"));
    if [digits, zeros]
        .iter()
        .any(|part| part.is_empty() || !part.bytes().all(|byte| byte.is_ascii_digit()))
    {
        return Err("expected a whole number".to_owned());
    }
    let value =
        || digits.parse::<u64>().ok()?.checked_mul(10_u64.checked_pow(zeros.parse().ok()?)?);
    value().ok_or_else(|| "the number is too large".to_owned())
}

pub(crate) fn at_least_one(text: &str) -> Result<u64, String> {
    whole_number(text).and_then(|number| {
        if number > 0 { Ok(number) } else { Err("it must be at least 1".to_owned()) }
    })
}

/// A board size. Whatever takes it checks it against its own limit.
pub(crate) fn size(text: &str) -> Result<usize, String> {
    whole_number(text).map(|number| number.try_into().unwrap_or(usize::MAX))
}

pub(crate) fn evaluations(text: &str) -> Result<Limit, String> {
    match text.parse() {
        Ok(Limit::Unlimited) => Ok(Limit::Unlimited),
        _ => at_least_one(text)
            .map(Limit::AtMost)
            .map_err(|cause| format!("{cause}, or 'unlimited'")),
    }
}

/// A span of time such as `10s` or `1m 30s`. A bare number is seconds.
pub(crate) fn duration(text: &str) -> Result<Duration, String> {
    let parsed = match text.parse() {
        Ok(seconds) => Duration::try_from_secs_f64(seconds).ok(),
        Err(_) => humantime::parse_duration(text).ok(),
    };
    parsed
        .filter(|time| !time.is_zero())
        .ok_or_else(|| "expected a time above zero, such as 500ms, 10s or 2h".to_owned())
}

/// The seed given, or else a fresh one.
pub(crate) fn seed_or_drawn(given: Option<u64>) -> anyhow::Result<u64> {
    let draw = || rand::rngs::SysRng.try_next_u64().map(|bits| bits % seed::BOUND);
    given.map_or_else(draw, Ok).context("cannot draw a seed; give one with --seed")
}
