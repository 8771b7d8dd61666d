//! Groups with keys: a map from rows to columns, or a record with a board among its fields.

use super::node::{Kind, Node};
use super::{names, shape};
use crate::Notation;
use crate::error::{Faulty, fault};
use crate::read::{Found, fen};
use crate::text::{is_digits, number, quote};

/// A record such as `{"row": 0, "col": 1}`, as the pair that it stands for.
pub(super) fn as_pair<'a>(record: &Node<'a>) -> Option<Node<'a>> {
    let named = record.fields().filter(|field| field.1.is_number());
    let mut named = named.filter_map(|(key, value)| Some((names::axis(key.text)?, value)));
    let ((axis, first), (other, second)) = (named.next()?, named.next()?);
    (axis != other)
        .then(|| Node::group(record.text, Kind::Named(axis), vec![first.clone(), second.clone()]))
}

pub(super) fn read<'a>(group: &Node<'a>, found: &mut Found<'a>) -> Faulty<'a> {
    if let Some(pair) = as_pair(group) {
        shape::read(&pair, found)
    } else if group.fields().all(|(key, value)| number(index(key)).is_some() && value.is_atom()) {
        map(group, found)
    } else if group.fields().all(|(_, value)| value.is_pair()) && group.fields().count() > 2 {
        shape::read(&Node::bare(group.fields().map(|(_, pair)| pair.clone()).collect()), found)
    } else {
        record(group, found)
    }
}

/// The number in a key such as `3`, `"Q3"` or PHP's `[3]`.
fn index<'a>(key: &Node<'a>) -> &'a str {
    let key = if let [inner] = &key.items[..] { inner } else { key };
    key.text.trim_start_matches(|it: char| it.is_ascii_alphabetic() || it == '_')
}

fn map<'a>(group: &Node<'a>, found: &mut Found<'a>) -> Faulty<'a> {
    let is_entry = |it: &&[Node<'a>]| it.len() == 3 && it[1].is_tie() && !it[2].is_tie();
    if let Some(odd) = group.items.chunks(3).find(|entry| !is_entry(entry)) {
        let cause =
            format!("expected a row and its column, such as 1: 2, found {}", quote(odd[0].text));
        return fault(odd[0].text, cause);
    }
    let entries = group.items.chunks(3).map(|entry| [index(&entry[0]), entry[2].text]);
    super::pairs::indexed(&Vec::from_iter(entries), None, Notation::Map, found)
}

fn record<'a>(group: &Node<'a>, found: &mut Found<'a>) -> Faulty<'a> {
    let is_text_board = |key: &Node<'_>, value: &Node<'_>| {
        let is_digits = is_digits(value.text) && value.text.len() > 3 && names::is_board(key.text);
        value.kind == Kind::Quoted && (is_digits || !fen::positions(value.text).is_empty())
    };
    let candidates = group.fields().filter(|(key, value)| {
        (value.is_group() || is_text_board(key, value)) && !names::is_figure(key.text)
    });
    let is_any_named = candidates.clone().any(|(key, _)| names::is_board(key.text));
    let mut boards =
        candidates.filter(|(key, _)| !is_any_named || names::is_board(key.text)).peekable();
    if boards.peek().is_none() {
        return fault(
            group.text,
            "this record has no board, such as a field \"queens\" with a list",
        );
    }
    let hints = found.hints;
    let size =
        group.fields().find(|(key, _)| names::is_size(key.text)).and_then(|it| it.1.number());
    found.hints.size = hints.size.or(size.map(|size| size as usize));
    let read = boards.try_for_each(|(_, value)| match (&value.items[..], found.hints.size) {
        ([], Some(n)) if value.is_group() => found.empty(value.text, n),
        _ => shape::read(value, found),
    });
    found.hints = hints;
    read
}
