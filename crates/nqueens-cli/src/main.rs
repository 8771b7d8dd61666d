//! The `nqueens` command line: arguments, text, progress, signals and exit codes.
//!
//! It computes nothing. Each file in [`commands`] turns its arguments into a request of
//! `nqueens-toolkit`, and prints the result.

mod arguments;
mod commands;
mod exit;
mod failure;
#[cfg(target_os = "linux")]
mod huge_pages;
mod input;
mod interrupt;
mod meter;
mod output;
mod parameters;
mod stderr;
mod text;

use std::io;
use std::process::ExitCode;

use clap::{CommandFactory, Parser};
use nqueens_toolkit::{Error, ErrorKind};

use crate::arguments::Options;
use crate::commands::Command;
use crate::exit::Exit;

/// Solve, count and check N-Queens boards. With no command, it evolves eight queens.
#[derive(Parser)]
#[command(
    name = "nqueens",
    bin_name = "nqueens",
    version,
    max_term_width = 100,
    after_help = "\
Examples:
  nqueens solve 8 -a evolution --seed 1
  nqueens solve 1000000 --output million.txt
  nqueens count 16
  nqueens check '2 4 1 3'

Exit codes: 0 done, 1 a proven no, 2 bad input, 3 stopped without an answer, 130 interrupted"
)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    options: Options,
}

fn main() -> ExitCode {
    let exit = match Cli::try_parse() {
        Ok(cli) => {
            run(cli).unwrap_or_else(|error| failure::report(&error, command_name().as_deref()))
        }
        Err(error) => failure::report_usage(&error, command_name().as_deref()),
    };
    exit.into()
}

fn run(Cli { command, options }: Cli) -> Result<Exit, Error> {
    if options.verbose > 0 {
        start_logging(options.verbose);
    }
    if let Some(threads) = options.threads {
        start_threads(threads.into())?;
    }
    match command {
        Some(command) => command.run(&options, Cli::command),
        None => commands::demonstrate(&options),
    }
}

fn start_logging(verbosity: u8) {
    let level = if verbosity > 1 { tracing::Level::DEBUG } else { tracing::Level::INFO };
    tracing_subscriber::fmt()
        .with_max_level(level)
        .with_target(false)
        .with_timer(tracing_subscriber::fmt::time::uptime())
        .with_writer(io::stderr)
        .log_internal_errors(false)
        .init();
}

/// Sizes the global pool, on which the toolkit does all its parallel work.
fn start_threads(threads: usize) -> Result<(), Error> {
    rayon::ThreadPoolBuilder::new().num_threads(threads).build_global().map_err(|cause| {
        Error::new(ErrorKind::Unsupported, format!("cannot start {threads} threads: {cause}"))
    })
}

/// The first argument that names a command, which is known even if the others cannot be parsed.
fn command_name() -> Option<String> {
    let program = Cli::command();
    let command = std::env::args_os().skip(1).find_map(|word| program.find_subcommand(word))?;
    Some(command.get_name().to_owned())
}
