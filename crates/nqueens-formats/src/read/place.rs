//! From numbers and names of squares to boards: the base, the direction and the size.

use std::collections::HashSet;

use nqueens_core::{Board, Error, Explain, Phrase, Setting, Square};

use super::{Found, MAX_SPARSE_SIZE, Style};
use crate::error::{Faulty, advised, fault, too_large};
use crate::text::{characters, is_digits, number, quote};
use crate::{Axis, Base, Notation, Numbering};

/// The board whose row or column `i` has a queen at `entries[i]`, which count from 0.
pub(super) fn board_of_list(
    entries: Vec<u32>,
    by: Axis,
) -> Result<Board, nqueens_core::BoardError> {
    let board = Board::from_columns(entries)?;
    if by == Axis::Row {
        return Ok(board);
    }
    Board::from_squares(board.size(), board.squares().map(|it| Square::new(it.column, it.row)))
}

/// Why a list of `n` cannot hold `entry`.
pub(super) fn off_the_list(entry: u32, n: usize, numbering: Numbering, is_guess: bool) -> Error {
    let (Numbering { base, by }, last) = (numbering, n - 1 + numbering.base as usize);
    let message = format!(
        "{} {entry} is off the board: a list of {n} runs from {base} to {last}",
        by.other()
    );
    match base {
        Base::Zero if is_guess && entry as usize == n => advised(
            message,
            format!("it has both 0 and {n}, so it counts neither from 0 nor from 1"),
        ),
        Base::Zero if is_guess => Error::invalid(message + " since it has a 0"),
        _ => Error::invalid(message),
    }
}

/// The file and the rank of a square such as `d4` or `Qd4`, both from 1.
pub(crate) fn algebraic(text: &str) -> Option<[usize; 2]> {
    let plain = |text: &str| {
        let file = text.bytes().next().filter(u8::is_ascii_alphabetic)?.to_ascii_lowercase();
        let rank = Some(&text[1..]).filter(|rank| is_digits(rank))?.parse().unwrap_or(usize::MAX);
        Some([usize::from(file - b'a') + 1, rank])
    };
    plain(text).or_else(|| plain(text.strip_prefix(['Q', '♛', '♕'])?))
}

fn coordinate(text: &str) -> Faulty<'_, u32> {
    let found = || quote(text);
    match number(text) {
        Some(value) if value.fract() == 0.0 && (0.0..=u32::MAX.into()).contains(&value) => {
            Ok(value as u32)
        }
        Some(..0.0) => fault(
            text,
            advised(
                format!("{} is off the board", found()),
                "give a board with empty rows as pairs or a grid",
            ),
        ),
        Some(1e9..) => fault(text, format!("{} is off the board", found())),
        _ => fault(text, format!("expected a whole number, found {}", found())),
    }
}

fn too_sparse(part: &str) -> Faulty<'_> {
    let message = format!("a board with empty rows is past the limit of n = {MAX_SPARSE_SIZE}");
    fault(part, too_large(message))
}

impl<'a> Found<'a> {
    pub(super) fn list(&mut self, entries: &[&'a str], notation: Notation) -> Faulty<'a> {
        let mut values: Vec<u32> =
            entries.iter().map(|entry| coordinate(entry)).collect::<Result<_, _>>()?;
        let (n, base) = (values.len(), self.hints.base_or_guess(values.contains(&0)));
        let numbering = Numbering { base, by: self.hints.by.unwrap_or_default() };
        for (value, entry) in values.iter_mut().zip(entries) {
            match value.checked_sub(base as u32).filter(|&it| (it as usize) < n) {
                Some(from_zero) => *value = from_zero,
                None => {
                    return fault(
                        entry,
                        off_the_list(*value, n, numbering, self.hints.base.is_none()),
                    );
                }
            }
        }
        let board =
            board_of_list(values, numbering.by).or_else(|it| fault(entries[0], it.explain()))?;
        self.add(entries[0], board, Style::new(notation, Some(numbering)))
    }

    pub(super) fn digits(&mut self, digits: &'a str) -> Faulty<'a> {
        if digits.len() > 10 {
            let advice =
                Phrase::from("put spaces between the columns, or for a grid on one line add ")
                    + Setting::Notation("grid");
            let cause = advised("digits run together can name ten columns at most", advice);
            return fault(digits, cause);
        }
        self.list(&Vec::from_iter(characters(digits)), Notation::Digits)
    }

    /// Each pair is as written, and `first` is the axis of its first number if the text names it.
    pub(super) fn pairs(
        &mut self,
        pairs: &[[&'a str; 2]],
        first: Option<Axis>,
        notation: Notation,
    ) -> Faulty<'a> {
        let values =
            pairs.iter().map(|&[first, second]| Ok([coordinate(first)?, coordinate(second)?]));
        let values: Vec<[u32; 2]> = values.collect::<Faulty<'a, _>>()?;
        let base = self.hints.base_or_guess(values.as_flattened().contains(&0));
        let by = self.hints.by.or(first).unwrap_or_default();
        let from_one = |value: u32| (value as usize).saturating_add(1) - base as usize;
        let queens =
            pairs.iter().zip(values).map(|(pair, it)| (pair[0], by.order(it.map(from_one))));
        let style = Style::new(notation, Some(Numbering { base, by }));
        self.sparse(queens.collect(), style, |[row, column], _| Square::new(row - 1, column - 1))
    }

    pub(super) fn squares(&mut self, names: &[&'a str]) -> Faulty<'a> {
        let named = |&name: &&'a str| match algebraic(name) {
            Some(square) => Ok((name, square)),
            None => fault(name, format!("expected a square such as d4, found {}", quote(name))),
        };
        let queens = names.iter().map(named).collect::<Result<_, _>>()?;
        let style = Style::new(Notation::Algebraic, None);
        self.sparse(queens, style, |[file, rank], n| Square::new(n - rank, file - 1))
    }

    /// A board of a known size, whose list of squares is empty.
    pub(super) fn empty(&mut self, part: &'a str, n: usize) -> Faulty<'a> {
        let board = Board::from_squares(n, []).or_else(|it| fault(part, it.explain()))?;
        let notation = self.hints.notation.unwrap_or(Notation::Pairs);
        if n > MAX_SPARSE_SIZE {
            return too_sparse(part);
        }
        self.add(part, board, Style::new(notation, None))
    }

    /// Places queens whose coordinates count from 1, on a board that is large enough.
    fn sparse(
        &mut self,
        queens: Vec<(&'a str, [usize; 2])>,
        mut style: Style,
        square: fn([usize; 2], usize) -> Square,
    ) -> Faulty<'a> {
        let (start, limit) = (queens[0].0, MAX_SPARSE_SIZE.max(queens.len()));
        let smallest = queens.iter().flat_map(|queen| queen.1).fold(queens.len(), usize::max);
        let n = self.hints.size.unwrap_or(smallest);
        style.guessed_size = self.hints.size.is_none().then_some(n);
        let mut squares = HashSet::new();
        for (text, coordinates) in queens {
            if coordinates.iter().any(|&it| it > limit) || self.hints.size > Some(limit) {
                return too_sparse(text);
            } else if coordinates.contains(&0) {
                return fault(text, "this queen is off the board, where counting starts from 1");
            } else if coordinates.iter().any(|&it| it > n) {
                return fault(text, format!("this queen is off the {n}×{n} board"));
            } else if !squares.insert(square(coordinates, n)) {
                let advice = "if these are several boards, put an empty line between them";
                return fault(text, advised("this square already has a queen", advice));
            }
        }
        let board = Board::from_squares(n, squares).or_else(|it| fault(start, it.explain()))?;
        self.add(start, board, style)
    }
}
