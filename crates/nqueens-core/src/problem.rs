/// What a solver is asked: place `n` queens on an `n`×`n` board so that no two attack.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    size: usize,
}

impl Problem {
    /// The largest board: its diagonals can still be numbered in 32 bits.
    pub const MAX_SIZE: usize = 2_000_000_000;

    /// The empty board of size `n`.
    pub fn new(n: usize) -> Result<Self, SizeError> {
        SizeError::check(n, "a board", Self::MAX_SIZE)?;
        Ok(Self { size: n })
    }

    /// The number of rows, of columns and of queens.
    pub fn size(&self) -> usize {
        self.size
    }
}

/// A board size outside the range that something supports.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SizeError {
    /// The size is 0.
    #[error("the board size must be at least 1")]
    Zero,
    /// The size is past a limit.
    #[error("n = {size} is too large for {subject}: the limit is {limit}")]
    TooLarge {
        /// The size asked for.
        size: usize,
        /// What has the limit, such as an algorithm's name.
        subject: &'static str,
        /// The largest size supported.
        limit: usize,
    },
}

impl SizeError {
    /// Accepts a `size` in `1..=limit`. `subject` names the owner of the limit in the error.
    pub fn check(size: usize, subject: &'static str, limit: usize) -> Result<(), Self> {
        match size {
            0 => Err(Self::Zero),
            _ if size > limit => Err(Self::TooLarge { size, subject, limit }),
            _ => Ok(()),
        }
    }
}
