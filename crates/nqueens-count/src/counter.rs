use std::sync::Mutex;

use nqueens_core::{Cancel, SizeError};
use rayon::prelude::*;

use crate::geometry::Geometry;
use crate::halves::Halves;
use crate::worker::Worker;
use crate::{Backend, plain, symmetric, unit};

/// Below this size the plain counter has finished before the tables are built.
const JOIN_PAYS_FROM: usize = 10;

/// A count of the solutions for one board size, ready to run.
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

/// How far a count has come. It is never the answer.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, thiserror::Error)]
#[error("the count stopped after {units_done} of {units} units of work")]
#[non_exhaustive]
pub struct PartialCount {
    /// The solutions in the finished units.
    pub solutions_so_far: u128,
    /// The finished units.
    pub units_done: u64,
    /// All units.
    pub units: u64,
}

/// Why a count cannot start.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum CountError {
    /// The board is empty or too large.
    #[error(transparent)]
    Size(#[from] SizeError),
    /// The processor lacks the back end's instructions.
    #[error("this processor cannot run the {0} back end")]
    Unavailable(Backend),
}

impl Counter {
    /// The largest board. Its tables take most of a gigabyte.
    pub const MAX_SIZE: usize = 24;

    /// A count for `n` queens, on the fastest back end.
    pub fn new(n: usize) -> Result<Self, CountError> {
        SizeError::check(n, "counting", Self::MAX_SIZE)?;
        Ok(Self { n, backend: Backend::Auto, unique: false })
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

    /// The back end that will do the work, which is never [`Backend::Auto`].
    pub fn chosen_backend(&self) -> Backend {
        match self.backend {
            _ if self.n < Geometry::MIN_SIZE => Backend::Plain,
            Backend::Auto if self.n < JOIN_PAYS_FROM => Backend::Plain,
            Backend::Auto if Backend::Avx2.is_available() => Backend::Avx2,
            Backend::Auto => Backend::Portable,
            named => named,
        }
    }

    /// Counts to the end.
    pub fn count(&self) -> Count {
        self.count_watched(&Cancel::new(), |_| ()).expect("nothing can cancel it")
    }

    /// Counts until done or cancelled, and calls `watch` after each unit of work.
    pub fn count_watched(
        &self,
        cancel: &Cancel,
        watch: impl FnMut(&PartialCount) + Send,
    ) -> Result<Count, PartialCount> {
        let done = match self.chosen_backend() {
            Backend::Plain => {
                let openings = plain::openings(self.n);
                sum_units(&openings, cancel, watch, || {
                    |opening: &plain::Opening| opening.count(cancel)
                })
            }
            backend => {
                let geometry = Geometry::new(self.n);
                let units = unit::all(geometry);
                let halves = &Halves::new(geometry, geometry.all_columns());
                sum_units(&units, cancel, watch, || {
                    let mut worker = Worker::new(halves, backend);
                    move |unit: &unit::Unit| {
                        worker.count(unit, cancel).map(|pairs| pairs * unit.weight)
                    }
                })
            }
        };
        if done.units_done < done.units {
            return Err(done);
        }
        let total = done.solutions_so_far;
        let unique = self.unique.then(|| symmetric::unique(self.n, total, cancel).ok_or(done));
        Ok(Count { total, unique: unique.transpose()? })
    }
}

/// Adds up the units in parallel. Each thread makes one `counter`, which gives `None` if cancelled.
fn sum_units<U: Sync, C: FnMut(&U) -> Option<u64>>(
    units: &[U],
    cancel: &Cancel,
    watch: impl FnMut(&PartialCount) + Send,
    counter: impl Fn() -> C + Sync,
) -> PartialCount {
    let start = PartialCount { units: units.len() as u64, ..PartialCount::default() };
    let shared = Mutex::new((start, watch));
    // The bridge hands out units one at a time and in order, so threads finish together.
    let queue = units.iter().take_while(|_| !cancel.is_raised()).par_bridge();
    queue.for_each_init(&counter, |count, unit| {
        if let Some(solutions) = count(unit) {
            let (done, watch) = &mut *shared.lock().expect("the watcher has not panicked");
            done.solutions_so_far += u128::from(solutions);
            done.units_done += 1;
            watch(done);
        }
    });
    shared.into_inner().expect("the watcher has not panicked").0
}
