//! Input given as a file, as `-`, or in the case of a board as text.

use std::ffi::OsStr;
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use anyhow::{Context, bail};
use nqueens_core::{Board, Problem};
use nqueens_formats::{Reading, read_board, read_board_from};

const DEFAULT_SIZE: usize = 8;

/// The problem of size `n`, which defaults to the size of the start board if there is one.
pub(crate) fn problem_and_start(
    n: Option<usize>,
    start: Option<&OsStr>,
) -> anyhow::Result<(Problem, Option<Board>)> {
    let start = start.map(board).transpose().context("--start")?.map(|reading| reading.board);
    let n = n.or(start.as_ref().map(Board::size)).unwrap_or(DEFAULT_SIZE);
    Ok((Problem::new(n)?, start))
}

pub(crate) fn board(argument: &OsStr) -> anyhow::Result<Reading> {
    let path = Path::new(argument);
    if path == "-" || path.exists() {
        return read_file(path, |source| Ok(read_board_from(source)?));
    }
    match read_board(argument.as_encoded_bytes()) {
        Ok(reading) => Ok(reading),
        Err(_) if looks_like_a_path(&argument.to_string_lossy()) => {
            bail!("there is no file {path:?}")
        }
        Err(error) => Err(error).context("the board as typed"),
    }
}

/// Reads a file, or stdin for `-`, and names it in any error. `parse` refuses more than `limit` bytes.
pub(crate) fn parse_file<T, E: Into<anyhow::Error>>(
    path: &Path,
    limit: usize,
    parse: impl FnOnce(&[u8]) -> Result<T, E>,
) -> anyhow::Result<T> {
    read_file(path, |source| {
        let mut bytes = Vec::new();
        // One byte over the limit is enough to be refused, even from a source that never ends.
        source.take(limit as u64 + 1).read_to_end(&mut bytes)?;
        parse(&bytes).map_err(Into::into)
    })
}

fn read_file<T>(
    path: &Path,
    read: impl FnOnce(Box<dyn Read>) -> anyhow::Result<T>,
) -> anyhow::Result<T> {
    let read =
        || read(if path == "-" { Box::new(io::stdin()) } else { Box::new(File::open(path)?) });
    read().with_context(|| {
        if path == "-" { "standard input".to_owned() } else { path.display().to_string() }
    })
}

fn looks_like_a_path(text: &str) -> bool {
    let has_a_word =
        text.contains(|symbol: char| symbol.is_alphabetic() && !"QqXx".contains(symbol));
    has_a_word
        && !text.contains(['\n', '[', '(', '{', ','])
        && (text.contains(['/', '\\', '.']) || !text.contains(' '))
}
