//! Parses a line into items. An open bracket carries it over to the following lines.

use super::node::{Gap, Kind, Node};
use crate::error::{Faulty, advised, fault, too_large};
use crate::read::MAX_NESTING;
use crate::read::grid::Row;
use crate::text::{is_digits, quote, split_line};

pub(in crate::read) const BRACKETS: [(char, char); 3] = [('[', ']'), ('(', ')'), ('{', '}')];
const TIES: [&str; 7] = ["->", "=>", "<-", ":=", "→", ":", "="];

/// The items of the first line, and the text after them.
pub(super) fn parse_line(text: &str) -> Faulty<'_, (Vec<Node<'_>>, &str)> {
    let mut parser = Parser { rest: text, depth: 0 };
    Ok((parser.items(None)?, parser.rest))
}

struct Parser<'a> {
    rest: &'a str,
    depth: usize,
}

impl<'a> Parser<'a> {
    fn take(&mut self, len: usize) -> &'a str {
        let taken;
        (taken, self.rest) = self.rest.split_at(len);
        taken
    }

    /// The items up to the partner of an `open` bracket, or else to the end of the line.
    fn items(&mut self, open: Option<(&'a str, char)>) -> Faulty<'a, Vec<Node<'a>>> {
        let mut items: Vec<Node<'a>> = Vec::new();
        loop {
            let gap = self.gap(open.is_some(), items.last().is_some_and(Node::is_number));
            let item = match (self.rest.chars().next(), open) {
                (None, None) => return Ok(items),
                (None, Some((bracket, _))) => {
                    return fault(
                        bracket,
                        advised("there is no closing bracket", "the board may be cut short"),
                    );
                }
                (Some(next), _) if next == open.map_or('\n', |open| open.1) => {
                    self.take(1);
                    items.shrink_to_fit();
                    return Ok(items);
                }
                // As in "1) 2 4 1 3".
                (Some(')'), None) if items.len() < 3 && gap == Gap::Space => {
                    Node::leaf(self.take(1), Kind::Tie)
                }
                (Some(')' | ']' | '}'), _) => {
                    let stray = self.take(1);
                    return fault(stray, format!("{} has no opening bracket", quote(stray)));
                }
                _ => self.item()?,
            };
            items.push(Node { gap, ..item });
        }
    }

    /// Skips separators and comments.
    fn gap(&mut self, spans_lines: bool, follows_number: bool) -> Gap {
        let (mut gap, mut last) = (Gap::Space, None);
        while let Some(next) = self.rest.chars().next() {
            let after = &self.rest[next.len_utf8()..];
            let is_dash = next == '-'
                && follows_number
                && gap == Gap::Space
                && (after.starts_with(' ')
                    || last.is_none() && after.starts_with(|it: char| it.is_ascii_digit()));
            if is_comment(self.rest) {
                self.take(split_line(self.rest).0.len());
                continue;
            } else if ",;|/&".contains(next) || is_dash {
                let is_second = gap == Gap::Hole || gap == Gap::Punctuation(next as u8);
                gap = if is_second { Gap::Hole } else { Gap::Punctuation(next as u8) };
            } else if next == '\t' && last == Some('\t') && !spans_lines && follows_number {
                gap = Gap::Hole;
            } else if !(next.is_whitespace() || "`│<>".contains(next))
                || self.rest.starts_with("<-")
                || next == '\n' && !spans_lines
            {
                break;
            }
            (self.rest, last) = (after, Some(next));
        }
        gap
    }

    fn item(&mut self) -> Faulty<'a, Node<'a>> {
        if let Some(tie) = TIES.iter().find(|tie| self.rest.starts_with(**tie)) {
            return Ok(Node::leaf(self.take(tie.len()), Kind::Tie));
        } else if let Some(group) = self.group()? {
            return Ok(group);
        } else if let Some(content) = self.quoted() {
            return self.inside_quotes(content);
        }
        let atom = self.take(atom_len(self.rest));
        if atom.starts_with(char::is_alphabetic)
            && self.rest.starts_with('(')
            && let Some(arguments) = self.group()?
        {
            return Ok(call(atom, arguments));
        }
        Ok(Node::leaf(atom, Kind::Atom))
    }

    fn group(&mut self) -> Faulty<'a, Option<Node<'a>>> {
        let Some(&(_, close)) = BRACKETS.iter().find(|it| self.rest.starts_with(it.0)) else {
            return Ok(None);
        };
        let bracket = self.take(1);
        if self.depth == MAX_NESTING {
            return fault(
                bracket,
                too_large(format!("brackets are nested past the limit of {MAX_NESTING}")),
            );
        }
        self.depth += 1;
        let items = self.items(Some((bracket, close)))?;
        self.depth -= 1;
        Ok(Some(Node::group(bracket, Kind::Bracketed, items)))
    }

    fn quoted(&mut self) -> Option<&'a str> {
        let mark = self.rest.chars().next().filter(|it| ['"', '\''].contains(it))?;
        let len = self.rest[1..]
            .find([mark, '\n'])
            .filter(|&len| self.rest[1 + len..].starts_with(mark))?;
        Some(self.take(len + 2)[1..=len].trim())
    }

    /// A CSV cell or a JSON string may hold a whole list.
    fn inside_quotes(&self, content: &'a str) -> Faulty<'a, Node<'a>> {
        let is_list = content.starts_with(|it: char| it.is_ascii_digit() || "[(".contains(it))
            && content.contains([' ', ','])
            && content.chars().all(|it| it.is_ascii_digit() || " ,;.[]()".contains(it))
            && Row::cut(content).is_none_or(|_| !content.contains('.'));
        if !is_list {
            return Ok(Node::leaf(content, Kind::Quoted));
        }
        let mut items = Parser { rest: content, depth: self.depth }.items(None)?;
        Ok(if items.len() == 1 {
            items.remove(0)
        } else {
            Node::group(content, Kind::Bracketed, items)
        })
    }
}

fn is_comment(text: &str) -> bool {
    let note = text.strip_prefix(['#', '%']).and_then(|it| it.strip_prefix(' '));
    text.starts_with("//")
        || note.is_some_and(|it| it.starts_with(|it: char| it.is_alphanumeric() && it != 'Q'))
}

fn atom_len(text: &str) -> usize {
    let is_stamp = |stamp: &str| {
        let fits =
            |(byte, wanted): (u8, u8)| byte == wanted || wanted == b'0' && byte.is_ascii_digit();
        text.len() >= stamp.len() && text.bytes().zip(stamp.bytes()).all(fits)
    };
    let stamps = [
        "0000-00-00",
        "0000/00/00",
        "00/00/0000",
        "0/00/0000",
        "0/0/0000",
        "00:00:00,000",
        "00:00:00",
    ];
    let start = stamps.iter().find(|stamp| is_stamp(stamp)).map_or(0, |stamp| stamp.len());
    let ends_here = |&(at, next): &(usize, char)| {
        let rest = &text[at..];
        let is_dash = next == '-'
            && at < 12
            && is_digits(&text[..at])
            && rest[1..].starts_with(|it: char| it.is_ascii_digit());
        next.is_whitespace()
            || "[](){}<>,;|│/&:=`→".contains(next)
            || rest.starts_with("->")
            || is_dash
            || at < 12 && is_digits(&text[..at]) && (rest.starts_with("...") || next == '…')
    };
    let mut characters = text.char_indices().skip(start.max(1));
    characters.find(ends_here).map_or(text.len(), |(at, _)| at)
}

/// What a constructor such as `np.int64(3)`, `array([…], dtype=int32)` or `c(1, 2)` makes.
fn call<'a>(name: &'a str, mut arguments: Node<'a>) -> Node<'a> {
    let items = &mut arguments.items;
    let name = name.to_ascii_lowercase();
    if items.len() == 1 && ["int", "float", "str", "bool"].iter().any(|it| name.contains(it)) {
        return items.remove(0);
    }
    let is_unnamed = |place: usize| place == 0 || !items[place - 1].is_tie();
    let mut groups = (0..items.len()).filter(|&place| items[place].is_group() && is_unnamed(place));
    match (groups.next(), groups.next()) {
        (Some(place), None) if name == "array2d" => {
            let flat = items.swap_remove(place);
            let rows = flat.items.chunks(flat.items.len().isqrt().max(1));
            Node { items: rows.map(|row| Node::bare(row.to_vec())).collect(), ..flat }
        }
        (Some(place), None) if !items[..place].iter().any(Node::is_number) => {
            items.swap_remove(place)
        }
        _ => arguments,
    }
}
