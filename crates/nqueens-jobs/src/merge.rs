use std::path::PathBuf;

use nqueens_core::Cancel;
use nqueens_count::{Count, PartialCount};

use crate::{CountFile, JobError};

/// Adds up finished shards, each with the path to blame, which must be each shard of one count
/// exactly once. It gives the board's size too, and counts up to symmetry if `unique`, or any of the
/// files, asks for that.
pub fn merge(
    files: Vec<(PathBuf, CountFile)>,
    mut unique: bool,
    cancel: &Cancel,
) -> Result<(usize, Count), JobError> {
    let mut shards: Vec<PartialCount> = Vec::new();
    for (path, file) in files {
        file.progress
            .check_adds_to(shards.first().unwrap_or(&file.progress))
            .map_err(JobError::refusing(&path))?;
        unique |= file.unique;
        shards.push(file.progress);
    }
    let count = Count::from_shards(&shards, unique, cancel)?;
    Ok((shards[0].size(), count))
}
