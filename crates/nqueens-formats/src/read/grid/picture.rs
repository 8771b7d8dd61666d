//! Finds the lines of a drawn grid, and takes away its borders and headers.

use std::collections::HashSet;
use std::ops::Range;

use super::labels::{header_width, is_sequence};
use super::margins;
use super::row::{Row, is_rule};
use super::symbols::symbol;
use crate::Notation;
use crate::error::{Fault, Faulty, fault};
use crate::read::Found;
use crate::text::{is_digits, split_line};

/// Lines that could be one or more grids.
pub(in crate::read) struct Picture<'a> {
    /// Rules are among them, for `----` may be a row.
    rows: Vec<Row<'a>>,
    headers: Vec<(&'a str, usize)>,
    /// The text after it.
    pub(in crate::read) rest: &'a str,
}

impl<'a> Picture<'a> {
    /// The picture at the start of `text`, which may have no lines.
    pub(in crate::read) fn gather(text: &'a str) -> Self {
        let mut picture = Self { rows: Vec::new(), headers: Vec::new(), rest: text };
        let mut follows_gap = true;
        while !picture.rest.is_empty() {
            let (line, rest) = split_line(picture.rest);
            if let Some(width) = header_width(line) {
                picture.headers.push((line, width));
                follows_gap = true;
            } else if let Some(row) = Row::cut(line) {
                picture.rows.push(Row { follows_gap, ..row });
                follows_gap = false;
            } else if line.trim().is_empty() || is_rule(line) {
                follows_gap = true;
            } else {
                break;
            }
            picture.rest = rest;
        }
        picture.drop_rules();
        picture
    }

    /// Lines of numbers are a grid only if they are several rows of zeros and ones.
    pub(in crate::read) fn is_grid(&self, found: &Found<'_>) -> bool {
        let rows: Vec<&Row<'_>> = self.rows.iter().filter(|row| !row.is_blank()).collect();
        if rows.is_empty() || !rows.iter().all(|row| row.is_numeric()) {
            return !rows.is_empty();
        } else if found.hints.notation.is_some() {
            return found.hints.demands(Notation::Grid);
        }
        let is_wide = rows.iter().any(|row| row.span().len() > 3);
        let is_squares = |end: fn(Range<usize>) -> usize| {
            let column = rows.iter().map(|row| row.cells[end(row.span())]);
            column.clone().all(|cell| symbol(cell).is_some())
                || rows.len() > 2 && is_wide && is_sequence(column.take(3))
        };
        let is_one_column = rows.iter().all(|row| is_digits(row.text.trim()))
            || rows.iter().all(|row| row.span().len() == 1 && row.span() == rows[0].span());
        rows.len() > 1
            && !is_one_column
            && is_squares(|span| span.start)
            && is_squares(|span| span.end - 1)
    }

    pub(in crate::read) fn read(mut self, found: &mut Found<'a>) -> Faulty<'a> {
        margins::remove(&mut self.rows);
        let sizes = super::read(&self.rows, found).or_else(|fault| self.explain(fault))?;
        let sizes: HashSet<usize> = sizes.into_iter().collect();
        match self.headers.iter().find(|(_, width)| !sizes.contains(width)) {
            Some((line, width)) => fault(
                line.trim_start(),
                format!("this labels {width} columns, which the grid does not have"),
            ),
            None => Ok(()),
        }
    }

    /// A grid that ends early at a line as long as its rows has its real fault in that line.
    fn explain<T>(&self, first_guess: Fault<'a>) -> Faulty<'a, T> {
        let (line, _) = split_line(self.rest);
        let length = |text: &str| text.trim().chars().count();
        match self.rows.last() {
            Some(last)
                if length(last.text) == length(line)
                    && !self.rows.len().is_multiple_of(last.width()) =>
            {
                fault(
                    line,
                    "this row of the grid has something that is neither a queen nor an empty square",
                )
            }
            _ => Err(first_guess),
        }
    }

    /// A line such as `- - - -` or `####` is a row if it fits the others, and they need it.
    fn drop_rules(&mut self) {
        let plain = || self.rows.iter().filter(|row| !is_rule(row.text));
        let widths: HashSet<usize> = plain().map(Row::width).collect();
        let is_used =
            |stroke: &str| stroke == "#" || plain().any(|row| row.cells.contains(&stroke));
        let strokes: Vec<&str> =
            ["-", "_", "#", "*", "+", "~"].into_iter().filter(|it| is_used(it)).collect();
        let is_whole = plain().next().is_some_and(|row| plain().count() % row.width() == 0);
        // A grid of * and -, or of #, has nothing but such lines.
        let is_drawn = |row: &Row<'_>| {
            row.cells.contains(&"#") || row.cells.windows(2).any(|it| it[0] != it[1])
        };
        let is_all_strokes = widths.is_empty() && self.rows.iter().any(is_drawn);
        let (height, mut follows_rule) = (self.rows.len(), false);
        self.rows.retain_mut(|row| {
            let is_solid = || row.text.trim().len() == row.width() && is_whole;
            let is_square = is_all_strokes && height.is_multiple_of(row.width());
            let is_stroke = |cell: &&str| cell.is_empty() || strokes.contains(cell) || is_square;
            let is_row = !is_rule(row.text)
                || (widths.contains(&row.width()) || is_square)
                    && row.cells.iter().all(is_stroke)
                    && !is_solid();
            row.follows_gap |= std::mem::replace(&mut follows_rule, !is_row);
            is_row
        });
    }
}
