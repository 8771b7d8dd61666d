//! The line above a table of numbers, as pandas, R and spreadsheets write it.

use super::names;
use super::node::{Kind, Node};
use crate::Axis;
use crate::read::grid::header_width;
use crate::text::is_digits;

#[derive(Clone, Copy)]
pub(super) struct Heading {
    /// How many columns hold data. One more before them is an index.
    width: usize,
    first: Option<Axis>,
}

impl Heading {
    /// The heading that `line` is, given the `next` line that holds anything.
    pub(super) fn of(line: &str, next: &str) -> Option<Self> {
        let fields = |line| {
            str::split(line, |it: char| it.is_whitespace() || ",;|\"".contains(it))
                .filter(|it| !it.is_empty())
        };
        let is_numbers = |line| fields(line).all(|field| crate::text::number(field).is_some());
        let has_corner = line.starts_with([',', ';', '\t']) || line.starts_with("\"\"");
        if is_numbers(line) && !has_corner && !line.starts_with("  ") || !is_numbers(next) {
            return None;
        }
        let (titles, below) = (Vec::from_iter(fields(line)), fields(next).count());
        let axes = titles.iter().rev().take(2).filter(|it| it.chars().all(char::is_alphabetic));
        let heading = match axes.map(|title| names::axis(title)).collect::<Vec<_>>()[..] {
            [Some(second), Some(first)] if first != second => Self { width: 2, first: Some(first) },
            _ if titles.len() == 1 && (has_corner || titles[0] == "0") && below == 2 => {
                Self { width: 1, first: None }
            }
            _ => Self { width: header_width(line)?, first: None },
        };
        let is_named = !titles.iter().all(|title| is_digits(title));
        (below == heading.width + 1 || is_named && below == heading.width).then_some(heading)
    }

    /// A line of the table without its index, and with its axes named.
    pub(super) fn apply(self, mut line: Node<'_>) -> Node<'_> {
        if line.kind != Kind::Bare {
            return line;
        } else if line.items.len() == self.width + 1 {
            line.items.remove(0);
        }
        match self.first {
            Some(axis) if line.is_pair() => Node { kind: Kind::Named(axis), ..line },
            _ if line.items.len() == 1 => line.items.remove(0),
            _ => line,
        }
    }
}
