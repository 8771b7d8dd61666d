//! One line of a grid, cut into cells.

use std::ops::Range;

use super::labels::is_label;
use super::symbols::symbol;
use crate::text::{characters, is_digits, number};

const BARS: [char; 5] = ['|', '│', '┃', '║', '¦'];
const QUOTES: [char; 2] = ['"', '\''];
/// Letters that stand side by side in grids. Any other two make a word.
const CELL_LETTERS: &str = "QqXxOoTFE";

#[derive(Clone)]
pub(in crate::read) struct Row<'a> {
    pub(super) text: &'a str,
    /// The squares, with any labels and margins.
    pub(super) cells: Vec<&'a str>,
    /// Whether a gap or a border lies above it, so that a new grid could start here.
    pub(super) follows_gap: bool,
}

pub(super) fn is_separator(symbol: char) -> bool {
    symbol.is_whitespace() || [',', ';', '"', '\''].contains(&symbol) || BARS.contains(&symbol)
}

pub(in crate::read) fn is_ellipsis(text: &str) -> bool {
    ["...", "…", "⋮", "⋯"].contains(&text)
}

/// Whether a line is a border, or a rule between boards.
pub(in crate::read) fn is_rule(line: &str) -> bool {
    let is_stroke =
        |it: char| "-=_~*#+".contains(it) || ('─'..='╿').contains(&it) && !BARS.contains(&it);
    line.contains(is_stroke)
        && line.chars().all(|it| is_stroke(it) || is_separator(it) || it == ':')
}

impl<'a> Row<'a> {
    pub(in crate::read) fn new(text: &'a str, cells: Vec<&'a str>) -> Self {
        Self { text, cells, follows_gap: false }
    }

    /// The line as a row, if it has only squares, but for a label at either end.
    pub(in crate::read) fn cut(line: &'a str) -> Option<Self> {
        let body = without_row_word(without_prompt(line));
        let cells = boxed(body).or_else(|| delimited(body)).or_else(|| spaced(body))?;
        is_row(&cells).then(|| Self::new(line, cells))
    }

    pub(in crate::read) fn width(&self) -> usize {
        self.cells.len()
    }

    pub(super) fn is_barred(&self) -> bool {
        self.text.contains(BARS)
    }

    pub(super) fn is_blank(&self) -> bool {
        self.cells.iter().all(|cell| cell.is_empty())
    }

    /// Whether it could as well be a list, perhaps with a serial number.
    pub(super) fn is_numeric(&self) -> bool {
        let is_number = |cell: &str| number(cell.trim_matches(['[', ']', ')', ':', ','])).is_some();
        self.cells.iter().all(|cell| cell.is_empty() || is_number(cell))
    }

    /// The columns from its first cell that is not blank to its last.
    pub(super) fn span(&self) -> Range<usize> {
        span(&self.cells)
    }
}

fn span(cells: &[&str]) -> Range<usize> {
    let end = cells.iter().rposition(|cell| !cell.is_empty()).map_or(0, |last| last + 1);
    cells.iter().position(|cell| !cell.is_empty()).unwrap_or(0)..end
}

/// Splits off a label such as `[2,]`, with which R starts a row of a matrix.
pub(in crate::read) fn split_r_label(line: &str) -> Option<(&str, &str)> {
    let line = line.trim_start_matches(' ');
    let digits = line.strip_prefix('[')?.bytes().take_while(u8::is_ascii_digit).count();
    line[1 + digits..].starts_with(",]").then(|| line.split_at(digits + 3))
}

/// Drops a prompt such as "Enter N:". Its answer was not echoed, so the output went on in its line.
fn without_prompt(line: &str) -> &str {
    const OPENINGS: [&str; 4] = ["enter", "input", "please", "how"];
    let asks = |word: &str| OPENINGS.iter().any(|it| word.eq_ignore_ascii_case(it));
    if !line.split_once(' ').is_some_and(|(first, _)| asks(first)) {
        return line;
    }
    let rest = line.split_once([':', '?']).map(|(_, rest)| rest);
    rest.filter(|rest| !rest.trim().is_empty() && !is_digits(rest.trim())).unwrap_or(line)
}

/// Drops the "Row" before a label, or the mark of a quotation.
fn without_row_word(line: &str) -> &str {
    let word = line
        .trim_start()
        .split_once(' ')
        .filter(|it| it.0.eq_ignore_ascii_case("row") || it.0 == ">");
    word.map_or(line, |(_, rest)| rest)
}

fn is_cell(text: &str) -> bool {
    symbol(text).is_some()
}

fn is_row(cells: &[&str]) -> bool {
    let is_end = |cell: &&str| is_cell(cell) || is_label(cell);
    match *cells {
        [] => false,
        [only] => only == "." || only.chars().count() == 1 && symbol(only) == Some("Q"),
        // A bullet, a number such as #1, and the algebraic squares of the Q file.
        ["-" | "*" | "#", last] if is_digits(last) => false,
        _ if cells.iter().all(|cell| cell.len() > 1 && cell.starts_with('Q')) => false,
        [first, last] => [first, last].iter().all(|&it| is_cell(it) || is_digits(it)),
        // A title such as "8 x 8".
        [first, inner, last] if !is_cell(first) && !is_cell(last) && !is_digits(inner) => false,
        _ => match &cells[span(cells)] {
            [first, inner @ .., last] => {
                is_end(first)
                    && is_end(last)
                    && inner.iter().all(|it| is_cell(it) || is_ellipsis(it))
            }
            few => few.iter().all(is_end),
        },
    }
}

/// Cells in brackets of their own: `[ ][Q][ ]`.
fn boxed(line: &str) -> Option<Vec<&str>> {
    let (label, boxes) = line.split_once('[')?;
    let boxes = boxes.split('[').map(|it| it.trim_end().strip_suffix(']').map(str::trim));
    let label = Some(label.trim()).filter(|label| !label.is_empty());
    let cells: Vec<&str> = label.map(Some).into_iter().chain(boxes).collect::<Option<_>>()?;
    (cells.len() > 1 + usize::from(label.is_some())).then_some(cells)
}

/// Cells between bars, semicolons, commas or tabs, where even nothing is a cell.
fn delimited(line: &str) -> Option<Vec<&str>> {
    let delimiters =
        [&BARS[..], &[';'], &[','], &['\t']].into_iter().find(|it| line.contains(*it))?;
    let (has_bits, is_lattice) = (line.contains(['0', '1']), line.matches(BARS).count() > 2);
    let cell = |field| {
        let cell = str::trim(field).trim_matches(QUOTES).trim();
        // Underscores stand in for a lower border, and stars for bold type.
        let cell =
            if cell.len() > 2 && delimiters == BARS { cell.trim_matches(['_', '*']) } else { cell };
        // A dark square is shaded from border to border.
        let is_shaded = is_lattice && ["##", "###", "██", "███", "░░░", "▒▒▒"].contains(&cell);
        let cell = if is_shaded { characters(cell).next()? } else { cell };
        let is_name = || is_label(cell) && (cell.len() < 3 || !is_side_by_side(cell));
        (is_cell(cell) || is_ellipsis(cell) && has_bits || is_name()).then_some(cell)
    };
    line.split(delimiters).map(cell).collect()
}

/// Cells between spaces, or side by side.
fn spaced(line: &str) -> Option<Vec<&str>> {
    let (label, rest) = split_r_label(line).unzip();
    let words = rest.unwrap_or(line).split(is_separator).filter(|word| !word.is_empty());
    let (count, mut cells) = (words.clone().count(), Vec::from_iter(label));
    let may_be_cut = count > 3 && line.contains(['0', '1']);
    for (place, word) in words.enumerate() {
        let is_outer = count > 1 && (place == 0 || place + 1 == count);
        let is_name = is_outer && is_label(word) && (word.len() < 3 || !is_side_by_side(word));
        if is_cell(word) || is_name || may_be_cut && is_ellipsis(word) {
            cells.push(word);
        } else if is_side_by_side(word) && !(count > 1 && word == "-1") {
            cells.extend(characters(word));
        } else {
            return None;
        }
    }
    Some(cells)
}

fn is_side_by_side(word: &str) -> bool {
    let is_syllable = |(first, second): (char, char)| {
        first.is_alphabetic()
            && second.is_alphabetic()
            && !(CELL_LETTERS.contains(first) && CELL_LETTERS.contains(second))
    };
    let is_numbered = word.contains('1')
        && word.contains(|it: char| it.is_alphabetic() || it == '#')
        && !word.contains('.');
    characters(word).all(is_cell)
        && !is_numbered
        && !word.chars().zip(word.chars().skip(1)).any(is_syllable)
}
