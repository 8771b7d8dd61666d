//! What to do about an error.
//!
//! A message that knows what to do says so itself, after a semicolon. The others come from
//! libraries that know nothing of commands and flags, and get their advice here.

use std::io::{self, ErrorKind};

use nqueens_core::{SizeError, SolveError};
use nqueens_count::CountError;
use nqueens_jobs::JobError;
use nqueens_lab::FolderError;
use nqueens_solve::ConfigError;

pub(crate) const NEED_LESS_MEMORY: &str = "choose a smaller board, or fewer --threads";
const REDO_SHARDS: &str = "give each finished shard of one job, once";

/// The error as one line that ends with what to do. `command` is its name, if one was given.
pub(crate) fn explain(error: &anyhow::Error, command: Option<&str>) -> String {
    let message = format!("{error:#}");
    if message.contains("; ") {
        return message;
    }
    let known = error.chain().find_map(|cause| for_cause(cause, command));
    format!("{message}; {}", known.map_or_else(|| see_help(command), str::to_owned))
}

/// The same for arguments that do not parse.
pub(crate) fn explain_usage(error: &clap::Error, command: Option<&str>) -> String {
    let rendered = error.render().to_string();
    let is_cause = |part: &&str| !part.starts_with("Usage:") && !part.starts_with("For more");
    let one_line = |part: &str| part.split_whitespace().collect::<Vec<&str>>().join(" ");
    let parts = rendered.split("\n\n").take_while(is_cause).map(one_line);
    // A mistyped flag is far likelier than a value that starts with dashes.
    let mut parts: Vec<String> = parts.filter(|part| !part.starts_with("tip: to pass")).collect();
    let is_loose_entry = error.kind() == clap::error::ErrorKind::UnknownArgument
        && matches!(command, Some("check" | "draw" | "convert"))
        && parts.first().is_some_and(|cause| !cause.contains("'-"));
    parts.push(if is_loose_entry {
        "put the board in quotes".to_owned()
    } else {
        see_help(command)
    });
    parts.join("; ")
}

fn see_help(command: Option<&str>) -> String {
    format!("see `nqueens {}--help`", command.map(|name| format!("{name} ")).unwrap_or_default())
}

fn for_cause(
    cause: &(dyn std::error::Error + 'static),
    command: Option<&str>,
) -> Option<&'static str> {
    if let Some(error) = cause.downcast_ref::<io::Error>() {
        return for_io(error.kind());
    } else if cause.is::<ConfigError>() {
        return Some("see `nqueens algorithms`");
    } else if let Some(error) = cause.downcast_ref::<SolveError>() {
        return Some(match error {
            SolveError::Memory { .. } => NEED_LESS_MEMORY,
            SolveError::Size(SizeError::TooLarge { .. }) => "choose a smaller board or -a auto",
            _ => "see `nqueens algorithms`",
        });
    }
    match (cause.downcast_ref(), cause.downcast_ref(), command) {
        (Some(JobError::Refused { .. }), _, Some("count")) => {
            Some("name another file as the checkpoint")
        }
        (
            Some(JobError::Count(CountError::Shards(_)) | JobError::Refused { .. }),
            _,
            Some("merge"),
        )
        | (_, Some(FolderError::Shard { .. } | FolderError::Shards(_)), _) => Some(REDO_SHARDS),
        _ => None,
    }
}

fn for_io(kind: ErrorKind) -> Option<&'static str> {
    Some(match kind {
        ErrorKind::NotFound => "check the path and its folders",
        ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem => {
            "change its permissions, or choose another path"
        }
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded | ErrorKind::FileTooLarge => {
            "make room, and run the command again"
        }
        ErrorKind::IsADirectory => "name a file",
        ErrorKind::NotADirectory | ErrorKind::AlreadyExists => "a file is in the way of a folder",
        _ => return None,
    })
}
