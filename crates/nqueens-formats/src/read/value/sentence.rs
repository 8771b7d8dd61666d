//! The data in a line that has words too.

use super::line::{is_plain, is_word};
use super::names;
use super::node::{Kind, Node, is_permutation};
use crate::Axis;
use crate::error::{Faulty, advised, cut_short, fault};
use crate::read::grid::is_ellipsis;
use crate::read::place::algebraic;
use crate::text::{is_digits, quote};

pub(super) fn data(items: Vec<Node<'_>>) -> Faulty<'_, Option<Node<'_>>> {
    let says = |test: fn(&str) -> bool| items.iter().any(|it| it.is_atom() && test(it.text));
    let is_remark = says(names::is_remark);
    if let Some(queen) = named_queen(&items).filter(|_| !is_remark) {
        return Ok(Some(queen));
    }
    let is_tie = |place: usize| items.get(place).is_some_and(Node::is_tie);
    let is_value = |&place: &usize| {
        let item = &items[place];
        let is_index = is_subscript(item) && !is_tie(place.wrapping_sub(1));
        item.is_group() && !is_index && !is_word(item) && !is_figure(&items[..place], &item.items)
    };
    let mut places: Vec<usize> = (0..items.len()).filter(is_value).collect();
    // Two numbers are no queen beside a list, in "Range [0, 7]" or in "Solution (1/92): …".
    let is_pair = |&place: &usize| items[place].is_pair();
    let are_queens = !is_remark
        && places.iter().all(is_pair)
        && (places.len() > 1 || says(names::is_queen) || says(names::is_board));
    places.retain(|place| !is_pair(place) || are_queens && !is_tie(place + 1));
    if places.is_empty() {
        return bare_lists(&items, is_remark);
    } else if let Some(dots) = items[places[0]..].iter().find(|it| is_dots(it)) {
        return cut_short(dots.text);
    }
    let values = items.into_iter().enumerate().filter(|it| places.binary_search(&it.0).is_ok());
    Ok(Node::together(values.map(|(_, item)| item).collect()))
}

/// The last word before an item, if no other data lies between.
fn label<'a>(before: &[Node<'a>]) -> &'a str {
    let mut near = before.iter().rev().take(4).take_while(|it| it.items.len() < 2);
    near.find(|it| it.is_atom() && !it.is_number()).map_or("", |it| it.text)
}

/// Whether the own name of some `entries`, as in `conflicts = [0, 1]`, says that they are no board.
fn is_figure(before: &[Node<'_>], entries: &[Node<'_>]) -> bool {
    let mut words = before.iter().rev().skip_while(|it| it.is_tie()).take_while(|it| it.is_atom());
    let Some(name) = words.next().filter(|name| names::is_figure(name.text)) else { return false };
    let is_method =
        |word: &Node<'_>| word.text.eq_ignore_ascii_case("min") && names::is_remark(name.text);
    let is_description =
        words.take(3).any(|word| names::is_preposition(word.text) || is_method(word));
    // Counts hardly ever make a permutation, unless they rise or fall steadily.
    let is_shuffled = || {
        let numbers = || entries.iter().map(Node::number);
        entries.len() > 3
            && is_permutation(entries.iter())
            && !numbers().is_sorted()
            && !numbers().rev().is_sorted()
    };
    !is_description && !is_shuffled()
}

/// Whether a group is like the brackets in `q[3]`, `int[]` or `[[1]]`.
fn is_subscript(group: &Node<'_>) -> bool {
    group.items.len() < 2 && group.items.iter().all(is_subscript)
}

fn is_dots(item: &Node<'_>) -> bool {
    item.kind == Kind::Atom && is_ellipsis(item.text)
}

fn is_square(item: &Node<'_>) -> bool {
    algebraic(item.text).is_some()
}

/// One queen in words: `row 1, column 3`, `Queen 1: 3`, `q[0] = 2` or `Queen 1: c8`.
fn named_queen<'a>(items: &[Node<'a>]) -> Option<Node<'a>> {
    if let [queen, between @ .., square] = items
        && names::is_queen(queen.text)
        && is_square(square)
        && !between.iter().any(is_square)
    {
        return Some(square.clone());
    }
    let mut numbers = Vec::new();
    for (place, item) in items.iter().enumerate() {
        let number = if let [inner] = &item.items[..] { inner } else { item };
        if number.is_number() {
            numbers.push((label(&items[..place]), place, number));
        } else if item.is_group() && !is_word(item) {
            return None;
        }
    }
    let ([(name, _, first), (next_name, place, second)]
    | [_, (name, _, first), (next_name, place, second)]) = numbers[..]
    else {
        return None;
    };
    let is_tied = numbers.len() == 2 && items[place - 1].is_tie() && name == next_name;
    let is_key = || names::is_queen(name) || items[place - 2].is_group();
    let kind = match [name, next_name].map(names::axis) {
        [Some(first), Some(second)] if first != second => Kind::Named(first),
        [None, Some(second)] if names::is_queen(name) => Kind::Named(second.other()),
        [Some(Axis::Column), _] if is_tied && name.len() > 1 => Kind::Named(Axis::Column),
        [axis, _] if is_tied && (axis.is_some() || is_key()) => Kind::Entry,
        _ => return None,
    };
    Some(Node::group(first.text, kind, vec![first.clone(), second.clone()]))
}

/// Lists without brackets, such as the end of `Solution 1: 2 4 1 3`.
fn bare_lists<'a>(items: &[Node<'a>], is_remark: bool) -> Faulty<'a, Option<Node<'a>>> {
    let (mut lists, mut end) = (Vec::new(), 0);
    for run in items.chunk_by(|first, second| is_plain(first) && is_plain(second)) {
        let phrase = Phrase { before: &items[..end], run, after: &items[end + run.len()..] };
        end += run.len();
        if phrase.is_list(is_remark) {
            phrase.check_ends()?;
            lists.extend(Node::together(run.to_vec()));
        }
    }
    Ok(Node::together(lists))
}

/// A run of numbers or squares, and the rest of its line.
struct Phrase<'p, 'a> {
    before: &'p [Node<'a>],
    run: &'p [Node<'a>],
    after: &'p [Node<'a>],
}

impl<'a> Phrase<'_, 'a> {
    fn is_tied(&self) -> bool {
        self.before.last().is_some_and(|it| it.is_tie() || it.text == "-")
    }

    /// Whether the line ends with the run, or goes on with a note such as `fitness 28`.
    fn is_closed(&self) -> bool {
        match self.after {
            [] => true,
            [first, ..] if first.is_tie() => first.text != ":",
            [_, second, ..] if second.is_tie() => true,
            [first, ..] => first.is_group() || first.text == "." || names::is_figure(first.text),
        }
    }

    fn is_list(&self, is_remark: bool) -> bool {
        let name = label(self.before);
        // "Solutions: 2680" is a count.
        let is_named =
            || self.is_tied() && self.is_closed() && names::is_board(name) && !name.ends_with('s');
        let is_annotated =
            self.before.is_empty() && matches!(self.after, [note] if note.is_group());
        let is_list = match self.run {
            [only] => is_digits(only.text) && only.text.len() > 3 && (is_named() || is_annotated),
            squares if squares.iter().all(is_square) => !is_remark,
            numbers if is_thousands(numbers) => false,
            [_, _] => self.before.is_empty() || is_named(),
            _ => true,
        };
        is_list && !is_figure(self.before, self.run)
    }

    /// Refuses a run that may have lost an entry to the words around it, or gained one from them.
    fn check_ends(&self) -> Faulty<'a> {
        let name = label(self.before);
        let is_introduced = names::is_board(name) && !names::is_counted(name)
            || ["is", "are", "at"].contains(&name)
            || is_square(&self.run[0]) && !name.contains(|it: char| it.is_ascii_digit());
        if let Some(dots) = self.run.iter().find(|it| is_dots(it)) {
            cut_short(dots.text)
        } else if !(self.before.is_empty() || self.is_tied() || is_introduced) {
            let cause = format!("it is unclear where the board starts after {}", quote(name));
            fault(self.run[0].text, advised(cause, "if that is a title, put a colon after it"))
        } else if !self.is_closed() {
            let stray = self.after[0].text;
            fault(stray, format!("expected the list to go on or to end, found {}", quote(stray)))
        } else {
            Ok(())
        }
    }
}

/// Whether the items are really one number, such as 1,400,000.
fn is_thousands(run: &[Node<'_>]) -> bool {
    let is_group_of_three = |pair: &[Node<'_>]| {
        let [before, next] = [pair[0].text, pair[1].text];
        next.len() == 3 && before.as_ptr().addr() + before.len() + 1 == next.as_ptr().addr()
    };
    run.len() < 8 && run.windows(2).all(is_group_of_three)
}
