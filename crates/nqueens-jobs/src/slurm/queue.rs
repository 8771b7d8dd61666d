//! What Slurm says.

use std::collections::BTreeSet;
use std::ffi::OsStr;
use std::io;
use std::path::Path;
use std::process::Command;

use crate::JobError;

/// One job's entries in the queue.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Queue {
    pub(super) shards: BTreeSet<u64>,
    /// Slurm's numbers for the arrays that hold those shards, and for merges.
    pub(super) arrays: BTreeSet<u64>,
    pub(super) merges: BTreeSet<u64>,
}

impl Queue {
    /// Empty on a machine without Slurm.
    pub(super) fn of(name: &str) -> Result<Self, JobError> {
        let listing = ask(
            "squeue",
            ["--me", "--all", "--noheader", "--array", "--format=%j %F %K"],
            Path::new("."),
        )?;
        Ok(Self::parse(&listing.unwrap_or_default(), name))
    }

    /// An array is named after its first shard.
    fn parse(listing: &str, name: &str) -> Self {
        let mut queue = Self::default();
        for entry in listing.lines().filter_map(|line| line.strip_prefix(name)?.strip_prefix('-')) {
            let numbers: Vec<Option<u64>> =
                entry.split_whitespace().map(|word| word.parse().ok()).collect();
            match numbers[..] {
                [Some(first), Some(id), Some(index)] => {
                    queue.shards.insert(first.saturating_add(index));
                    queue.arrays.insert(id);
                }
                [None, Some(id), ..] => queue.merges.extend([id]),
                _ => {}
            }
        }
        queue
    }
}

/// The most tasks in an array, whose indexes must also stay below this.
pub(super) fn array_limit() -> Option<u64> {
    parse_array_limit(&ask("scontrol", ["show", "config"], Path::new(".")).ok()??)
}

fn parse_array_limit(config: &str) -> Option<u64> {
    let setting = |name: &str| {
        let value = config.split_once(name)?.1.trim_start_matches([' ', '=']);
        value.split(|symbol: char| !symbol.is_ascii_digit()).next()?.parse::<u64>().ok()
    };
    ["MaxArraySize", "max_array_tasks"].into_iter().filter_map(setting).min()
}

/// What one of Slurm's commands prints, or `None` if it is not installed.
pub(super) fn ask(
    program: &'static str,
    arguments: impl IntoIterator<Item: AsRef<OsStr>>,
    folder: &Path,
) -> Result<Option<String>, JobError> {
    let failure = |reason: String| JobError::Slurm { program, reason };
    let mut command = Command::new(program);
    command.args(arguments).current_dir(folder);
    tracing::info!(?command, "asking Slurm");
    match command.output() {
        Ok(output) if output.status.success() => {
            Ok(Some(String::from_utf8_lossy(&output.stdout).into_owned()))
        }
        Ok(output) => {
            Err(failure(String::from_utf8_lossy(&output.stderr).trim().replace('\n', "; ")))
        }
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
        Err(error) => Err(failure(error.to_string())),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_our_own_entries_count() {
        let queue = Queue::parse(
            "ours-1 7 0\nours-1 7 2\nours-5 8 1\nours-merge 9 N/A\nother-1 3 1\n",
            "ours",
        );
        assert_eq!(
            queue,
            Queue { shards: [1, 3, 6].into(), arrays: [7, 8].into(), merges: [9].into() }
        );
    }

    #[test]
    fn the_lower_of_two_array_limits_holds() {
        assert_eq!(parse_array_limit("MaxArraySize            = 1001\n"), Some(1001));
        assert_eq!(
            parse_array_limit("MaxArraySize = 1001\nSchedulerParameters = max_array_tasks=50,x\n"),
            Some(50)
        );
    }
}
