use std::ops::ControlFlow;
use std::sync::Mutex;

use nqueens_core::{Cancel, Shard, ShardSetError, SizeError};

use crate::geometry::Geometry;
use crate::{Backend, Forecast, PartialCount, Sampling, forecast, symmetric};

/// Below this size lists are too short to fill AVX-512's blocks.
const WIDEST_PAYS_FROM: usize = 14;

/// A count of the solutions for one board size, ready to run.
///
/// [`count`](Self::count) does it all. A long count goes in steps:
///
/// ```
/// use std::ops::ControlFlow;
/// use nqueens_core::{Cancel, Shard};
///
/// let (counter, cancel, mut shards) = (nqueens_count::Counter::new(12)?, Cancel::new(), Vec::new());
/// for shard in Shard::all(3)? {
///     let mut partial = counter.start(shard);
///     counter.advance(&mut partial, &cancel, |_| ControlFlow::Continue(()))?;
///     shards.push(partial);
/// }
/// assert_eq!(counter.total(&shards, &cancel)?.total, 14_200);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Counter {
    n: usize,
    backend: Backend,
    unique: bool,
}

/// A finished count.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Count {
    /// The number of solutions.
    pub total: u128,
    /// The number up to rotation and reflection, if it was asked for.
    pub unique: Option<u128>,
}

/// Why there is no count.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum CountError {
    /// The board is empty or too large.
    #[error(transparent)]
    Size(#[from] SizeError),
    /// The processor lacks the back end's instructions.
    #[error("this processor cannot run the {0} back end")]
    Unavailable(Backend),
    /// A partial count belongs to another problem, shard or split into units.
    #[error("it is for {found}, not for {expected}")]
    Foreign {
        /// What it is for.
        found: String,
        /// What it should be for.
        expected: String,
    },
    /// A shard has units left.
    #[error("it is unfinished, with {done} of {units} units done")]
    Unfinished {
        /// The finished units.
        done: u64,
        /// All its units.
        units: u64,
    },
    /// The shards do not make a whole.
    #[error(transparent)]
    Shards(#[from] ShardSetError),
    /// The cancel flag was raised.
    #[error("the count was interrupted")]
    Interrupted,
}

impl Counter {
    /// The largest board.
    pub const MAX_SIZE: usize = Geometry::MAX_SIZE;

    /// A count for `n` queens, on the fastest back end.
    pub fn new(n: usize) -> Result<Self, CountError> {
        SizeError::check(n, "counting", Self::MAX_SIZE)?;
        Ok(Self { n, backend: Backend::Auto, unique: false })
    }

    /// The count that `partial` is a part of.
    pub fn of(partial: &PartialCount) -> Result<Self, CountError> {
        let is_plain = partial.split == Backend::Plain.split();
        Self::new(partial.n)?.backend(if is_plain { Backend::Plain } else { Backend::Auto })
    }

    /// Uses `backend`, if this processor can run it.
    pub fn backend(self, backend: Backend) -> Result<Self, CountError> {
        if backend.is_available() {
            Ok(Self { backend, ..self })
        } else {
            Err(CountError::Unavailable(backend))
        }
    }

    /// Whether to count the solutions up to symmetry as well.
    #[must_use]
    pub fn unique(self, unique: bool) -> Self {
        Self { unique, ..self }
    }

    /// The size of the board.
    pub fn size(&self) -> usize {
        self.n
    }

    /// Whether it counts the solutions up to symmetry as well.
    pub fn counts_unique(&self) -> bool {
        self.unique
    }

    /// The back end that will do the work, which is never [`Backend::Auto`].
    pub fn chosen_backend(&self) -> Backend {
        match self.backend {
            _ if self.n < Geometry::MIN_SIZE => Backend::Plain,
            Backend::Auto if self.n >= WIDEST_PAYS_FROM && Backend::Avx512.is_available() => {
                Backend::Avx512
            }
            Backend::Auto if Backend::Avx2.is_available() => Backend::Avx2,
            Backend::Auto => Backend::Portable,
            named => named,
        }
    }

    /// Counts to the end.
    pub fn count(&self) -> Count {
        let (mut partial, cancel) = (self.start(Shard::WHOLE), Cancel::new());
        self.advance(&mut partial, &cancel, |_| ControlFlow::Continue(()))
            .and_then(|()| self.total(&[partial], &cancel))
            .expect("nothing can stop it")
    }

    /// A shard with nothing done. Shards cost about the same, and depend only on the problem and
    /// the version of the split.
    pub fn start(&self, shard: Shard) -> PartialCount {
        let backend = self.chosen_backend();
        PartialCount::new(self.n, backend.split(), shard, backend.work(self.n).units())
    }

    /// Refuses a partial count that is not this count's `shard`.
    pub fn check(&self, partial: &PartialCount, shard: Shard) -> Result<(), CountError> {
        let ours = PartialCount::new(self.n, self.chosen_backend().split(), shard, 0);
        let (found, expected) = if (partial.n, partial.shard) != (ours.n, ours.shard) {
            (partial.to_string(), ours.to_string())
        } else if partial.split != ours.split {
            (format!("the split {:?}", partial.split), format!("{:?}", ours.split))
        } else {
            return Ok(());
        };
        Err(CountError::Foreign { found, expected })
    }

    /// Counts the units that `partial` lacks, until it is finished, `cancel` is raised, or `watch`
    /// breaks. Calls `watch` after each unit.
    pub fn advance(
        &self,
        partial: &mut PartialCount,
        cancel: &Cancel,
        watch: impl FnMut(&PartialCount) -> ControlFlow<()> + Send,
    ) -> Result<(), CountError> {
        self.check(partial, partial.shard)?;
        if partial.is_finished() {
            return Ok(());
        }
        let work = self.chosen_backend().work(self.n);
        let units = partial.shard.share_of(work.units());
        if partial.units != units {
            let [found, expected] =
                [partial.units, units].map(|units| format!("a split into {units} units"));
            return Err(CountError::Foreign { found, expected });
        }
        let shared = Mutex::new((Some(partial.missing()), partial, watch));
        rayon::broadcast(|_| -> Option<()> {
            let mut count = work.worker();
            let mut next = shared.lock().ok()?.0.as_mut()?.next();
            loop {
                let (place, unit) = next.filter(|_| !cancel.is_raised())?;
                let solutions = count(unit, cancel)?;
                let (queue, partial, watch) = &mut *shared.lock().ok()?;
                partial.record(place, solutions);
                queue.take_if(|_| watch(partial).is_break());
                next = queue.as_mut()?.next();
            }
        });
        Ok(())
    }

    /// Refuses a partial count that is not a finished shard of this count.
    pub fn check_finished(&self, partial: &PartialCount) -> Result<(), CountError> {
        self.check(partial, partial.shard)?;
        let unfinished =
            CountError::Unfinished { done: partial.units_done(), units: partial.units };
        if partial.is_finished() { Ok(()) } else { Err(unfinished) }
    }

    /// Adds up finished shards, which must be each one exactly once.
    pub fn total(&self, shards: &[PartialCount], cancel: &Cancel) -> Result<Count, CountError> {
        shards.iter().try_for_each(|partial| self.check_finished(partial))?;
        Shard::check_whole(shards.iter().map(PartialCount::shard))?;
        let total =
            shards.iter().fold(0_u128, |total, partial| total.saturating_add(partial.partial_sum));
        let unique = self
            .unique
            .then(|| symmetric::unique(self.n, total, cancel).ok_or(CountError::Interrupted));
        Ok(Count { total, unique: unique.transpose()? })
    }

    /// Estimates the total and the time that it takes, from a random sample of units.
    pub fn forecast(&self, sampling: Sampling, cancel: &Cancel) -> Result<Forecast, CountError> {
        forecast::sample(&*self.chosen_backend().work(self.n), sampling, cancel)
            .ok_or(CountError::Interrupted)
    }
}
