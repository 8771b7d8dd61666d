//! Forsyth–Edwards Notation, for any size: ranks from the top, with a number for each run of empty
//! squares.

use nqueens_core::{Board, Square};

use super::{Found, Style};
use crate::Notation;
use crate::error::{Faulty, advised, fault};
use crate::text::{is_digits, quote};

/// The positions in a line. The fields after a position say nothing about queens.
pub(super) fn positions(line: &str) -> Vec<&str> {
    let words = line.split(|it: char| it.is_whitespace() || "\"'`:=,;".contains(it));
    let words = words.filter(|word| !word.is_empty());
    let is_one_square = || {
        let mut words = words.clone();
        matches!(
            [(); 3].map(|()| words.next()),
            [Some("Q" | "q" | "1"), Some("w" | "b"), Some("-")]
        )
    };
    if line.contains('/') {
        words.filter(|word| is_position(word)).collect()
    } else {
        words.clone().take(usize::from(is_one_square())).collect()
    }
}

fn is_position(word: &str) -> bool {
    let ranks = word.split('/');
    let n = ranks.clone().count();
    n > 1
        && word.chars().all(|it| it.is_ascii_digit() || "QqKkRrBbNnPp./".contains(it))
        && (word.contains(['Q', 'q']) || ranks.clone().all(|rank| rank.parse() == Ok(n)))
}

pub(super) fn read<'a>(position: &'a str, found: &mut Found<'a>) -> Faulty<'a> {
    let (n, mut queens) = (position.split('/').count(), Vec::new());
    for (row, rank) in position.split('/').enumerate() {
        let (mut column, mut rest) = (0_usize, rank);
        while !rest.is_empty() {
            let digits = rest.bytes().take_while(u8::is_ascii_digit).count();
            let item;
            (item, rest) = rest.split_at(digits.max(1));
            if item.eq_ignore_ascii_case("q") {
                queens.push(Square::new(row, column));
            } else if item != "." && !is_digits(item) {
                return fault(
                    item,
                    advised(format!("{} is not a queen", quote(item)), "remove the other pieces"),
                );
            }
            column = column.saturating_add(if digits > 0 {
                item.parse().unwrap_or(usize::MAX)
            } else {
                1
            });
        }
        if column != n {
            return fault(
                rank,
                format!("the position has {n} ranks, but this one is {column} wide"),
            );
        }
    }
    let board = Board::from_squares(n, queens).or_else(|it| fault(position, it.to_string()))?;
    found.add(position, board, Style::new(Notation::Fen, None))
}
