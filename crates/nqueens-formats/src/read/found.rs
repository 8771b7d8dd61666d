//! The boards found so far in a text.

use nqueens_core::{Board, Square};

use super::{Hints, MAX_BOARDS, MAX_INPUT_BYTES, Reading, Style};
use crate::Notation;
use crate::error::{Faulty, fault, too_large};
use crate::text::offset;

pub(crate) struct Found<'a> {
    pub(super) hints: Hints,
    pub(crate) readings: Vec<Reading>,
    /// The squares marked `#`, if the text is a problem.
    pub(crate) blocked: Option<Vec<Square>>,
    /// Lone numbers and squares, which are boards only if the text has no other.
    pub(super) last_resorts: Vec<&'a str>,
    text: &'a str,
    /// The offset and the line of the last board.
    place: (usize, usize),
    is_last_shown_twice: bool,
    rows: usize,
}

impl<'a> Found<'a> {
    pub(crate) fn in_text(text: &'a str, hints: Hints) -> Self {
        Self {
            hints,
            readings: Vec::new(),
            blocked: None,
            last_resorts: Vec::new(),
            text,
            place: (0, 1),
            is_last_shown_twice: false,
            rows: 0,
        }
    }

    /// Adds the board that starts at `part`. Boards must come in the order of the text.
    pub(super) fn add(&mut self, part: &'a str, board: Board, style: Style) -> Faulty<'a> {
        let n = board.size();
        if let Some(size) = self.hints.size.filter(|&size| size != n) {
            return fault(part, format!("this board is {n}×{n}, but the size is given as {size}"));
        }
        // A few bytes can name a large board, and whoever gets it will spend time on every row.
        self.rows += n;
        if self.readings.len() == MAX_BOARDS || self.rows > MAX_INPUT_BYTES {
            let limit = format!("{MAX_BOARDS} boards, or {MAX_INPUT_BYTES} rows in all");
            let cause = too_large(format!("the input is past the limit of {limit}"));
            return fault(part, cause.advise("split it"));
        }
        let start = offset(self.text, part).max(self.place.0);
        self.place = (start, self.place.1 + self.text[self.place.0..start].matches('\n').count());
        self.push(Reading { board, style, line: self.place.1 });
        Ok(())
    }

    /// Many programs print a board's numbers and draw it too. That is one board.
    fn push(&mut self, new: Reading) {
        let is_grid = |reading: &Reading| reading.style.notation == Notation::Grid;
        let twin = self.readings.last_mut().filter(|last| {
            !self.is_last_shown_twice
                && is_grid(last) != is_grid(&new)
                && last.board.squares().eq(new.board.squares())
        });
        self.is_last_shown_twice = twin.is_some();
        let preferred = self.hints.notation.map_or(Notation::Grid, Notation::family);
        match twin {
            Some(last) if new.style.notation == preferred => {
                *last = Reading { line: last.line, ..new }
            }
            Some(_) => {}
            None => self.readings.push(new),
        }
    }
}
