//! A problem typed as a grid: `Q` for a fixed queen, `#` for a blocked square and `.` for a free one.

use nqueens_core::{Constraint, Square};

use super::{Fault, Found};

const QUEENS: &str = "Qq♛♕";
const FREE: &str = "._-·";

fn is_padding(symbol: char) -> bool {
    symbol.is_whitespace() || ",;|\"".contains(symbol)
}

/// A line that starts with `#` is a comment only if it has a word in it.
fn is_comment(line: &str) -> bool {
    let is_letter = |symbol: char| symbol.is_alphabetic() && !QUEENS.contains(symbol);
    let has_word = line.split(|symbol| !is_letter(symbol)).any(|word| word.chars().count() > 1);
    line.starts_with(['$', '%']) || line.starts_with("//") || line.starts_with('#') && has_word
}

fn rows(text: &str) -> impl Iterator<Item = &str> {
    text.lines().filter(|line| !line.chars().all(is_padding) && !is_comment(line.trim_start()))
}

pub(super) fn is_grid(text: &str) -> bool {
    let starts_a_row =
        |symbol: char| QUEENS.contains(symbol) || FREE.contains(symbol) || symbol == '#';
    let is_statement = |line: &str| line.contains('=') || line.contains("letting");
    !rows(text).any(is_statement)
        && rows(text)
            .next()
            .is_some_and(|row| row.trim_start_matches(is_padding).starts_with(starts_a_row))
}

pub(super) fn read(text: &str) -> Result<Found, Fault> {
    let (n, mut constraints) = (rows(text).count(), Vec::new());
    for (row, line) in rows(text).enumerate() {
        let start = line.as_ptr().addr() - text.as_ptr().addr();
        let symbols = || line.char_indices().filter(|&(_, symbol)| !is_padding(symbol));
        for (column, (offset, symbol)) in symbols().enumerate() {
            let (at, square) = (start + offset, Square::new(row, column));
            match symbol {
                '#' => constraints.push((at, Constraint::Blocked(square))),
                _ if QUEENS.contains(symbol) => constraints.push((at, Constraint::Queen(square))),
                _ if FREE.contains(symbol) => {}
                _ => {
                    return Err(Fault(
                        at,
                        format!(
                            "{symbol:?} is not a queen (Q), a blocked square (#) or a free one (.)"
                        ),
                    ));
                }
            }
        }
        if symbols().count() != n {
            return Err(Fault(
                start,
                format!("the grid is {n} high, but this row is {} wide", symbols().count()),
            ));
        }
    }
    Ok(Found { size: (0, n), constraints, diagonals_at: 0 })
}
