//! The `nqueens` command line: arguments, signals, progress and exit codes.

mod advice;
mod arguments;
mod commands;
mod constraints;
mod exit;
#[cfg(target_os = "linux")]
mod huge_pages;
mod input;
mod interrupt;
mod memory;
mod meter;
mod output;
mod parameters;
mod side_files;
mod target;
mod text;
mod trace;
mod watch;

use std::io;
use std::process::ExitCode;

use anyhow::Context;
use clap::Parser;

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
        Ok(cli) => run(cli).unwrap_or_else(|error| exit::for_error(&error)),
        Err(error) => exit::for_usage(&error),
    };
    exit.into()
}

fn run(Cli { command, options }: Cli) -> anyhow::Result<Exit> {
    if options.verbose > 0 {
        let level = if options.verbose > 1 { tracing::Level::DEBUG } else { tracing::Level::INFO };
        tracing_subscriber::fmt()
            .with_max_level(level)
            .with_target(false)
            .with_timer(tracing_subscriber::fmt::time::uptime())
            .with_writer(io::stderr)
            .log_internal_errors(false)
            .init();
    }
    if let Some(threads) = options.threads {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads.into());
        pool.build_global().with_context(|| format!("cannot start {threads} threads"))?;
    }
    match command {
        Some(command) => command.run(&options),
        None => commands::demonstrate(&options),
    }
}
