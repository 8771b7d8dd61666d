//! Input given as a file, as `-`, or in the case of a board or a problem as text.

mod flags;
mod notes;

use std::ffi::OsStr;
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use anyhow::{Context, bail};
pub(crate) use flags::{BoardArgument, ReadingFlags, one_of};
pub(crate) use notes::{note_style, note_styles, tell_notes};
use nqueens_core::{Board, Problem};
use nqueens_formats::{
    Hints, MAX_PROBLEM_BYTES, Reading, Style, only_board, read_boards, read_problem_with,
};
use nqueens_lab::Plan;

use crate::arguments::Options;
use crate::constraints::Constraints;
use crate::output::tell;
use crate::target;

const DEFAULT_SIZE: usize = 8;

/// The problem of size `n`, which defaults to the size of the start board if there is one.
pub(crate) fn problem_and_start(
    n: Option<usize>,
    constraints: &Constraints,
    start: Option<&OsStr>,
    options: &Options,
) -> anyhow::Result<(Problem, Option<Board>)> {
    let Some(start) = start else {
        return Ok((constraints.problem(n, Some(DEFAULT_SIZE), options)?, None));
    };
    let hints = constraints.reading.hints(n);
    let reading = file_or_text(start, |source| Ok(only_board(read_boards(source, hints)?)?));
    let Reading { board, style, .. } = reading.context("--start")?;
    note_style("--start", style, options);
    Ok((constraints.build(n, Some(board.size()), options)?, Some(board)))
}

/// Every board of a command's BOARD argument. There is at least one.
pub(crate) fn boards(argument: &BoardArgument, options: &Options) -> anyhow::Result<Vec<Reading>> {
    target::ensure_apart(
        ("the board", argument.board.as_ref()),
        ("--output", options.output.as_deref()),
    )?;
    let hints = argument.reading.hints(argument.size);
    file_or_text(&argument.board, |source| Ok(read_boards(source, hints)?))
}

/// The problem in a file or a text, and how it was read if it is written as a board.
pub(crate) fn problem(
    argument: &OsStr,
    diagonals: Option<usize>,
    hints: Hints,
) -> anyhow::Result<(Problem, Option<Style>)> {
    file_or_text(argument, |source| {
        Ok(read_problem_with(read_past(MAX_PROBLEM_BYTES, source)?, diagonals, hints)?)
    })
}

/// Reads the file of this name, or stdin for `-`, or else the argument itself.
fn file_or_text<T>(
    argument: &OsStr,
    read: impl FnOnce(Box<dyn Read + '_>) -> anyhow::Result<T>,
) -> anyhow::Result<T> {
    let path = Path::new(argument);
    if path == "-" || path.exists() {
        return read_file(path, read);
    }
    match read(Box::new(argument.as_encoded_bytes())) {
        Err(_) if looks_like_a_path(&argument.to_string_lossy()) => {
            bail!("there is no file {path:?}; check the path")
        }
        result => result.context("the board as typed"),
    }
}

/// One byte over the limit is enough to be refused, even from a source that never ends.
fn read_past(limit: usize, source: impl Read) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    source.take(limit as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// Reads a file, or stdin for `-`, and names it in any error.
fn read_file<T>(
    path: &Path,
    read: impl FnOnce(Box<dyn Read + '_>) -> anyhow::Result<T>,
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
    let plan =
        read_file(path, |source| Ok(Plan::parse_with(read_past(Plan::MAX_BYTES, source)?, load)?))?;
    plan.idle_parameters().iter().for_each(|idle| tell(format_args!("warning: {idle}")));
    Ok(plan)
}

fn looks_like_a_path(text: &str) -> bool {
    let is_letter = |symbol: &u8| symbol.is_ascii_alphabetic() && !b"QqXx".contains(symbol);
    let has_a_word = text.as_bytes().windows(2).any(|pair| pair.iter().all(is_letter));
    (has_a_word || Path::new(text).extension().is_some_and(|it| it == "txt"))
        && !text.contains(['\n', '[', '(', '{', ',', '='])
        && (text.contains(['/', '\\', '.']) || !text.contains(' '))
}
