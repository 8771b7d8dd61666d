use std::{fmt, io};

use nqueens_core::BoardError;

/// Why some input is not a board or a problem, and where.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct ReadError {
    line: Option<usize>,
    column: Option<usize>,
    cause: String,
}

impl ReadError {
    pub(crate) fn new(cause: impl Into<String>) -> Self {
        Self { line: None, column: None, cause: cause.into() }
    }

    pub(crate) fn on_line(line: usize, cause: impl Into<String>) -> Self {
        Self { line: Some(line), ..Self::new(cause) }
    }

    /// The fault at a byte `offset` of `text`.
    pub(crate) fn at(text: &str, offset: usize, cause: impl Into<String>) -> Self {
        let before = &text[..offset];
        let column = 1 + before.rsplit('\n').next().unwrap_or_default().chars().count();
        Self { column: Some(column), ..Self::on_line(1 + before.matches('\n').count(), cause) }
    }

    /// The line at fault, counted from 1, unless it is the input as a whole.
    pub fn line(&self) -> Option<usize> {
        self.line
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.line, self.column) {
            (Some(line), Some(column)) => write!(f, "line {line}, column {column}: {}", self.cause),
            (Some(line), None) => write!(f, "line {line}: {}", self.cause),
            (None, _) => f.write_str(&self.cause),
        }
    }
}

impl From<BoardError> for ReadError {
    fn from(error: BoardError) -> Self {
        Self::new(error.to_string())
    }
}

impl From<io::Error> for ReadError {
    fn from(error: io::Error) -> Self {
        Self::new(error.to_string())
    }
}

/// What is wrong with a part of the text. The part is its own position, so readers pass slices
/// around and count no lines.
#[derive(Debug)]
pub(crate) struct Fault<'a> {
    part: &'a str,
    cause: String,
}

pub(crate) type Faulty<'a, T = ()> = Result<T, Fault<'a>>;

pub(crate) fn fault<T>(part: &str, cause: impl Into<String>) -> Faulty<'_, T> {
    Err(Fault { part, cause: cause.into() })
}

pub(crate) fn cut_short<T>(part: &str) -> Faulty<'_, T> {
    fault(part, "the board is cut short by '...'; print all of it (in NumPy, with tolist())")
}

impl Fault<'_> {
    pub(crate) fn in_text(self, text: &str) -> ReadError {
        ReadError::at(text, crate::text::offset(text, self.part), self.cause)
    }
}
