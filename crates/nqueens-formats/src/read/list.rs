//! Lists and digit strings: entry i is the column of the queen in row i.

use nqueens_core::{Board, Permutation};

use super::{Notation, ReadError, Reading};
use crate::text::quote;

pub(super) const BRACKETS: [(char, char); 3] = [('[', ']'), ('(', ')'), ('{', '}')];

/// Reads `list`, which is `text` or a part of it.
pub(super) fn read(text: &str, list: &str) -> Result<Reading, ReadError> {
    let fail = |part: &str, cause: String| {
        let offset = part.as_ptr().addr() - text.as_ptr().addr();
        ReadError::on_line(1 + text[..offset].matches('\n').count(), cause)
    };
    let whole = list.trim();
    let inside =
        BRACKETS.iter().find_map(|&(open, close)| whole.strip_prefix(open)?.strip_suffix(close));
    if inside.is_none()
        && BRACKETS.iter().any(|&(open, close)| whole.starts_with(open) && !whole.contains(close))
    {
        return Err(fail(whole, "the list has no closing bracket; it may be cut short".to_owned()));
    }
    let body = inside.unwrap_or(whole).trim().trim_end_matches([',', ';']);
    if body.is_empty() {
        return Err(ReadError::new("there is no board in the input"));
    }

    let is_digits =
        inside.is_none() && body.len() > 1 && body.bytes().all(|byte| byte.is_ascii_digit());
    if is_digits && body.len() > 10 {
        return Err(fail(
            body,
            "digits run together can name ten columns at most; put spaces between the columns"
                .to_owned(),
        ));
    }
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

    if Permutation::check(&board).is_err()
        && let Some(doubt) = doubt(body, inside.is_some(), &board)
    {
        return Err(ReadError::new(format!(
            "{doubt}; give one list, with the same separator throughout"
        )));
    }
    Ok(Reading {
        board,
        notation: if is_digits { Notation::Digits { base } } else { Notation::List { base } },
    })
}

/// What else a list with repeated columns could be, which would be misread in silence.
fn doubt(body: &str, is_bracketed: bool, board: &Board) -> Option<&'static str> {
    let gaps = body.split(|symbol: char| symbol.is_ascii_digit()).filter(|gap| !gap.is_empty());
    // Inside brackets a long list may be wrapped over lines.
    let mut separators = gaps.map(|gap| (gap.trim(), !is_bracketed && gap.contains('\n')));
    if separators.next().is_some_and(|first| separators.any(|other| other != first)) {
        return Some("this could be several boards, pairs or the rows of a grid");
    }
    let (n, side) = (board.size(), board.size().isqrt());
    let in_column = |column: usize| board.squares().filter(|queen| queen.column == column).count();
    let is_flat_grid =
        side > 2 && side * side == n && in_column(1) == side && in_column(0) == n - side;
    is_flat_grid.then_some("this could be a grid of 0 and 1 on one line")
}

/// The entries between spaces, commas and semicolons. Two commas or tabs in a row have an empty one.
fn separated(body: &str) -> impl Iterator<Item = &str> {
    body.split([',', ';']).flat_map(|field| {
        let has_blank =
            field.trim().is_empty() || field.lines().any(|line| line.trim().contains("\t\t"));
        field.split_whitespace().chain(has_blank.then_some(&field[..0]))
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
