//! Groups of atoms: a list, named squares, or the rows or cells of a grid.

use nqueens_core::{Phrase, Setting};

use super::node::{Gap, Kind, Node, is_permutation};
use super::shape;
use crate::Notation;
use crate::error::{Faulty, advised, fault};
use crate::read::grid::{self, Row};
use crate::read::place::algebraic;
use crate::read::{Found, fen};
use crate::text::is_digits;

pub(in crate::read) fn atom<'a>(text: &'a str, found: &mut Found<'a>) -> Faulty<'a> {
    let is_digit_string = text.len() > 1 || found.hints.demands(Notation::Digits);
    if let [position] = fen::positions(text)[..] {
        fen::read(position, found)
    } else if algebraic(text).is_some() {
        found.squares(&[text])
    } else if found.hints.demands(Notation::Grid)
        && let Some(row) = Row::cut(text).or(grid::symbol(text).map(|_| Row::new(text, vec![text])))
    {
        grid::read(&[row], found).map(drop)
    } else if is_digits(text) && is_digit_string && !found.hints.demands(Notation::List) {
        found.digits(text)
    } else {
        found.list(&[text], Notation::List)
    }
}

pub(super) fn read<'a>(group: &Node<'a>, found: &mut Found<'a>) -> Faulty<'a> {
    let (items, texts, hints) = (&group.items, group.texts(), found.hints);
    let is_bits =
        |it: &Node<'_>| it.text.len() > 1 && it.text.bytes().all(|it| b"01".contains(&it));
    let is_whole_board = |it: &Node<'_>| {
        is_digits(it.text)
            && (it.text.len() > 3 && !hints.demands(Notation::List)
                || hints.demands(Notation::Digits))
            || it.kind == Kind::Quoted && !fen::positions(it.text).is_empty()
    };
    let numbers = items.iter().filter(|item| item.is_number()).count();
    if let Some(hole) = items[1..].iter().find(|item| item.gap == Gap::Hole) {
        fault(hole.text, "an entry is missing between two separators before this one")
    } else if items.len() > 1 && group.holds_only(is_bits) && hints.allows(Notation::Grid) {
        rows(group, found)
    } else if group.holds_only(is_whole_board) {
        texts.into_iter().try_for_each(|text| atom(text, found))
    } else if algebraic(texts[0]).is_some() && !items.iter().any(|it| it.text == ".") {
        found.squares(&texts)
    } else if let Some(groups) = regrouped(group) {
        shape::read(&groups, found)
    } else if numbers < items.len() && group.holds_only(Node::is_cell)
        || hints.demands(Notation::Grid) && group.holds_only(Node::is_cell)
    {
        let is_known = items.len() == 1 || hints.demands(Notation::Grid);
        let width = grid::folded_size(&texts, is_known).unwrap_or(texts.len());
        grid::read(
            &Vec::from_iter(texts.chunks(width).map(|row| Row::new(row[0], row.to_vec()))),
            found,
        )
        .map(drop)
    } else if numbers < items.len() && Row::cut(texts[0]).is_some() {
        rows(group, found)
    } else {
        numbers_in_a_row(group, &texts, found)
    }
}

/// Strings that are each a row, as LeetCode has them.
fn rows<'a>(group: &Node<'a>, found: &mut Found<'a>) -> Faulty<'a> {
    let row = |item: &Node<'a>| match Row::cut(item.text) {
        Some(row) => Ok(row),
        None => fault(item.text, "expected a row of a grid, such as \".Q..\""),
    };
    let rows: Vec<Row<'a>> = group.items.iter().map(row).collect::<Result<_, _>>()?;
    grid::read(&rows, found).map(drop)
}

fn numbers_in_a_row<'a>(group: &Node<'a>, texts: &[&'a str], found: &mut Found<'a>) -> Faulty<'a> {
    let (hints, mut gaps) = (found.hints, group.items[1..].iter().map(|item| item.gap));
    let is_loose = |gap: Gap| matches!(gap, Gap::Space | Gap::Punctuation(b','));
    let is_even = gaps
        .next()
        .is_none_or(|first| gaps.all(|gap| gap == first || is_loose(gap) && is_loose(first)));
    let is_one_queen =
        texts.len() == 2 && hints.notation.is_none() && hints.size.is_some_and(|n| n != 2);
    if hints.demands(Notation::Pairs) || is_one_queen {
        let (pairs, odd) = texts.as_chunks();
        return match odd.first() {
            Some(odd) => fault(odd, "this number has no partner to make a pair"),
            None => found.pairs(pairs, None, Notation::Pairs),
        };
    } else if hints.notation.is_none() {
        if !is_even && !is_permutation(group.items.iter()) {
            return fault(
                texts[0],
                advised(
                    "the separators vary, so this could be several boards",
                    Phrase::from("if it is one, add ") + Setting::Notation("list"),
                ),
            );
        } else if group.holds_only(Node::is_cell) && grid::folded_size(texts, false).is_some() {
            return fault(
                texts[0],
                advised(
                    "this could be a grid of 0 and 1 on one line",
                    Phrase::from("add ")
                        + Setting::Notation("grid")
                        + " or "
                        + Setting::Notation("list"),
                ),
            );
        }
    }
    found.list(texts, Notation::List)
}

/// The equal parts that a second kind of separator makes, as in `1,2 2,4` or `[0 1; 1 0]`.
fn regrouped<'a>(group: &Node<'a>) -> Option<Node<'a>> {
    let items = &group.items;
    let inner = items.get(1)?.gap;
    let width = 1 + items[1..].iter().position(|item| item.gap != inner)?;
    let expected =
        |place: usize| if place.is_multiple_of(width) { items[width].gap } else { inner };
    let is_regular = items.len().is_multiple_of(width)
        && items.iter().enumerate().skip(1).all(|(place, item)| item.gap == expected(place));
    (is_regular && !is_permutation(items.iter()))
        .then(|| Node::bare(items.chunks(width).map(|part| Node::bare(part.to_vec())).collect()))
}
