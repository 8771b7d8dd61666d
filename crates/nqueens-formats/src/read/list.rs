//! Lists and digit strings: entry i is the column of the queen in row i.

use nqueens_core::{Board, Permutation};

use super::{Notation, ReadError, Reading};
use crate::text::{lines, quote};

const BRACKETS: [(char, char); 3] = [('[', ']'), ('(', ')'), ('{', '}')];

pub(super) fn read(text: &str) -> Result<Reading, ReadError> {
    let fail = |part: &str, cause: String| {
        let offset = part.as_ptr().addr() - text.as_ptr().addr();
        ReadError::on_line(1 + text[..offset].matches('\n').count(), cause)
    };
    let whole = text.trim();
    let inside =
        BRACKETS.iter().find_map(|&(open, close)| whole.strip_prefix(open)?.strip_suffix(close));
    let body = inside.unwrap_or(whole).trim().trim_end_matches([',', ';']);
    if body.is_empty() {
        return Err(ReadError::new("there is no board in the input"));
    }

    let is_digits =
        inside.is_none() && body.len() > 1 && body.bytes().all(|byte| byte.is_ascii_digit());
    let entries = || -> Box<dyn Iterator<Item = &str>> {
        if is_digits {
            Box::new((0..body.len()).map(|at| &body[at..=at]))
        } else {
            Box::new(separated(body))
        }
    };
    let number = |entry| number(entry).map_err(|cause| fail(entry, cause));
    let mut columns: Vec<u32> = entries().map(number).collect::<Result<_, _>>()?;

    let (n, base) = (columns.len(), u32::from(!columns.contains(&0)));
    if let Some(row) = columns.iter().position(|&column| (column - base) as usize >= n) {
        let entry = entries().nth(row).expect("it was read before");
        let (last, why) = (n - 1 + base as usize, if base == 0 { " since it has a 0" } else { "" });
        let cause = format!(
            "column {entry} is off the board: a list of {n} runs from {base} to {last}{why}"
        );
        return Err(fail(entry, cause));
    }
    columns.iter_mut().for_each(|column| *column -= base);
    let board = Board::from_columns(columns)?;

    // Several boards, one to a line, would otherwise pass for one list with repeated columns.
    let line_count = lines(body).count();
    if inside.is_none() && (2..n).contains(&line_count) && Permutation::try_from(&board).is_err() {
        let cause = "these lines could be several boards; give one board, and put a list that spans lines in [ ]";
        return Err(ReadError::new(cause));
    }
    Ok(Reading {
        board,
        notation: if is_digits { Notation::Digits { base } } else { Notation::List { base } },
    })
}

/// The entries between spaces, commas and semicolons. Two commas in a row have an empty one.
fn separated(body: &str) -> impl Iterator<Item = &str> {
    body.split([',', ';']).flat_map(|field| {
        let is_blank = field.trim_start().is_empty();
        field.split_whitespace().chain(is_blank.then_some(&field[..0]))
    })
}

fn number(entry: &str) -> Result<u32, String> {
    entry.parse().map_err(|_| match entry {
        "" => "an entry is missing between two separators".to_owned(),
        "..." | "…" => "the list is cut short by '...'; print all of it".to_owned(),
        _ if entry.bytes().all(|byte| byte.is_ascii_digit()) => format!("column {} is off the board", quote(entry)),
        _ => format!("expected a column number, found {}; a board is a list such as 2 4 1 3, or a grid of Q and .", quote(entry)),
    })
}
