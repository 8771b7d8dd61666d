//! The options that every command takes.

use std::path::{Path, PathBuf};

use anyhow::Context;
use nqueens_core::seed;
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

impl Options {
    pub(crate) fn wants_svg(&self) -> bool {
        self.output_ends_in("svg")
    }

    pub(crate) fn output_ends_in(&self, extension: &str) -> bool {
        let actual = self.output.as_deref().and_then(Path::extension);
        actual.is_some_and(|actual| actual.eq_ignore_ascii_case(extension))
    }
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub(crate) enum Format {
    Text,
    Json,
}

/// The seed given, or else a fresh one.
pub(crate) fn seed_or_drawn(given: Option<u64>) -> anyhow::Result<u64> {
    let draw = || rand::rngs::SysRng.try_next_u64().map(|bits| bits % seed::BOUND);
    given.map_or_else(draw, Ok).context("cannot draw a seed; give one with --seed")
}
