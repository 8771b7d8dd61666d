//! Input given as a file, as `-`, or in the case of a board as text.

use std::ffi::OsStr;
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use anyhow::{Context, bail};
use nqueens_core::{Board, Problem};
use nqueens_formats::{MAX_PROBLEM_BYTES, Reading, read_board, read_board_from};
use nqueens_lab::Plan;

use crate::arguments::Options;
use crate::constraints::Constraints;

const DEFAULT_SIZE: usize = 8;

/// The problem of size `n`, which defaults to the size of the start board if there is one.
pub(crate) fn problem_and_start(
    n: Option<usize>,
    constraints: &Constraints,
    start: Option<&OsStr>,
    options: &Options,
) -> anyhow::Result<(Problem, Option<Board>)> {
    let start = start.map(board).transpose().context("--start")?.map(|reading| reading.board);
    Ok((
        constraints.problem(n, Some(start.as_ref().map_or(DEFAULT_SIZE, Board::size)), options)?,
        start,
    ))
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
    read_file(path, |source| parse(&read_past(limit, source)?).map_err(Into::into))
}

/// One byte over the limit is enough to be refused, even from a source that never ends.
fn read_past(limit: usize, source: impl Read) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    source.take(limit as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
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

/// The folder from which a plan's problem files are named: its own, or for stdin the current one.
pub(crate) fn folder_of(plan: &Path) -> &Path {
    plan.parent().filter(|folder| *folder != "").unwrap_or(Path::new("."))
}

pub(crate) fn plan(path: &Path, folder: &Path) -> anyhow::Result<Plan> {
    let load = |name: &str| read_past(MAX_PROBLEM_BYTES, File::open(folder.join(name))?);
    parse_file(path, Plan::MAX_BYTES, |bytes| Plan::parse_with(bytes, load))
}

fn looks_like_a_path(text: &str) -> bool {
    let has_a_word =
        text.contains(|symbol: char| symbol.is_alphabetic() && !"QqXx".contains(symbol));
    has_a_word
        && !text.contains(['\n', '[', '(', '{', ','])
        && (text.contains(['/', '\\', '.']) || !text.contains(' '))
}
