use std::borrow::Cow;

use crate::error::explain_as;
use crate::{Bits, Board, Run, Stop};

/// The genotype: each row's column, with no column twice.
///
/// It rules out attacks along rows and columns, so only diagonals are left to search for.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Permutation(Vec<u32>);

/// Why a board is not a permutation.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum NotAPermutation {
    /// A row is empty or has several queens.
    #[error("it does not have exactly one queen in each row")]
    UnevenRows,
    /// This column, counted from 0, has several queens.
    #[error("column {} is repeated", .0 + 1)]
    RepeatedColumn(usize),
}

explain_as!(Invalid: NotAPermutation);

impl Permutation {
    /// A uniformly random permutation of `n` columns, drawn from the run's generator.
    ///
    /// A large one takes a while, so the run may stop it.
    ///
    /// # Panics
    /// If `n` is not a valid size for a [`Problem`](crate::Problem).
    pub fn random(n: usize, run: &mut Run<'_>) -> Result<Self, Stop> {
        assert!((1..=crate::Problem::MAX_SIZE).contains(&n), "{n} is not a board size");
        let mut columns = vec![0; n];
        run.in_batches(n, |rows, rng| {
            // The inside-out shuffle needs no first pass to write the identity.
            for row in rows {
                let other = rng.below(row + 1);
                columns[row] = columns[other];
                columns[other] = row as u32;
            }
        })?;
        Ok(Self(columns))
    }

    /// A copy of `columns`, which the run may stop.
    ///
    /// # Panics
    /// If they are not a permutation.
    pub fn copied(columns: &[u32], run: &mut Run<'_>) -> Result<Self, Stop> {
        let n = columns.len();
        let (mut copy, mut seen) = (Vec::with_capacity(n), Bits::new(n));
        run.in_batches(n, |rows, _| {
            for column in columns[rows.clone()].iter().map(|&column| column as usize) {
                assert!(column < n && !seen.contains(column), "the columns are not a permutation");
                seen.insert(column);
            }
            copy.extend_from_slice(&columns[rows]);
        })?;
        Ok(Self(copy))
    }

    /// The columns of `board`, if they are a permutation.
    pub fn check(board: &Board) -> Result<Cow<'_, [u32]>, NotAPermutation> {
        let columns = board.columns().ok_or(NotAPermutation::UnevenRows)?;
        let mut seen = Bits::new(columns.len());
        for column in columns.iter().map(|&column| column as usize) {
            if seen.contains(column) {
                return Err(NotAPermutation::RepeatedColumn(column));
            }
            seen.insert(column);
        }
        Ok(columns)
    }

    /// Each row's column.
    #[inline]
    pub fn columns(&self) -> &[u32] {
        &self.0
    }

    /// Exchanges the columns of two rows.
    ///
    /// # Panics
    /// If a row is off the board.
    #[inline]
    pub fn swap(&mut self, row: usize, other: usize) {
        self.0.swap(row, other);
    }
}

impl From<Permutation> for Board {
    fn from(permutation: Permutation) -> Self {
        Self::from_valid_columns(permutation.0)
    }
}

impl TryFrom<&Board> for Permutation {
    type Error = NotAPermutation;

    fn try_from(board: &Board) -> Result<Self, NotAPermutation> {
        Self::check(board).map(|columns| Self(columns.into_owned()))
    }
}
