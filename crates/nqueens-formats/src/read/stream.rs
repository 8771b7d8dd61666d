//! Boards that are read as a stream of numbers: long lists and NumPy files.

use std::io::{BufReader, Read};

use nqueens_core::Permutation;

use super::place::{board_of_list, off_the_list};
use super::{Hints, Reading, Style, long_list};
use crate::error::too_large;
use crate::{Notation, Numbering, ReadError, npy};

pub(super) fn too_long() -> ReadError {
    let message = "the input is past the limit of 64 MiB, which only one plain list may pass";
    ReadError::new(too_large(message).advise("split it"))
}

/// The one list that starts in `head` and goes on in `rest`.
pub(super) fn list(head: &[u8], rest: impl Read, hints: Hints) -> Result<Reading, ReadError> {
    let start = long_list::start(head).ok_or_else(too_long)?;
    let input = BufReader::with_capacity(1 << 16, head[start.offset..].chain(rest));
    let (entries, has_mixed_separators) = long_list::read(input, &start)?;
    match reading(entries, Notation::List, hints) {
        Ok(reading) if !has_mixed_separators || Permutation::check(&reading.board).is_ok() => {
            Ok(Reading { line: start.line, ..reading })
        }
        Err(error) if !has_mixed_separators => Err(error),
        _ => Err(too_long()),
    }
}

pub(super) fn npy(input: impl Read, hints: Hints) -> Result<Reading, ReadError> {
    reading(npy::read(input)?, Notation::Npy, hints)
}

fn reading(mut entries: Vec<u32>, notation: Notation, hints: Hints) -> Result<Reading, ReadError> {
    let (n, base) = (entries.len(), hints.base_or_guess(entries.contains(&0)));
    let numbering = Numbering { base, by: hints.by.unwrap_or_default() };
    if let Some(size) = hints.size.filter(|&size| size != n) {
        return Err(ReadError::new(format!(
            "the list has {n} entries, but the size is given as {size}"
        )));
    } else if let Some(place) =
        entries.iter().position(|it| it.wrapping_sub(base as u32) as usize >= n)
    {
        let cause = off_the_list(entries[place], n, numbering, hints.base.is_none());
        return Err(ReadError::new(cause.within(format_args!("entry {}", place + 1))));
    }
    entries.iter_mut().for_each(|entry| *entry -= base as u32);
    entries.shrink_to_fit();
    let style = Style::new(notation, Some(numbering));
    let reading = Reading { board: board_of_list(entries, numbering.by)?, style, line: 1 };
    reading.check_notation(hints).map(|()| reading)
}
