//! Boards that a program printed as values: lists, pairs, maps, records and nested lists.
//!
//! Each line is parsed into a tree and stripped of its words. Lines that follow each other wait in
//! [`PendingLines`], because only together do they show whether they are one board or a board each.

mod flat;
mod heading;
mod line;
mod names;
mod node;
mod pairs;
mod paragraph;
mod parse;
mod record;
mod sentence;
mod shape;

pub(super) use flat::atom as read_atom;
use heading::Heading;
pub(crate) use names::is_board as names_a_board;
use node::{Kind, Node, is_permutation};
pub(super) use parse::BRACKETS;

use super::Found;
use super::grid::split_r_label;
use crate::error::{Faulty, fault};
use crate::text::{offset, split_line};

#[derive(Default)]
pub(super) struct PendingLines<'a> {
    lines: Vec<Node<'a>>,
    /// The lines that follow a gap.
    gaps: Vec<usize>,
    heading: Option<Heading>,
}

impl<'a> PendingLines<'a> {
    /// Takes the first line of `text`, and any that its brackets span. Returns the rest.
    pub(super) fn take_line(
        &mut self,
        text: &'a str,
        found: &mut Found<'a>,
    ) -> Faulty<'a, &'a str> {
        let (line, rest) = split_line(text);
        let has_text = |line: &&str| line.contains(char::is_alphanumeric);
        if self.lines.is_empty()
            && has_text(&line)
            && let Some(heading) = rest.lines().find(has_text).and_then(|it| Heading::of(line, it))
        {
            self.heading = Some(heading);
            return Ok(rest);
        }
        if line.starts_with("dtype:") || line.starts_with("Name:") && line.contains("dtype:") {
            self.drop_index();
        }
        let label = split_r_label(line).map(|(label, _)| offset(text, label) + label.len());
        let text = &text[label.unwrap_or(0)..];
        let could_be_data = line.contains(|it: char| it.is_ascii_digit() || "[{".contains(it))
            || line.trim_start().starts_with(['(', '.', '…'])
            || line.trim_end().ends_with("(") && !line.contains(":(");
        let (items, rest) =
            if could_be_data { parse::parse_line(text)? } else { (Vec::new(), rest) };
        if !self.take_r_vector(&items)? {
            let mut data = line::data(items)?;
            if let Some(heading) = self.heading {
                data = heading.apply(line, data)?;
            }
            match data {
                Some(data) => self.lines.push(data),
                None => self.read(found)?,
            }
        }
        Ok(rest)
    }

    /// R starts each line of a vector with the index of its first entry: `[1] 2 4 1 3`.
    fn take_r_vector(&mut self, items: &[Node<'a>]) -> Faulty<'a, bool> {
        let [index, entries @ ..] = items else { return Ok(false) };
        let is_vector = index.text == "["
            && index.items.len() == 1
            && entries.first().is_some_and(Node::is_number)
            && entries.iter().all(Node::is_atom);
        let Some(first) = index.items.first().and_then(Node::number).filter(|_| is_vector) else {
            return Ok(false);
        };
        // `[[1]]` numbers the vectors of a list.
        self.lines.pop_if(|last| last.items.len() == 1 && last.items[0].items.len() == 1);
        match self.lines.last_mut() {
            _ if first == 1.0 => {
                self.lines.push(Node::group(index.text, Kind::Bracketed, entries.to_vec()))
            }
            Some(last) if last.is_group() && last.items.len() as f64 + 1.0 == first => {
                last.items.extend_from_slice(entries);
            }
            _ => return fault(index.text, "the entries before this index are missing"),
        }
        Ok(true)
    }

    /// The lines were a pandas series, whose first column is no part of the board.
    fn drop_index(&mut self) {
        for line in
            self.lines.iter_mut().rev().take_while(|it| it.kind == Kind::Bare && it.is_pair())
        {
            *line = line.items.swap_remove(1);
        }
    }

    /// Notes an empty line or a rule.
    pub(super) fn gap(&mut self) {
        if self.gaps.last().copied().unwrap_or(0) < self.lines.len() {
            self.gaps.push(self.lines.len());
        }
    }

    /// Reads the lines that are waiting.
    pub(super) fn read(&mut self, found: &mut Found<'a>) -> Faulty<'a> {
        let Self { lines, mut gaps, heading } = std::mem::take(self);
        gaps.retain(|&gap| gap < lines.len());
        // Gaps part boards, unless there is one after every line, or they are strays in one table.
        let height = lines.len() / (gaps.len() + 1);
        let is_stray =
            heading.is_some() && gaps.iter().zip(1..).any(|(&gap, nth)| gap != nth * height);
        if gaps.len() + 1 == lines.len() || is_stray || is_permutation(lines.iter()) {
            gaps.clear();
        }
        let may_skip = !lines.windows(2).any(|pair| pair.iter().all(Node::is_atom));
        let starts = [0].into_iter().chain(gaps.iter().copied());
        let ends = gaps.iter().copied().chain([lines.len()]);
        starts
            .zip(ends)
            .try_for_each(|(start, end)| paragraph::read(&lines[start..end], may_skip, found))
    }
}
