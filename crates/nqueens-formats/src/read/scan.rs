//! Walks a text line by line, and hands each stretch to the reader of its kind.

use super::grid::{Picture, is_rule};
use super::value::{PendingLines, read_atom};
use super::{Found, fen};
use crate::error::Faulty;
use crate::text::split_line;

/// Comments, code fences, what was typed at a prompt, and the headers of Excel and R.
const REMARKS: [&str; 10] = ["#", "%", "//", "$", "```", "~~~", ">>>", "In [", "sep=", "[,1]"];

pub(super) fn scan<'a>(mut text: &'a str, found: &mut Found<'a>) -> Faulty<'a> {
    let mut pending = PendingLines::default();
    // Lines that turned out to be no grid are not gathered again, which keeps the time linear.
    let mut ungathered = text.len();
    while !text.is_empty() {
        let (line, rest) = split_line(text);
        let positions = fen::positions(line);
        if text.len() <= ungathered && positions.is_empty() {
            let picture = Picture::gather(text);
            ungathered = picture.rest.len();
            if picture.is_grid(found) {
                pending.read(found)?;
                text = picture.rest;
                picture.read(found)?;
                continue;
            }
        }
        let is_blank = line.chars().all(|it| it.is_whitespace() || ",;\"".contains(it));
        if is_blank || is_rule(line) || is_remark(line) {
            pending.gap();
        } else if positions.is_empty() || line.contains(['[', '{']) && !line.contains("[FEN") {
            text = pending.take_line(text, found)?;
            continue;
        } else {
            pending.read(found)?;
            positions.into_iter().try_for_each(|position| fen::read(position, found))?;
        }
        text = rest;
    }
    pending.read(found)?;
    let last_resorts = std::mem::take(&mut found.last_resorts);
    if found.readings.is_empty() {
        last_resorts.into_iter().try_for_each(|atom| read_atom(atom, found))?;
    }
    Ok(())
}

fn is_remark(line: &str) -> bool {
    let line = line.trim();
    // "#1: [2, 4, 1, 3]" and "```[2, 4, 1, 3]```" do hold a board.
    let is_numbered =
        line.strip_prefix('#').is_some_and(|it| it.starts_with(|it: char| it.is_ascii_digit()));
    let is_inline_code = line.len() > 6 && line.ends_with("```");
    REMARKS.iter().any(|start| line.starts_with(start)) && !is_numbered && !is_inline_code
}
