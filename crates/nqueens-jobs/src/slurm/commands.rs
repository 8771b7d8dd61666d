//! The calls of `sbatch` that would finish a job.

use std::path::PathBuf;

use super::JobFolder;
use super::queue::{Queue, ask};
use crate::JobError;

/// Arrays for the missing shards, and a merge to follow them and any that are already queued.
#[derive(Clone, Debug)]
pub struct Submission {
    folder: PathBuf,
    /// The arguments of `sbatch`: for each array, and for the merge up to its dependency.
    arrays: Vec<Vec<String>>,
    merge: Vec<String>,
    queue: Queue,
}

impl Submission {
    pub(super) fn new(folder: &JobFolder, missing: &[u64], limit: u64, queue: Queue) -> Self {
        let options = |suffix: &str| {
            let ours = ["--parsable".to_owned(), format!("--job-name={}-{suffix}", folder.name())];
            [&folder.job.sbatch_options[..], &ours].concat()
        };
        let array = |shards: &[u64]| {
            let first = (shards[0] - 1) / limit * limit + 1;
            let rest = [
                format!("--array={}", indexes(shards, first)),
                "task.sh".to_owned(),
                first.to_string(),
            ];
            [options(&first.to_string()), rest.to_vec()].concat()
        };
        let arrays =
            missing.chunk_by(|a, b| (a - 1) / limit == (b - 1) / limit).map(array).collect();
        Self { folder: folder.path.clone(), arrays, merge: options("merge"), queue }
    }

    /// Submits it, in place of any merge that is waiting for fewer shards.
    pub fn submit(&self) -> Result<(), JobError> {
        let call = |program, arguments: &[String]| {
            let absent = JobError::Slurm {
                program,
                reason: "it is not installed on this machine".to_owned(),
            };
            ask(program, arguments, &self.folder)?.ok_or(absent)
        };
        for merge in &self.queue.merges {
            call("scancel", &[merge.to_string()])?;
        }
        let mut ids = self.queued_arrays();
        for array in &self.arrays {
            // The number may be followed by a cluster's name.
            ids.extend(call("sbatch", array)?.trim().split(';').next().map(str::to_owned));
        }
        call("sbatch", &[self.merge.clone(), merge_tail(&ids)].concat()).map(drop)
    }

    /// The same as commands for a shell.
    pub fn script(&self) -> String {
        let quoted = |words: &[String]| {
            shlex::try_join(words.iter().map(String::as_str)).unwrap_or_default()
        };
        let mut lines =
            vec![format!("cd {} || exit", quoted(&[self.folder.display().to_string()]))];
        lines.extend(self.queue.merges.iter().map(|merge| format!("scancel {merge}")));
        let mut ids = self.queued_arrays();
        for (number, array) in (1..).zip(&self.arrays) {
            lines.push(format!("array{number}=$(sbatch {}) || exit", quoted(array)));
            ids.push(format!("${{array{number}%;*}}"));
        }
        lines.push(format!("sbatch {} {}\n", quoted(&self.merge), merge_tail(&ids).join(" ")));
        lines.join("\n")
    }

    fn queued_arrays(&self) -> Vec<String> {
        self.queue.arrays.iter().map(u64::to_string).collect()
    }
}

/// The merge follows failed tasks too, so that it can name their shards instead of waiting for ever.
fn merge_tail(arrays: &[String]) -> Vec<String> {
    let dependency =
        (!arrays.is_empty()).then(|| format!("--dependency=afterany:{}", arrays.join(":")));
    dependency.into_iter().chain(["merge.sh".to_owned()]).collect()
}

/// Increasing shards as an array's indexes, such as `0-3,7`.
fn indexes(shards: &[u64], first: u64) -> String {
    let range = |run: &[u64]| match run {
        [start, .., end] => format!("{}-{}", start - first, end - first),
        _ => (run[0] - first).to_string(),
    };
    shards.chunk_by(|a, b| a + 1 == *b).map(range).collect::<Vec<String>>().join(",")
}
