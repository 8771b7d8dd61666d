use std::fs::{self, File, TryLockError};
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use nqueens_core::{Cancel, Shard};
use nqueens_count::{Counter, PartialCount};

use crate::{CountFile, JobError, replace};

/// A count that keeps its progress in a file, which no other process can use while this value lives.
#[derive(Debug)]
pub struct Checkpoint {
    path: PathBuf,
    counter: Counter,
    progress: PartialCount,
    /// Each save replaces the checkpoint, so the lock is on a file beside it. The system lifts it
    /// however the process ends. A finished checkpoint is never written, and needs none.
    lock: Option<File>,
}

impl Checkpoint {
    /// Opens the file, or creates it. One that is damaged, or for another count or shard, is refused.
    pub fn open(path: &Path, counter: &Counter, shard: Shard) -> Result<Self, JobError> {
        let load = || {
            let progress =
                path.exists().then(|| CountFile::read(path)).transpose()?.map(|file| file.progress);
            progress
                .iter()
                .try_for_each(|it| counter.check(it, shard))
                .map_err(JobError::refusing(path))?;
            Ok::<_, JobError>(progress)
        };
        let (counter, real_path) =
            (counter.clone(), fs::canonicalize(path).unwrap_or_else(|_| path.to_owned()));
        if let Some(progress) = load()?.filter(PartialCount::is_finished) {
            tracing::info!(path = %path.display(), "the checkpoint is already finished");
            return Ok(Self { path: real_path, counter, progress, lock: None });
        }
        let lock = File::create(lock_path(&real_path)).map_err(JobError::writing(path))?;
        lock.try_lock().map_err(|error| match error {
            TryLockError::WouldBlock => JobError::InUse(path.to_owned()),
            TryLockError::Error(error) => JobError::writing(path)(error),
        })?;
        // The lock's last holder may have saved since the first look.
        let progress = load()?.unwrap_or_else(|| counter.start(shard));
        tracing::info!(path = %path.display(), done = progress.units_done(), "opened the checkpoint");
        save(&real_path, &counter, &progress)?;
        Ok(Self { path: real_path, counter, progress, lock: Some(lock) })
    }

    /// How far the count has come.
    pub fn progress(&self) -> &PartialCount {
        &self.progress
    }

    /// Counts until finished or cancelled, and calls `watch` after each unit. It saves at the first
    /// unit to end after each `interval`, and at the end. A failed save stops it.
    pub fn advance(
        &mut self,
        interval: Duration,
        cancel: &Cancel,
        mut watch: impl FnMut(&PartialCount) + Send,
    ) -> Result<(), JobError> {
        let Self { path, counter, progress, lock: Some(_) } = self else { return Ok(()) };
        let (mut last_save, mut saved) = (Instant::now(), Ok(()));
        let advanced = counter.advance(progress, cancel, |progress| {
            watch(progress);
            if saved.is_ok() && last_save.elapsed() >= interval {
                (saved, last_save) = (save(path, counter, progress), Instant::now());
            }
            if saved.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        });
        advanced.map_err(JobError::refusing(path))?;
        saved.and(save(path, counter, progress))?;
        if progress.is_finished() {
            // An empty file that cannot be removed does no harm.
            let _ = fs::remove_file(lock_path(path));
        }
        Ok(())
    }
}

fn save(path: &Path, counter: &Counter, progress: &PartialCount) -> Result<(), JobError> {
    replace(path, CountFile::new(progress.clone(), counter.counts_unique()).to_text())?;
    tracing::info!(done = progress.units_done(), "saved the checkpoint");
    Ok(())
}

fn lock_path(path: &Path) -> PathBuf {
    path.with_added_extension("lock")
}
