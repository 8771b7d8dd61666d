//! The one place where boards are read. Whatever it cannot read for certain, it refuses.

mod grid;
mod list;
mod long_list;

use std::fmt;
use std::io::{self, BufReader, Read};

use nqueens_core::{Board, BoardError, Permutation, Problem};

use crate::{npy, text};

/// The longest input that is held whole. Lists and NumPy files are streamed, and may be longer.
pub const MAX_INPUT_BYTES: usize = 1 << 30;
const STREAMED_FROM: usize = 1 << 22;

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
    /// A list in NumPy's `.npy` format.
    Npy {
        /// The number of the first column.
        base: u32,
    },
}

impl fmt::Display for Notation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::List { base } => write!(f, "a list counted from {base}"),
            Self::Digits { base } => write!(f, "digits counted from {base}"),
            Self::Grid => write!(f, "a grid"),
            Self::Npy { base } => write!(f, "a NumPy array counted from {base}"),
        }
    }
}

/// Why some input is not a board or a problem.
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

    pub(crate) fn at(line: usize, column: usize, cause: impl Into<String>) -> Self {
        Self { column: Some(column), ..Self::on_line(line, cause) }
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

/// Like [`read_board`], but a long list or a NumPy file needs little more memory than its board.
pub fn read_board_from(mut input: impl Read) -> Result<Reading, ReadError> {
    let mut head = Vec::new();
    input.by_ref().take(STREAMED_FROM as u64).read_to_end(&mut head)?;
    if head.starts_with(npy::MAGIC) {
        return read_npy(head.chain(input));
    }
    let Some(start) = (head.len() == STREAMED_FROM).then(|| long_list::start(&head)).flatten()
    else {
        // One byte over the limit is enough to be refused, even from a source that never ends.
        input.take((MAX_INPUT_BYTES + 1 - head.len()) as u64).read_to_end(&mut head)?;
        return read_board(head);
    };
    let input = BufReader::with_capacity(1 << 16, head[start.offset..].chain(input));
    let (entries, has_mixed_separators) = long_list::read(input, &start)?;
    let (board, base) = board_of(entries)?;
    if has_mixed_separators && Permutation::check(&board).is_err() {
        return Err(ReadError::new(
            "this could be several boards; give one list, with the same separator throughout",
        ));
    }
    Ok(Reading { board, notation: Notation::List { base } })
}

fn read_npy(input: impl Read) -> Result<Reading, ReadError> {
    board_of(npy::read(input)?)
        .map(|(board, base)| Reading { board, notation: Notation::Npy { base } })
}

/// The board of a list, and the number of its first column.
fn board_of(mut entries: Vec<u32>) -> Result<(Board, u32), ReadError> {
    let (n, base) = (entries.len(), u32::from(!entries.contains(&0)));
    entries.iter_mut().for_each(|entry| *entry -= base);
    entries.shrink_to_fit();
    Board::from_columns(entries).map(|board| (board, base)).map_err(|error| match error {
        BoardError::OffBoard { square, .. } => {
            let (row, last) = (square.row + 1, n - 1 + base as usize);
            ReadError::new(format!(
                "the column of row {row} is off the board: a list of {n} runs from {base} to {last}"
            ))
        }
        other => other.into(),
    })
}

/// Makes room for `more` entries, with little to spare.
pub(crate) fn grow(entries: &mut Vec<u32>, more: usize) -> Result<(), ReadError> {
    let len = entries.len();
    if len > Problem::MAX_SIZE {
        return Err(ReadError::new(format!(
            "the list is longer than the limit of {}",
            Problem::MAX_SIZE
        )));
    } else if entries.capacity() - len >= more {
        return Ok(());
    }
    entries
        .try_reserve_exact(more.max(len / 8))
        .map_err(|_| ReadError::new(format!("there is no memory for more than {len} queens")))
}

/// Reads one board in any [`Notation`], from text or from the bytes of a file, in linear time.
pub fn read_board(input: impl AsRef<[u8]>) -> Result<Reading, ReadError> {
    let bytes = input.as_ref();
    if bytes.starts_with(npy::MAGIC) {
        return read_npy(bytes);
    } else if bytes.len() > MAX_INPUT_BYTES {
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
