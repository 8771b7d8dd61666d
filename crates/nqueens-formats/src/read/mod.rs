//! The one place where boards are read. Whatever it cannot read for certain, it refuses.
//!
//! Bytes are decoded and [cleaned](clean), and [`scan`] sorts the lines into drawn [grids](grid),
//! [FEN](fen), printed [values](value) and words. [`place`] settles the base, the direction and the
//! size. A list too long to hold as text goes through [`stream`] instead.

mod clean;
mod fen;
mod found;
mod grid;
mod long_list;
mod place;
mod reading;
mod scan;
mod stated_size;
mod stream;
mod value;

use std::io::Read;

pub(crate) use clean::clean;
use found::Found;
pub(crate) use long_list::grow;
use nqueens_core::{Permutation, Phrase, Problem, Setting, Square};
pub(crate) use place::algebraic;
pub use reading::{Hints, Reading, Style};
pub(crate) use value::names_a_board;

use crate::error::advised;
use crate::{Base, ReadError, npy, problem, text};

/// The longest input that is held whole. One plain list or NumPy file is streamed, and may be longer.
pub const MAX_INPUT_BYTES: usize = 1 << 26;
/// The most boards in one input.
pub const MAX_BOARDS: usize = 1_000_000;
/// The most brackets inside each other.
const MAX_NESTING: usize = 32;
/// The largest board that may have fewer queens than rows, where only their squares are given.
const MAX_SPARSE_SIZE: usize = Problem::MAX_CONSTRAINED_SIZE;
const STREAMED_FROM: usize = 1 << 20;

/// Reads exactly one board in any notation, from text or from the bytes of a file.
pub fn read_board(input: impl AsRef<[u8]>) -> Result<Reading, ReadError> {
    only_board(read_boards(input.as_ref(), Hints::default())?)
}

/// The board of an input that must not have several.
pub fn only_board(readings: Vec<Reading>) -> Result<Reading, ReadError> {
    let (count, mut readings) = (readings.len(), readings.into_iter());
    match (readings.next(), readings.next()) {
        (Some(only), None) => Ok(only),
        (_, Some(second)) => Err(ReadError::on_line(
            second.line,
            advised(format!("a second board starts here, of {count} in all"), "give only one"),
        )),
        (None, None) => Err(no_board()),
    }
}

/// Reads every board of an input, of which there is at least one, in linear time. A long list or a
/// NumPy file needs little more memory than its board.
pub fn read_boards(input: impl Read, hints: Hints) -> Result<Vec<Reading>, ReadError> {
    // This limit is never reached. What is left of it tells how many bytes were read.
    let (mut input, mut route) =
        (input.take(u64::MAX), Route { is_streamed: false, encoding: None });
    let result = stream_or_read_whole(&mut input, hints, &mut route);
    let readings = result.as_deref().unwrap_or_default();
    tracing::debug!(
        bytes = u64::MAX - input.limit(),
        encoding = route.encoding,
        streamed = route.is_streamed,
        boards = readings.len(),
        style = readings.first().map(|first| tracing::field::display(first.style)),
        refused = result.is_err(),
        "read boards"
    );
    result
}

/// How an input was taken in, for the log.
struct Route {
    is_streamed: bool,
    encoding: Option<&'static str>,
}

fn stream_or_read_whole(
    mut input: impl Read,
    hints: Hints,
    route: &mut Route,
) -> Result<Vec<Reading>, ReadError> {
    let mut head = Vec::new();
    input.by_ref().take(STREAMED_FROM as u64).read_to_end(&mut head)?;
    if head.starts_with(npy::MAGIC) {
        route.is_streamed = true;
        return Ok(vec![stream::npy(head.chain(input), hints)?]);
    } else if head.len() == STREAMED_FROM {
        // One byte over the limit is enough to be refused, even from a source that never ends.
        input.by_ref().take((MAX_INPUT_BYTES + 1 - STREAMED_FROM) as u64).read_to_end(&mut head)?;
        if head.len() > MAX_INPUT_BYTES {
            route.is_streamed = true;
            return Ok(vec![stream::list(&head, input, hints)?]);
        } else if let Ok(reading) = stream::list(&head, std::io::empty(), hints)
            && Permutation::check(&reading.board).is_ok()
        {
            route.is_streamed = true;
            return Ok(vec![reading]);
        }
    }
    route.encoding = text::unusual_encoding(&head);
    let text = text::decode(&head)?;
    let text = clean(&text);
    if problem::is_parameter_file(&text) {
        let advice = Phrase::from("give it as ") + Setting::Problem;
        return Err(ReadError::new(advised("this is a problem, not a board", advice)));
    }
    read_text(&text, hints)
}

/// Reads the one board of a clean text, and the squares that it marks as blocked.
pub(crate) fn read_with_blocks(
    text: &str,
    hints: Hints,
) -> Result<(Reading, Vec<Square>), ReadError> {
    if text.len() > MAX_INPUT_BYTES {
        return Err(stream::too_long());
    }
    let mut found = Found::in_text(text, hints);
    found.blocked = Some(Vec::new());
    let found = find(text, found)?;
    Ok((only_board(found.readings)?, found.blocked.unwrap_or_default()))
}

/// A list with neither 0 nor n could count from either. Among lists that all count from 0, it does too.
fn read_text(text: &str, hints: Hints) -> Result<Vec<Reading>, ReadError> {
    let read = |hints| find(text, Found::in_text(text, hints)).map(|found| found.readings);
    let readings = read(hints)?;
    let has_base =
        |base| readings.iter().any(|it| it.style.numbering.is_some_and(|it| it.base == base));
    let size = |reading: &Reading| reading.board.size();
    if has_base(Base::Zero)
        && has_base(Base::One)
        && let Ok(from_zero) = read(Hints { base: Some(Base::Zero), ..hints })
        && from_zero.iter().map(size).max() == readings.iter().map(size).max()
    {
        return Ok(from_zero);
    }
    Ok(readings)
}

fn find<'a>(text: &'a str, mut found: Found<'a>) -> Result<Found<'a>, ReadError> {
    scan::scan(text, &mut found).map_err(|fault| fault.in_text(text))?;
    found.readings.iter().try_for_each(|reading| reading.check_notation(found.hints))?;
    if found.hints.size.is_none() {
        stated_size::check(text, &found.readings).map_err(|fault| fault.in_text(text))?;
    }
    if found.readings.is_empty() { Err(no_board()) } else { Ok(found) }
}

fn no_board() -> ReadError {
    ReadError::new(advised(
        "there is no board in the input",
        "write one as 2 4 1 3, or as a grid of Q and .",
    ))
}
