//! Row and column labels: `1`, `a`, `8:`, `V3`, `[2,]`. They are skipped, and never turn a grid over.

use super::row::is_separator;
use crate::text::{characters, is_digits};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Label<'a> {
    Letter(u8),
    /// With its prefix.
    Number(&'a str, u32),
}

impl<'a> Label<'a> {
    fn parse(text: &'a str) -> Option<Self> {
        let inside = text.strip_prefix('[').and_then(|text| text.strip_suffix(']'));
        let text = inside.unwrap_or(text).trim_start_matches('*');
        let text = text.trim_end_matches([')', ',', ':', '.', '*']);
        let digits =
            text.trim_start_matches(|it: char| it.is_ascii_alphabetic() || it == '_' || it == ' ');
        match *text.as_bytes() {
            [letter] if letter.is_ascii_alphabetic() => Some(Self::Letter(letter)),
            _ if is_digits(digits) && digits.len() <= 4 => {
                Some(Self::Number(&text[..text.len() - digits.len()], digits.parse().ok()?))
            }
            _ => None,
        }
    }

    fn step_to(self, next: Self) -> Option<i64> {
        match (self, next) {
            (Self::Letter(from), Self::Letter(to)) => Some(i64::from(to) - i64::from(from)),
            (Self::Number(prefix, from), Self::Number(same, to)) if prefix == same => {
                Some(i64::from(to) - i64::from(from))
            }
            _ => None,
        }
    }
}

pub(super) fn is_label(text: &str) -> bool {
    Label::parse(text).is_some()
}

/// Whether these are two or more labels that count up, or down, one at a time.
pub(super) fn is_sequence<'a>(texts: impl IntoIterator<Item = &'a str>) -> bool {
    let mut labels = texts.into_iter().map(Label::parse);
    let (Some(Some(mut last)), mut direction) = (labels.next(), None) else { return false };
    let is_steady = labels.all(|label| {
        let step = label.and_then(|label| std::mem::replace(&mut last, label).step_to(label));
        step.is_some_and(|step| step.abs() == 1 && *direction.get_or_insert(step) == step)
    });
    is_steady && direction.is_some()
}

/// The number of columns that a line labels, if that is all it does. Its corner may hold anything.
pub(in crate::read) fn header_width(line: &str) -> Option<usize> {
    let is_name = |word: &str| ["col", "column"].iter().any(|it| word.eq_ignore_ascii_case(it));
    let words = line.split(|it| is_separator(it) || "[]+".contains(it));
    let words = words.filter(|word| !word.is_empty() && !is_name(word));
    let width = |labels: &mut dyn Iterator<Item = &str>| {
        let mut count = 0;
        is_sequence(labels.inspect(|_| count += 1)).then_some(count)
    };
    let first = words.clone().next()?;
    let is_alone = words.clone().nth(1).is_none();
    // Zeros and ones are squares, and a line that opens a bracket is a list.
    let is_data = line.trim_start().starts_with(['[', '(', '{']) && !line.contains("[,")
        || words.clone().all(|word| matches!(word, "0" | "1" | "01" | "10" | "0." | "1."));
    if is_data {
        None
    } else if is_alone {
        width(&mut characters(first)).filter(|&width| width > 2)
    } else {
        let is_corner = !is_digits(first) && !first.ends_with(':');
        let after_corner = || width(&mut words.clone().skip(1)).filter(|&it| is_corner && it > 2);
        width(&mut words.clone()).or_else(after_corner)
    }
}
