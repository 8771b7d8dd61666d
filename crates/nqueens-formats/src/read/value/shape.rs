//! Tells from the shape of a value which notation it is in, and whether it is one board or many.

use nqueens_core::{Phrase, Setting};

use super::node::{Kind, Node};
use super::{flat, pairs, record};
use crate::Notation;
use crate::error::{Faulty, advised, cut_short, fault};
use crate::read::Found;
use crate::read::grid::{self, Row, is_ellipsis};

pub(super) fn read<'a>(node: &Node<'a>, found: &mut Found<'a>) -> Faulty<'a> {
    let items = &node.items;
    if let Some(dots) =
        items.iter().chain([node]).find(|it| it.kind == Kind::Atom && is_ellipsis(it.text))
    {
        cut_short(dots.text)
    } else if !node.is_group() {
        flat::atom(node.text, found)
    } else if items.is_empty() {
        match found
            .hints
            .size
            .filter(|_| found.hints.demands(Notation::Pairs) || found.hints.demands(Notation::Map))
        {
            Some(n) => found.empty(node.text, n),
            None => fault(node.text, "there is no board in these brackets"),
        }
    } else if matches!(node.kind, Kind::Named(_) | Kind::Entry) {
        pairs::read(std::slice::from_ref(node), found)
    } else if items.iter().any(Node::is_tie) {
        record::read(node, found)
    } else if node.holds_only(Node::is_atom) {
        flat::read(node, found)
    } else if node.holds_only(Node::is_group) {
        nested(items, found)
    } else {
        beside_figures(node, found)
    }
}

/// A board with a score or a serial number, as in `([1, 3, 0, 2], 6)`.
fn beside_figures<'a>(node: &Node<'a>, found: &mut Found<'a>) -> Faulty<'a> {
    let (groups, atoms): (Vec<&Node<'a>>, Vec<_>) = node.items.iter().partition(|it| it.is_group());
    match groups[..] {
        [board] if board.items.len() > 3 && atoms.len() < 3 => read(board, found),
        _ => fault(
            atoms[0].text,
            advised("this stands among lists, but is not one", "give only the board"),
        ),
    }
}

/// Reads groups that belong together: pairs, the rows of a grid, or a board each.
pub(super) fn nested<'a>(groups: &[Node<'a>], found: &mut Found<'a>) -> Faulty<'a> {
    let hints = found.hints;
    if let Some(named) = groups.iter().map(record::as_pair).collect::<Option<Vec<_>>>() {
        return pairs::read(&named, found);
    }
    let is_column =
        groups.len() > 1 && groups.iter().all(|it| it.items.len() == 1 && it.items[0].is_number());
    if is_column && groups.iter().any(|it| it.items[0].text != "1") {
        return found
            .list(&Vec::from_iter(groups.iter().map(|it| it.items[0].text)), Notation::List);
    }
    let is_pairs = groups.iter().all(Node::is_pair);
    let cells = || groups.iter().flat_map(|row| &row.items);
    let is_table = groups.iter().all(|row| row.holds_only(Node::is_atom));
    let is_grid = is_table
        && hints.allows(Notation::Grid)
        && if is_pairs {
            let is_plain = |row: &Node<'_>| {
                row.text != "(" && matches!(row.kind, Kind::Bare | Kind::Bracketed)
            };
            groups.len() == 2
                && groups.iter().all(is_plain)
                && cells().all(Node::is_cell)
                && hints.size.is_none_or(|n| n == 2)
        } else {
            let is_list =
                groups.len() == 1 && cells().all(Node::is_number) && hints.notation.is_none();
            !is_list && (cells().all(Node::is_cell) || is_two_numbers(groups))
        };
    if is_grid {
        let rows: Vec<Row<'a>> = groups.iter().map(|row| Row::new(row.text, row.texts())).collect();
        return grid::read(&rows, found).map(drop);
    } else if is_pairs && !hints.demands(Notation::List) {
        return pairs::read(groups, found);
    } else if is_table && hints.notation.is_none() {
        check_lists(groups)?;
    }
    groups.iter().try_for_each(|group| read(group, found))
}

fn is_square(rows: &[Node<'_>]) -> bool {
    rows.len() > 2 && rows.iter().all(|row| row.items.len() == rows.len())
}

/// Whether the rows are a square block of two different numbers, such as 0 and 8.
fn is_two_numbers(rows: &[Node<'_>]) -> bool {
    let mut cells = rows.iter().flat_map(|row| &row.items).map(Node::number);
    let first = cells.next().flatten();
    let second = cells.find(|&cell| cell != first).flatten();
    is_square(rows)
        && first.is_some()
        && second.is_some()
        && cells.all(|cell| cell == first || cell == second)
}

/// Refuses rows that would pass for a board each, but are more likely one damaged board.
fn check_lists<'a>(rows: &[Node<'a>]) -> Faulty<'a> {
    let cells = || rows.iter().flat_map(|row| &row.items);
    let zeros = cells().filter(|cell| cell.number() == Some(0.0)).count();
    if rows.len() > 2
        && 2 * zeros > cells().count()
        && let Some(odd) = cells().find(|cell| !cell.is_cell())
    {
        return fault(
            odd.text,
            advised(
                "this looks like a grid, which has only 0 and 1",
                Phrase::from("if the rows are lists, add ") + Setting::Notation("list"),
            ),
        );
    }
    match rows.iter().find(|row| !row.is_pair()) {
        Some(odd) if 2 * rows.iter().filter(|row| row.is_pair()).count() > rows.len() => {
            fault(odd.text, "expected a pair of numbers, like the others")
        }
        _ => Ok(()),
    }
}
