//! Separates a line's data from its words, so that no digit of a title gets into a board.

use super::node::{Gap, Kind, Node};
use super::{names, record, sentence};
use crate::error::Faulty;
use crate::read::grid::{Row, is_ellipsis};
use crate::read::place::algebraic;
use crate::text::is_digits;

/// The data of a line as one node, or `None` if it is only words.
pub(super) fn data(mut items: Vec<Node<'_>>) -> Faulty<'_, Option<Node<'_>>> {
    items.drain(..marker_len(&items));
    if let [key, tie, value] = &items[..]
        && tie.is_tie()
        && value.is_number()
        && let Some(index) = names::variable_index(key.text)
    {
        let entry = vec![Node::leaf(index, Kind::Atom), value.clone()];
        return Ok(Some(Node::group(key.text, Kind::Entry, entry)));
    }
    let ties = items.iter().filter(|item| item.is_tie()).count();
    if items.iter().any(is_word) || ties > 0 && items.iter().any(Node::is_group) {
        return sentence::data(items);
    } else if ties > 1 && items.len() == 2 * ties + 1 {
        // As in "2 -> 4 -> 1 -> 3".
        items.retain(|item| !item.is_tie());
    }
    Ok(Node::together(items))
}

/// How many items at the start are a bullet, or a serial number such as `1.`, `1)` or `1:`.
fn marker_len(items: &[Node<'_>]) -> usize {
    let is_whole = |item: &Node<'_>| item.is_group() || is_digits(item.text);
    match items {
        [bullet, _, ..] if ["-", "*", "•"].contains(&bullet.text) => 1,
        [serial, rest @ ..] if serial.text.strip_suffix('.').is_some_and(is_digits) => {
            let is_list = rest.len() > 2 && rest.iter().all(is_whole);
            usize::from(is_list || rest.first().is_some_and(Node::is_group))
        }
        [serial, tie, rest @ ..] if serial.is_number() && tie.is_tie() => {
            let is_entry = matches!(rest, [value] if value.is_number() && value.text.len() < 4);
            if is_entry && tie.text != ")" || rest.iter().any(Node::is_tie) { 0 } else { 2 }
        }
        _ => 0,
    }
}

/// Whether an atom could be part of a board, if only a damaged one.
pub(super) fn is_plain(item: &Node<'_>) -> bool {
    let is_row = || item.kind == Kind::Quoted && Row::cut(item.text).is_some();
    item.is_number()
        || item.is_atom() && (algebraic(item.text).is_some() || is_ellipsis(item.text) || is_row())
}

pub(super) fn is_word(item: &Node<'_>) -> bool {
    item.is_atom() && !is_plain(item) || item.kind == Kind::Bracketed && is_aside(item)
}

/// Whether brackets hold a remark such as `(valid)`, `[INFO]` or `(1 of 92)`. A list with a word
/// in it is none, for it must be refused rather than skipped.
fn is_aside(group: &Node<'_>) -> bool {
    let items = &group.items;
    let is_squares = |it: &Node<'_>| it.is_cell() || items.len() > 3 && Row::cut(it.text).is_some();
    let has_word = items.iter().any(|it| it.kind == Kind::Atom && !is_plain(it) && !is_squares(it));
    let numbers = items.iter().filter(|it| it.is_number()).count();
    let has_commas = items.iter().any(|it| it.gap != Gap::Space);
    let is_pair = has_commas && numbers == 1 && items.len() == 2;
    let is_list = is_pair || 2 * numbers > items.len() && (numbers > 2 || has_commas);
    let is_record = || group.text == "{" || record::as_pair(group).is_some();
    let has_data = || items.iter().any(|it| it.items.len() > 1 && !is_aside(it));
    has_word && !is_list && !is_record() && !has_data()
}
