//! Exit codes, and the one line that explains a failure.

use std::io;
use std::process::ExitCode;

use clap::CommandFactory;
use nqueens_core::Status;
use nqueens_count::CountError;
use nqueens_jobs::JobError;

use crate::output::tell;
use crate::{Cli, advice, interrupt};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Exit {
    Done = 0,
    ProvenNo = 1,
    BadInput = 2,
    NoAnswer = 3,
    Interrupted = 130,
}

impl Exit {
    /// For work that ends early only when it is interrupted.
    pub(crate) fn done_if(finished: bool) -> Self {
        if finished { Self::Done } else { Self::Interrupted }
    }
}

impl From<Status> for Exit {
    fn from(status: Status) -> Self {
        match status {
            Status::Solved => Self::Done,
            Status::Impossible => Self::ProvenNo,
            Status::Stuck | Status::Budget => Self::NoAnswer,
            Status::Interrupted => Self::Interrupted,
        }
    }
}

impl From<Exit> for ExitCode {
    fn from(exit: Exit) -> Self {
        Self::from(exit as u8)
    }
}

pub(crate) fn for_error(error: &anyhow::Error) -> Exit {
    let mut io_errors = error.chain().filter_map(|cause| cause.downcast_ref::<io::Error>());
    if io_errors.any(|error| error.kind() == io::ErrorKind::BrokenPipe) {
        // Ctrl-C reaches a whole pipeline, and the reader may be the first to go.
        return Exit::done_if(!interrupt::was_asked());
    }
    if let Some(CountError::Interrupted) = error.downcast_ref().or(count_error_in_job(error)) {
        tell(format_args!("Interrupted."));
        return Exit::Interrupted;
    }
    tell(format_args!("error: {}", advice::explain(error, command_name().as_deref())));
    Exit::BadInput
}

/// The first argument that names a command, which is known even if the others cannot be parsed.
fn command_name() -> Option<String> {
    let program = Cli::command();
    let command = std::env::args_os().skip(1).find_map(|word| program.find_subcommand(word))?;
    Some(command.get_name().to_owned())
}

fn count_error_in_job(error: &anyhow::Error) -> Option<&CountError> {
    if let JobError::Count(error) = error.downcast_ref()? { Some(error) } else { None }
}

/// Prints help as it is, and a usage error as one line.
pub(crate) fn for_usage(error: &clap::Error) -> Exit {
    if !error.use_stderr() {
        return error.print().map_or_else(|error| for_error(&error.into()), |()| Exit::Done);
    }
    tell(format_args!("{}", advice::explain_usage(error, command_name().as_deref())));
    Exit::BadInput
}
