//! The line above a table of numbers, as pandas, R and spreadsheets write it.

use super::names;
use super::node::{Kind, Node};
use crate::Axis;
use crate::error::{Faulty, fault};
use crate::read::grid::header_width;
use crate::text::{number, offset};

#[derive(Clone, Copy)]
pub(super) struct Heading {
    /// How many columns hold data. One more before them is an index.
    width: usize,
    /// How many columns after them hold figures, such as a fitness.
    figures: usize,
    first: Option<Axis>,
}

fn fields(line: &str) -> impl DoubleEndedIterator<Item = &str> {
    line.split(|it: char| it.is_whitespace() || ",;|\"".contains(it)).filter(|it| !it.is_empty())
}

fn is_number(field: &str) -> bool {
    number(field).is_some()
}

impl Heading {
    /// The heading that `line` is, given the `next` line that holds anything.
    pub(super) fn of(line: &str, next: &str) -> Option<Self> {
        let has_corner = line.starts_with([',', ';', '\t']) || line.starts_with("\"\"");
        let is_named = !fields(line).all(is_number);
        if !(is_named || has_corner || line.starts_with("  ")) {
            return None;
        }
        let titles = Vec::from_iter(fields(line).take(4));
        let axis =
            |title: &str| names::axis(title).filter(|_| title.chars().all(char::is_alphabetic));
        if let [first, second] | [_, first, second] = titles[..]
            && let Some(first) = axis(first).filter(|first| axis(second) == Some(first.other()))
        {
            return Some(Self { width: 2, figures: 0, first: Some(first) });
        }
        let is_series =
            titles.len() == 1 && (has_corner && !line.starts_with('\t') || titles[0] == "0");
        let is_word = |title: &&str| {
            title.len() > 1 && title.chars().all(|it| it.is_alphabetic() || it == '_')
        };
        let figures = fields(line).rev().take_while(is_word).filter(|_| !is_series);
        let (figures, labels) =
            figures.fold((0, line), |(count, _), title| (count + 1, &line[..offset(line, title)]));
        let width = if is_series { 1 } else { header_width(labels)? };
        let below = fields(next).count().checked_sub(figures)?;
        let fits = below == width + 1 || is_named && below == width;
        (fits && fields(next).all(is_number)).then_some(Self { width, figures, first: None })
    }

    /// The `data` of a `line` of the table, without its index and with its axes named.
    pub(super) fn apply<'a>(
        self,
        line: &'a str,
        data: Option<Node<'a>>,
    ) -> Faulty<'a, Option<Node<'a>>> {
        let is_damaged = line.contains([',', ';', '\t', '|']) && fields(line).any(is_number);
        let expected =
            || fault(line, format!("expected {} numbers, as in the heading", self.width));
        let mut row = match data {
            Some(row) if row.kind == Kind::Bare => row,
            Some(atom) if atom.is_atom() && self.width > 1 => return expected(),
            None if is_damaged => return expected(),
            other => return Ok(other),
        };
        row.items.truncate(row.items.len().saturating_sub(self.figures));
        if row.items.len() == self.width + 1 {
            row.items.remove(0);
        }
        Ok(match self.first {
            _ if row.items.len() != self.width => return expected(),
            Some(axis) => Some(Node { kind: Kind::Named(axis), ..row }),
            None => Node::together(row.items),
        })
    }
}
