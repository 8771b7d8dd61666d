//! Grids: one line for each row, with symbols side by side or between delimiters.

use nqueens_core::{Board, Square};

use super::{Notation, ReadError, Reading};
use crate::text::{lines, quote};

const QUEENS: [char; 7] = ['Q', 'q', 'X', 'x', '1', '♛', '♕'];
const EMPTIES: [char; 5] = ['.', '0', '-', '_', '·'];
/// Between two of these, even nothing is a square.
const DELIMITERS: [char; 3] = [',', ';', '\t'];

/// What programs print around a row and its cells.
fn is_padding(symbol: char) -> bool {
    symbol.is_whitespace() || matches!(symbol, '[' | ']' | '"' | '\'')
}

/// Whether the first line is a row of squares. Zeros and ones could be a list too, and make a grid
/// only if there are several rows of several.
pub(super) fn is_grid(text: &str) -> bool {
    let is_bit = |symbol: char| matches!(symbol, '0' | '1');
    let mut rows =
        lines(text).map(|(_, line)| symbols(line)).filter(|row| row.clone().next().is_some());
    let Some(first) = rows.next() else {
        return false;
    };
    if !first.clone().all(|symbol| QUEENS.contains(&symbol) || EMPTIES.contains(&symbol)) {
        return false;
    }
    if !first.clone().all(is_bit) {
        return true;
    }
    let has_letters = || text.contains(|symbol| QUEENS.contains(&symbol) && !is_bit(symbol));
    let is_wide = |(_, line): &(usize, &str)| line.trim_matches(' ').chars().count() > 1;
    has_letters() || lines(text).take(2).filter(is_wide).count() == 2 && rows.flatten().all(is_bit)
}

fn symbols(line: &str) -> impl Iterator<Item = char> + Clone {
    line.chars().filter(|symbol| !is_padding(*symbol) && !DELIMITERS.contains(symbol))
}

pub(super) fn read(text: &str) -> Result<Reading, ReadError> {
    let rows = rows(text);
    let n = rows.len();
    let mut queens = Vec::new();
    let mut queen_symbol = None;
    for (row, (number, line)) in rows.into_iter().enumerate() {
        let fail = |cause: String| ReadError::on_line(number, cause);
        let cells = cells(line, n).map_err(fail)?;
        for (column, &symbol) in
            cells.iter().enumerate().filter(|(_, cell)| !EMPTIES.contains(cell))
        {
            if !QUEENS.contains(&symbol) {
                return Err(fail(format!(
                    "{symbol:?} is neither a queen (Q) nor an empty square (.)"
                )));
            }
            let expected = *queen_symbol.get_or_insert(symbol);
            if !symbol.eq_ignore_ascii_case(&expected) {
                return Err(fail(format!(
                    "both {expected:?} and {symbol:?} could be the queens; use one"
                )));
            }
            queens.push(Square::new(row, column));
        }
        if cells.len() != n {
            let (width, plural) = (cells.len(), if n == 1 { "" } else { "s" });
            return Err(fail(format!(
                "the grid has {n} row{plural}, but this one is {width} wide"
            )));
        }
    }
    Ok(Reading { board: Board::from_squares(n, queens)?, notation: Notation::Grid })
}

/// The numbered lines that are rows. A spreadsheet saves a spare row as bare delimiters, just like
/// a row without a queen, so such lines are left out only if the others make a square.
fn rows(text: &str) -> Vec<(usize, &str)> {
    let filled: Vec<(usize, &str)> =
        lines(text).filter(|(_, line)| symbols(line).next().is_some()).collect();
    let n = filled.len();
    let is_square =
        filled.first().is_some_and(|(_, line)| cells(line, n).is_ok_and(|cells| cells.len() == n));
    let is_row = |(_, line): &(usize, &str)| !line.trim().is_empty() || line.contains('\t');
    if is_square { filled } else { (1..).zip(text.lines()).filter(is_row).collect() }
}

/// The symbol of each square in a row that should have `n`.
fn cells(line: &str, n: usize) -> Result<Vec<char>, String> {
    let side_by_side: Vec<char> = symbols(line).collect();
    if side_by_side.len() == n || !line.contains(DELIMITERS) {
        return Ok(side_by_side);
    }
    let cell = |field: &str| {
        let mut symbols = symbols(field);
        match (symbols.next(), symbols.next()) {
            (symbol, None) => Ok(symbol.unwrap_or(EMPTIES[0])),
            _ => Err(format!("expected one square, found {}", quote(field.trim()))),
        }
    };
    line.split(DELIMITERS).map(cell).collect()
}
