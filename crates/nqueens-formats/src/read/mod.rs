//! The one place where boards are read. Whatever it cannot read for certain, it refuses.

mod grid;
mod list;

use std::fmt;

use nqueens_core::{Board, BoardError};

use crate::text;

/// The longest input: enough for a list of a hundred million queens.
pub const MAX_INPUT_BYTES: usize = 1 << 30;

/// A board, and how it was written.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reading {
    /// The board.
    pub board: Board,
    /// The notation it was in.
    pub notation: Notation,
}

/// A way to write a board. It displays as a phrase, such as "a list counted from 1".
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Notation {
    /// Each row's column, such as `2 4 1 3` or `[1, 3, 0, 2]`.
    List {
        /// The number of the first column: 0 if the list has a 0, and otherwise 1.
        base: u32,
    },
    /// A list of single digits with nothing between them, such as `2413`.
    Digits {
        /// The number of the first column.
        base: u32,
    },
    /// One line for each row, with a symbol for each square.
    Grid,
}

impl fmt::Display for Notation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::List { base } => write!(f, "a list counted from {base}"),
            Self::Digits { base } => write!(f, "digits counted from {base}"),
            Self::Grid => write!(f, "a grid"),
        }
    }
}

/// Why some input is not a board.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}{cause}", line.map_or_else(String::new, |line| format!("line {line}: ")))]
pub struct ReadError {
    line: Option<usize>,
    cause: String,
}

impl ReadError {
    pub(crate) fn new(cause: impl Into<String>) -> Self {
        Self { line: None, cause: cause.into() }
    }

    pub(crate) fn on_line(line: usize, cause: impl Into<String>) -> Self {
        Self { line: Some(line), cause: cause.into() }
    }

    /// The line at fault, counted from 1, unless it is the input as a whole.
    pub fn line(&self) -> Option<usize> {
        self.line
    }
}

impl From<BoardError> for ReadError {
    fn from(error: BoardError) -> Self {
        Self::new(error.to_string())
    }
}

/// Reads one board in any [`Notation`], from text or from the bytes of a file, in linear time.
pub fn read_board(input: impl AsRef<[u8]>) -> Result<Reading, ReadError> {
    let bytes = input.as_ref();
    if bytes.len() > MAX_INPUT_BYTES {
        return Err(ReadError::new("the input is longer than the limit of 1 GiB"));
    }
    let text = text::decode(bytes)?;
    match solved_list(&text)? {
        Some(list) => list::read(&text, list),
        None if grid::is_grid(&text) => grid::read(&text),
        None => list::read(&text, &text),
    }
}

/// The list in what `nqueens solve` prints, as text or as JSON.
fn solved_list(text: &str) -> Result<Option<&str>, ReadError> {
    let mut lists = text.lines().filter_map(|line| {
        let in_json = || line.split_once("\"queens\":")?.1.split_inclusive(']').next();
        line.strip_prefix("queens ").or_else(in_json)
    });
    match (lists.next(), lists.count()) {
        (list, 0) => Ok(list),
        (_, more) => Err(ReadError::new(format!("the input has {} boards; give one", more + 1))),
    }
}
