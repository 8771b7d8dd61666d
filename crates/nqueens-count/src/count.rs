use nqueens_core::{Cancel, Shard, ShardSetError};

use crate::{CountError, Counter, PartialCount, symmetric};

/// A finished count.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Count {
    /// The number of solutions.
    pub total: u128,
    /// The number up to rotation and reflection, if it was asked for.
    pub unique: Option<u128>,
}

impl Count {
    /// Adds up finished shards, which must be each shard of one count exactly once.
    pub fn from_shards(
        shards: &[PartialCount],
        unique: bool,
        cancel: &Cancel,
    ) -> Result<Self, CountError> {
        let first = shards.first().ok_or(ShardSetError::Empty)?;
        shards.iter().try_for_each(|partial| partial.check_adds_to(first))?;
        Shard::check_whole(shards.iter().map(PartialCount::shard))?;
        let total = shards.iter().map(|partial| partial.partial_sum).sum();
        let up_to_symmetry = || match first.problem {
            Some(_) => Err(CountError::Asymmetric),
            None => symmetric::unique(Counter::new(first.n)?.size(), total, cancel)
                .ok_or(CountError::Interrupted),
        };
        Ok(Self { total, unique: unique.then(up_to_symmetry).transpose()? })
    }
}
