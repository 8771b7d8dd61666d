//! A board given as a file, as `-`, or as text.

use std::ffi::OsStr;
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use anyhow::{Context, bail};
use nqueens_core::{Board, Problem};
use nqueens_formats::{MAX_INPUT_BYTES, Reading, read_board};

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
    if argument == "-" {
        return read(io::stdin().lock()).context("standard input");
    }
    if path.exists() {
        let file = File::open(path).map_err(anyhow::Error::from);
        return file.and_then(read).with_context(|| path.display().to_string());
    }
    match read_board(argument.as_encoded_bytes()) {
        Ok(reading) => Ok(reading),
        Err(_) if looks_like_a_path(&argument.to_string_lossy()) => {
            bail!("there is no file {path:?}")
        }
        Err(error) => Err(error).context("the board as typed"),
    }
}

fn read(source: impl Read) -> anyhow::Result<Reading> {
    let mut bytes = Vec::new();
    // One byte over the limit is enough to be refused, even from a source that never ends.
    source.take(MAX_INPUT_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(read_board(bytes)?)
}

fn looks_like_a_path(text: &str) -> bool {
    let has_a_word =
        text.contains(|symbol: char| symbol.is_alphabetic() && !"QqXx".contains(symbol));
    has_a_word
        && !text.contains(['\n', '[', '(', '{'])
        && (text.contains(['/', '\\', '.']) || !text.contains(' '))
}
