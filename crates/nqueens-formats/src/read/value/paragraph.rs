//! Lines of data that follow each other: parts of one board, or a board each.

use std::slice;

use super::node::{Gap, Kind, Node, is_permutation};
use super::{record, shape};
use crate::Notation;
use crate::error::Faulty;
use crate::read::Found;
use crate::text::is_digits;

/// What a line can be a part of.
#[derive(PartialEq, Eq)]
enum Part {
    List,
    Pairs,
    Grid,
    Nothing,
}

fn part(line: &Node<'_>) -> Part {
    if line.is_atom() {
        Part::List
    } else if line.is_pair() || record::as_pair(line).is_some() {
        Part::Pairs
    } else if line.holds_only(Node::is_cell) {
        Part::Grid
    } else {
        Part::Nothing
    }
}

/// Reads the lines. If `may_skip`, an atom alone on its line may be a count, a time or a title.
pub(super) fn read<'a>(lines: &[Node<'a>], may_skip: bool, found: &mut Found<'a>) -> Faulty<'a> {
    let entries =
        lines.iter().flat_map(|it| if it.is_atom() { slice::from_ref(it) } else { &it.items });
    let is_wrapped = lines.len() > 1
        && lines[0].items.len() > 2
        && lines.iter().all(|line| line.is_atom() || line.kind == Kind::Bare)
        && found.hints.allows(Notation::List)
        && is_permutation(entries.clone());
    let is_row =
        |line: &Node<'_>| line.items.len() == lines.len() && line.holds_only(Node::is_number);
    if is_wrapped {
        return found.list(&Vec::from_iter(entries.map(|entry| entry.text)), Notation::List);
    } else if lines.len() > 2 && lines.iter().all(is_row) {
        return shape::nested(lines, found);
    }
    // Beside numbers without brackets, a lone one may be the rest of a list.
    let may_skip = may_skip && lines.iter().all(|line| line.kind != Kind::Bare);
    let mut runs = lines.chunk_by(|first, second| part(first) == part(second)).peekable();
    while let Some(run) = runs.next() {
        match run {
            [count] if runs.peek().is_some_and(|next| announces(count, next)) => {}
            [lone] if may_skip && is_slight(lone) => found.last_resorts.push(lone.text),
            [only] => shape::read(only, found)?,
            _ if part(&run[0]) == Part::List => {
                let column = run.iter().map(|atom| Node { gap: Gap::Space, ..atom.clone() });
                shape::read(&Node::bare(column.collect()), found)?;
            }
            _ => shape::nested(run, found)?,
        }
    }
    Ok(())
}

/// Whether a line is one square, or one number too short to be the digits of a solution.
fn is_slight(line: &Node<'_>) -> bool {
    line.kind == Kind::Atom
        && super::line::is_plain(line)
        && !line.text.starts_with(['.', '…'])
        && !(is_digits(line.text) && line.text.len() > 3)
}

/// Whether a line only gives the size or the number of what follows, as contest programs do.
fn announces(line: &Node<'_>, next: &[Node<'_>]) -> bool {
    [next.len(), next[0].items.len()].iter().any(|&count| line.number() == Some(count as f64))
}
