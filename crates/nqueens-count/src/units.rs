use nqueens_complete::Completions;
use nqueens_core::Cancel;

/// A count that is a sum over independent, numbered units.
pub(crate) trait Units: Sync {
    /// Neighbouring units should cost about the same.
    fn units(&self) -> u64;

    /// One thread's means to count units.
    fn worker(&self) -> Worker<'_>;
}

/// Gives a unit's share of the total, or `None` if cancelled.
pub(crate) type Worker<'a> = Box<dyn FnMut(u64, &Cancel) -> Option<u128> + 'a>;

impl Units for Completions {
    fn units(&self) -> u64 {
        self.units()
    }

    fn worker(&self) -> Worker<'_> {
        Box::new(|unit, cancel| self.count(unit, cancel))
    }
}
