//! Separates a line's data from its words, so that no digit of a title gets into a board.

use super::names;
use super::node::{Gap, Kind, Node};
use crate::Axis;
use crate::error::{Faulty, cut_short, fault};
use crate::read::grid::{Row, is_ellipsis};
use crate::read::place::algebraic;
use crate::text::{is_digits, quote};

/// The data of a line as one node, or `None` if it is only words.
pub(super) fn data(mut items: Vec<Node<'_>>) -> Faulty<'_, Option<Node<'_>>> {
    items.drain(..marker_len(&items));
    if items.iter().any(is_word)
        || items.iter().any(Node::is_tie) && items.iter().any(Node::is_group)
    {
        return among_words(items);
    }
    Ok(match &mut items[..] {
        [] => None,
        [key, tie, value] if tie.is_tie() => {
            Some(Node::group(key.text, Kind::Entry, vec![key.clone(), value.clone()]))
        }
        _ => together(items),
    })
}

fn together(mut items: Vec<Node<'_>>) -> Option<Node<'_>> {
    if items.len() > 1 { Some(Node::bare(items)) } else { items.pop() }
}

/// How many items at the start are a bullet, or a serial number such as `1.`, `1)` or `1:`.
fn marker_len(items: &[Node<'_>]) -> usize {
    let is_whole = |item: &Node<'_>| item.is_group() || is_digits(item.text);
    match items {
        [bullet, _, ..] if ["-", "*", "•"].contains(&bullet.text) => 1,
        [serial, rest @ ..] if serial.text.strip_suffix('.').is_some_and(is_digits) => usize::from(
            rest.first().is_some_and(Node::is_group) || rest.len() > 2 && rest.iter().all(is_whole),
        ),
        [serial, tie, rest @ ..] if serial.is_number() && tie.is_tie() => {
            let is_entry = rest.len() == 1 && rest[0].text.len() < 4 && tie.text != ")";
            if is_entry && rest[0].is_number() || rest.iter().any(Node::is_tie) { 0 } else { 2 }
        }
        _ => 0,
    }
}

/// Whether an atom could be part of a board, if only a damaged one.
fn is_plain(item: &Node<'_>) -> bool {
    let is_row = || item.kind == Kind::Quoted && Row::cut(item.text).is_some();
    item.is_number()
        || item.is_atom() && (algebraic(item.text).is_some() || is_ellipsis(item.text) || is_row())
}

fn is_word(item: &Node<'_>) -> bool {
    item.is_atom() && !is_plain(item) || item.kind == Kind::Bracketed && is_aside(item)
}

/// Whether brackets hold a remark such as `(valid)`, `[INFO]` or `(1 of 92)`. A list with a word
/// in it is none, for it must be refused rather than skipped.
fn is_aside(group: &Node<'_>) -> bool {
    let items = &group.items;
    let has_word = items.iter().any(|it| it.kind == Kind::Atom && !is_plain(it) && !it.is_cell());
    let numbers = items.iter().filter(|it| it.is_number()).count();
    let is_list =
        2 * numbers > items.len() && (numbers > 2 || items.iter().any(|it| it.gap != Gap::Space));
    let is_record = || group.text == "{" || super::record::as_pair(group).is_some();
    let has_data = || items.iter().any(|it| it.items.len() > 1 && !is_aside(it));
    has_word && !is_list && !is_record() && !has_data()
}

/// The last word before an item, if no other data lies between.
fn label<'a>(before: &[Node<'a>]) -> &'a str {
    before
        .iter()
        .rev()
        .take(4)
        .take_while(|it| it.items.len() < 2)
        .find(|it| it.is_atom() && !it.is_number())
        .map_or("", |it| it.text)
}

/// Whether an item's own name, as in `conflicts = [0, 1]`, says that it is no board.
fn is_figure(before: &[Node<'_>]) -> bool {
    before.iter().rev().find(|it| !it.is_tie()).is_some_and(|name| names::is_figure(name.text))
}

/// Whether a group is like the brackets in `q[3]`, `int[]` or `[[1]]`.
fn is_subscript(group: &Node<'_>) -> bool {
    group.items.len() < 2 && group.items.iter().all(is_subscript)
}

fn among_words(items: Vec<Node<'_>>) -> Faulty<'_, Option<Node<'_>>> {
    let is_remark = items.iter().any(|item| item.is_atom() && names::is_remark(item.text));
    if let Some(queen) = named_queen(&items).filter(|_| !is_remark) {
        return Ok(Some(queen));
    }
    let is_value = |&place: &usize| {
        let item = &items[place];
        let is_assigned = place > 0 && items[place - 1].is_tie();
        let is_index = !is_assigned && is_subscript(item);
        item.is_group() && !is_index && !is_word(item) && !is_figure(&items[..place])
    };
    let mut places: Vec<usize> = (0..items.len()).filter(is_value).collect();
    // Beside a list, or in a title such as "Solution (1/92): …", two numbers are not a queen.
    let is_pair = |&place: &usize| items[place].is_pair();
    let is_title = |&place: &usize| items.get(place + 1).is_some_and(Node::is_tie);
    let has_list = !places.iter().all(is_pair);
    places.retain(|place| !(is_pair(place) && (has_list || is_remark || is_title(place))));
    if places.is_empty() {
        return bare_list(&items, is_remark);
    }
    let values =
        items.into_iter().enumerate().filter(|(place, _)| places.binary_search(place).is_ok());
    Ok(together(values.map(|(_, item)| item).collect()))
}

/// One queen in words: `row 1, column 3`, `Queen 1: 3`, `q[0] = 2` or `Queen 1: c8`.
fn named_queen<'a>(items: &[Node<'a>]) -> Option<Node<'a>> {
    let mut numbers = Vec::new();
    for (place, item) in items.iter().enumerate() {
        let number = if item.items.len() == 1 { &item.items[0] } else { item };
        if number.is_number() {
            numbers.push((label(&items[..place]), place, number));
        } else if item.is_group() && !is_word(item) || numbers.len() > 3 {
            return None;
        }
    }
    let last = items.last()?;
    if names::is_queen(items[0].text)
        && numbers.len() < 2
        && items.iter().filter(|it| algebraic(it.text).is_some()).count() == 1
        && algebraic(last.text).is_some()
        && items.len() > 1
    {
        return Some(last.clone());
    }
    let [.., (first_name, _, first), (second_name, place, second)] = numbers[..] else {
        return None;
    };
    let is_tied = numbers.len() == 2 && items[place - 1].is_tie() && first_name == second_name;
    let kind = match [first_name, second_name].map(names::axis) {
        [Some(first), Some(second)] if first != second => Kind::Named(first),
        [None, Some(second)] if names::is_queen(first_name) => Kind::Named(second.other()),
        [Some(Axis::Column), _] if is_tied && first_name.len() > 1 => Kind::Named(Axis::Column),
        [axis, _]
            if is_tied
                && (axis.is_some()
                    || names::is_queen(first_name)
                    || items[place - 2].is_group()) =>
        {
            Kind::Entry
        }
        _ => return None,
    };
    Some(Node::group(first.text, kind, vec![first.clone(), second.clone()]))
}

/// A list without brackets, such as the end of `Solution 1: 2 4 1 3`.
fn bare_list<'a>(items: &[Node<'a>], is_remark: bool) -> Faulty<'a, Option<Node<'a>>> {
    let (mut lists, mut end) = (Vec::new(), 0);
    for run in items.chunk_by(|first, second| is_plain(first) && is_plain(second)) {
        let (before, after) = (&items[..end], &items[end + run.len()..]);
        end += run.len();
        let (name, is_tied) =
            (label(before), before.last().is_some_and(|it| it.is_tie() || it.text == "-"));
        let is_squares =
            run.len() > 1 && !is_remark && run.iter().all(|it| algebraic(it.text).is_some());
        let is_digit_string = is_tied
            && after.is_empty()
            && run.len() == 1
            && is_digits(run[0].text)
            && run[0].text.len() > 3
            && names::is_board(name)
            && !name.ends_with('s');
        let is_long = run.len() > 2 && !is_thousands(run)
            || run.len() == 2 && before.is_empty() && !is_thousands(run);
        if !(is_long || is_squares || is_digit_string) || is_figure(before) {
            continue;
        } else if let Some(dots) =
            run.iter().find(|item| is_ellipsis(item.text) && item.kind == Kind::Atom)
        {
            return cut_short(dots.text);
        }
        let is_introduced = names::is_board(name) && !names::is_counted(name)
            || ["is", "are", "at"].contains(&name);
        if !(before.is_empty() || is_tied || is_introduced || is_squares) {
            let cause = format!(
                "it is unclear where the board starts after {}; put a colon before it",
                quote(name)
            );
            return fault(run[0].text, cause);
        }
        let is_note = |first: &Node<'_>| {
            first.is_group() || after.iter().take(2).any(Node::is_tie) || first.text == "."
        };
        if let Some(stray) =
            after.first().filter(|first| !is_note(first) || first.is_tie() && first.text == ":")
        {
            return fault(
                stray.text,
                format!("expected the list to go on or to end, found {}", quote(stray.text)),
            );
        }
        lists.extend(together(run.to_vec()));
    }
    Ok(together(lists))
}

/// Whether the items are really one number, such as 1,400,000.
fn is_thousands(run: &[Node<'_>]) -> bool {
    let is_group_of_three = |pair: &[Node<'_>]| {
        let [before, next] = [pair[0].text, pair[1].text];
        next.len() == 3 && before.as_ptr().addr() + before.len() + 1 == next.as_ptr().addr()
    };
    run.len() < 8 && run.windows(2).all(is_group_of_three)
}
