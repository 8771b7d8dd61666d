//! What the words beside a value say about it.

use crate::Axis;
use crate::text::is_digits;

const BOARDS: &str = "queens squares partial board boards solution solutions position positions placement \
    state chromosome genes genome individual permutation columns cols grid fen answer result best q";
const FIGURES: &str = "attacks conflicts collisions clashes violations history fitness fitnesses \
    penalty penalties score scores cost costs time times seconds elapsed iterations improvements \
    evaluations restarts steps moves seed seeds shape size sizes n date version diagonals \
    diags blocks blocked";
/// A number after one of these may be a serial number.
const COUNTED: &str = "solution board run generation gen step iteration attempt trial case answer";
/// A figure's name after one of these only describes the board, as in "solved in 12 steps".
const PREPOSITIONS: &str = "after in with within by using took";
/// A sentence with one of these stems mentions squares, but places no queens.
const REMARKS: [&str; 7] = ["attack", "conflict", "share", "threat", "move", "swap", "clash"];

/// Whether the last part of a name such as `best_fitness` is among some words.
fn ends_in(name: &str, words: &str) -> bool {
    let last = name.rsplit(|it: char| !it.is_alphabetic()).find(|part| !part.is_empty());
    last.is_some_and(|last| words.split(' ').any(|word| last.eq_ignore_ascii_case(word)))
}

pub(crate) fn is_board(name: &str) -> bool {
    ends_in(name, BOARDS)
}

/// Whether it names numbers that are not a board.
pub(super) fn is_figure(name: &str) -> bool {
    let is_method = || name.to_ascii_lowercase().replace('-', "_").ends_with("min_conflicts");
    ends_in(name, FIGURES) && !is_method()
}

pub(super) fn is_preposition(word: &str) -> bool {
    ends_in(word, PREPOSITIONS)
}

pub(super) fn is_counted(name: &str) -> bool {
    ends_in(name, COUNTED)
}

pub(super) fn is_size(name: &str) -> bool {
    ["n", "size", "board_size"].iter().any(|it| name.eq_ignore_ascii_case(it))
}

pub(super) fn is_queen(name: &str) -> bool {
    ends_in(name, "queen q")
}

/// The number in a key such as `3`, `Q3` or `x_3`.
pub(super) fn variable_index(key: &str) -> Option<&str> {
    let index = key.trim_start_matches(|it: char| it.is_ascii_alphabetic() || it == '_');
    let name = &key[..key.len() - index.len()];
    (is_digits(index) && (name.is_empty() || ends_in(name, "queen q x row"))).then_some(index)
}

pub(super) fn is_remark(word: &str) -> bool {
    let word = word.to_ascii_lowercase();
    REMARKS.iter().any(|stem| word.starts_with(stem))
}

pub(super) fn axis(name: &str) -> Option<Axis> {
    let row = ends_in(name, "row r y").then_some(Axis::Row);
    row.or(ends_in(name, "column col c x").then_some(Axis::Column))
}
