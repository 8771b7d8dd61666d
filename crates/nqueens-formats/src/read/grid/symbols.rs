//! Which of a grid's symbols are the queens.

use nqueens_core::Square;

use crate::error::{Faulty, advised, fault};
use crate::text::{is_digits, number, quote};

const QUEENS: &str = "Qq♛♕👑👸";
const EMPTIES: &str = "F-_·∙⋅";
/// Empty squares, unless there is nothing else that could be the queens.
const SHADES: &str = "□■◻◼◽◾▫▪⬜⬛🟫🟩🟨🟦░▒▓█☐○◦•";
/// What programs put on the squares that a queen attacks.
const ATTACK_MARKS: [&str; 6] = ["x", "X", "*", "×", "#", "+"];
/// These belong to lists and sentences.
const PUNCTUATION: &str = "[](){}<>=:,;/\\\"'`→";
/// A missing value is an empty square only if all empty squares are missing.
const MISSING: &str = "null";
const MAX_KINDS: usize = 8;

/// The symbol that a cell holds, if it is one square. Spellings of one thing give the same symbol:
/// `Q` for any queen, `1` for any truth, and `.` for a square that is plainly empty.
pub(in crate::read) fn symbol(cell: &str) -> Option<&str> {
    let is_any_of = |words: &[&str]| words.iter().any(|word| cell.eq_ignore_ascii_case(word));
    let mut characters = cell.chars();
    match (characters.next(), characters.as_str()) {
        (None | Some('.' | '0'), "") => Some("."),
        (Some('1' | 'T'), "") => Some("1"),
        (Some(only), "") if EMPTIES.contains(only) => Some("."),
        (Some(only), "") if only.is_ascii_digit() || PUNCTUATION.contains(only) => None,
        (Some(only), "") => Some(if QUEENS.contains(only) { "Q" } else { cell }),
        (Some('Q'), serial) if is_digits(serial) && !serial.starts_with('0') => Some("Q"),
        _ if is_any_of(&["true"]) => Some("1"),
        _ if is_any_of(&["queen"]) => Some("Q"),
        _ if is_any_of(&["false", "empty"]) => Some("."),
        _ if is_any_of(&["none", "null", "nil", "nan", "na"]) => Some(MISSING),
        _ => match number(cell).filter(|_| cell.contains(['.', 'e', 'E']))? {
            0.0 => Some("."),
            1.0 => Some("1"),
            _ => None,
        },
    }
}

/// A square grid's cells, row by row, and how often each symbol is on each colour of square.
pub(super) struct Census<'a, 'g> {
    rows: &'g [&'g [&'a str]],
    counts: Vec<(&'a str, [usize; 2])>,
}

fn colour(square: Square) -> usize {
    square.rising() % 2
}

fn is_empty(symbol: &str) -> bool {
    symbol == "." || SHADES.contains(symbol)
}

impl<'a, 'g> Census<'a, 'g> {
    pub(super) fn of(rows: &'g [&'g [&'a str]]) -> Faulty<'a, Self> {
        let mut counts: Vec<(&str, [usize; 2])> = Vec::new();
        for (square, cell, symbol) in (Self { rows, counts: Vec::new() }).cells() {
            let kind = counts.iter().position(|kind| kind.0 == symbol).unwrap_or(counts.len());
            if kind == MAX_KINDS {
                return fault(
                    cell,
                    advised("the grid has too many symbols", "use Q for queens and . for the rest"),
                );
            } else if kind == counts.len() {
                counts.push((symbol, [0, 0]));
            }
            counts[kind].1[colour(square)] += 1;
        }
        Ok(Self { rows, counts })
    }

    fn cells(&self) -> impl Iterator<Item = (Square, &'a str, &'a str)> + use<'a, 'g> {
        self.rows.iter().enumerate().flat_map(|(row, cells)| {
            let cells = cells.iter().enumerate();
            cells.map(move |(column, &cell)| {
                (Square::new(row, column), cell, symbol(cell).unwrap_or(cell))
            })
        })
    }

    fn count(&self, symbol: &str) -> usize {
        self.counts
            .iter()
            .find(|kind| kind.0 == symbol)
            .map_or(0, |(_, [light, dark])| light + dark)
    }

    pub(super) fn squares(&self, wanted: &str) -> Vec<Square> {
        self.cells().filter(|cell| cell.2 == wanted).map(|cell| cell.0).collect()
    }

    /// For each colour, the symbol that all its squares have, `pieces` aside.
    fn backgrounds(&self, pieces: &[&str]) -> [Option<&'a str>; 2] {
        [0, 1].map(|colour| {
            let mut kinds =
                self.counts.iter().filter(|it| it.1[colour] > 0 && !pieces.contains(&it.0));
            kinds.next().filter(|_| kinds.next().is_none()).map(|kind| kind.0)
        })
    }

    /// The symbol of a board's queens, once every other is known to be an empty square.
    pub(super) fn queen_of_board(&self) -> Faulty<'a, &'a str> {
        let (n, queen) = (self.rows.len(), self.likely_queen()?);
        let backgrounds = self.backgrounds(&[queen]);
        let is_full = queen == "Q" && self.count(queen) == n;
        let stray = self.cells().find(|&(square, _, symbol)| {
            let is_background =
                [queen, symbol] != ["Q", "1"] && backgrounds[colour(square)] == Some(symbol);
            let is_mark = is_full && ATTACK_MARKS.contains(&symbol);
            !(symbol == queen || is_empty(symbol) || is_background || is_mark)
        });
        stray.map_or(Ok(queen), |(_, cell, _)| {
            let (stray, queen) = (quote(cell), quote(queen));
            fault(
                cell,
                advised(
                    format!("{stray} is neither a queen ({queen}) nor an empty square"),
                    "use Q and .",
                ),
            )
        })
    }

    fn likely_queen(&self) -> Faulty<'a, &'a str> {
        let n = self.rows.len();
        let symbols = || self.counts.iter().map(|kind| kind.0);
        let unknown: Vec<&str> = symbols().filter(|symbol| !is_empty(symbol)).collect();
        let is_bare = unknown.is_empty() && (n == 1 || !self.backgrounds(&[]).contains(&None));
        if self.count("Q") > 0 || is_bare {
            return Ok("Q");
        } else if unknown == ["1"] || n <= 2 && (unknown == ["X"] || unknown == ["x"]) {
            return Ok(unknown[0]);
        }
        // Queens are few. If two symbols are, the less rare is taken, so that a slip is the stray.
        let is_few = |symbol: &&str| self.count(symbol) <= (n * n / 3).min(2 * n);
        let few = unknown
            .iter()
            .copied()
            .filter(is_few)
            .filter(|it| *it != MISSING)
            .max_by_key(|symbol| self.count(symbol));
        let shade =
            || symbols().filter(is_few).find(|_| unknown.is_empty() && self.counts.len() == 2);
        match few.or_else(shade) {
            Some(queen) => Ok(queen),
            None => fault(
                self.rows[0][0],
                advised("no symbol of this grid is clearly the queens", "write them as Q"),
            ),
        }
    }

    /// The same for a problem, in which an `X` or a dark square could as well mean "blocked".
    pub(super) fn queen_of_problem(&self) -> Faulty<'a, &'a str> {
        let queen = if self.count("Q") == 0 { "1" } else { "Q" };
        let backgrounds = self.backgrounds(&[queen, "#"]);
        let stray = self.cells().find(|&(square, _, symbol)| {
            let is_shade = (is_empty(symbol) || symbol == MISSING)
                && backgrounds[colour(square)] == Some(symbol);
            !([queen, "#", "."].contains(&symbol) || is_shade)
        });
        stray.map_or(Ok(queen), |(_, cell, _)| {
            fault(
                cell,
                format!(
                    "{} is not a queen (Q), a blocked square (#) or a free one (.)",
                    quote(cell)
                ),
            )
        })
    }
}
