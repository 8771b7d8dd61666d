use crate::{Error, ErrorKind, Explain};

/// A board size outside the range that something supports.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.explain())]
#[non_exhaustive]
pub enum SizeError {
    /// The size is 0.
    Zero,
    /// The size is past a limit.
    TooLarge {
        /// The size asked for.
        size: usize,
        /// What has the limit, such as an algorithm's name.
        subject: &'static str,
        /// The largest size supported.
        limit: usize,
    },
    /// Too many rows lack a fixed queen.
    TooOpen {
        /// The rows without a fixed queen.
        rows: usize,
        /// What has the limit.
        subject: &'static str,
        /// The most that it takes.
        limit: usize,
    },
}

impl Explain for SizeError {
    fn explain(&self) -> Error {
        let too_large = |message: String| Error::new(ErrorKind::TooLarge, message);
        match self {
            Self::Zero => Error::invalid("the board size must be at least 1"),
            Self::TooLarge { size, subject, limit } => {
                too_large(format!("n = {size} is too large for {subject}: the limit is {limit}"))
            }
            Self::TooOpen { rows, subject, limit } => {
                too_large(format!("{rows} rows are open, but the limit for {subject} is {limit}"))
                    .advise("fix more queens")
            }
        }
    }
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

    /// The same for the `rows` without a fixed queen, of which there may be none.
    pub fn check_open(rows: usize, subject: &'static str, limit: usize) -> Result<(), Self> {
        if rows > limit { Err(Self::TooOpen { rows, subject, limit }) } else { Ok(()) }
    }
}
