use std::path::Path;

use nqueens_core::{Cancel, ShardSetError};
use nqueens_count::{Count, CountError, Counter};

use crate::{CountFile, JobError};

/// Adds up the files of finished shards, which must be each shard of one count exactly once, and
/// gives the board's size too. It counts up to symmetry if `unique`, or any of the files, asks for that.
pub fn merge(
    paths: &[impl AsRef<Path>],
    mut unique: bool,
    cancel: &Cancel,
) -> Result<(usize, Count), JobError> {
    let (mut first, mut shards) = (None, Vec::new());
    for path in paths.iter().map(AsRef::as_ref) {
        let file = CountFile::read(path)?;
        let own_counter = Counter::of(&file.progress).map_err(JobError::refusing(path))?;
        let counter: &Counter = first.get_or_insert(own_counter);
        counter.check_finished(&file.progress).map_err(JobError::refusing(path))?;
        unique |= file.unique;
        shards.push(file.progress);
    }
    let counter = first.ok_or(CountError::Shards(ShardSetError::Empty))?.unique(unique);
    Ok((counter.size(), counter.total(&shards, cancel)?))
}
