//! Text as editors, shells and spreadsheets save it.

use std::borrow::Cow;

use crate::ReadError;
use crate::error::advised;

/// Decodes UTF-8 or UTF-16, with or without a byte-order mark. The result has no mark, and every
/// line break in it is `\n`.
pub fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, ReadError> {
    let text = match bytes {
        [0xff, 0xfe, rest @ ..] => Cow::Owned(decode_utf16(rest, u16::from_le_bytes)?),
        [0xfe, 0xff, rest @ ..] => Cow::Owned(decode_utf16(rest, u16::from_be_bytes)?),
        _ if is_utf16(bytes, 1) => Cow::Owned(decode_utf16(bytes, u16::from_le_bytes)?),
        _ if is_utf16(bytes, 0) => Cow::Owned(decode_utf16(bytes, u16::from_be_bytes)?),
        [0xef, 0xbb, 0xbf, rest @ ..] | rest => Cow::Borrowed(decode_utf8(rest)?),
    };
    Ok(if text.contains('\r') {
        text.replace("\r\n", "\n").replace('\r', "\n").into()
    } else {
        text
    })
}

/// The name of the encoding that [`decode`] takes these bytes to have, unless it is plain UTF-8.
pub(crate) fn unusual_encoding(bytes: &[u8]) -> Option<&'static str> {
    match bytes {
        [0xff, 0xfe, ..] => Some("UTF-16LE"),
        [0xfe, 0xff, ..] => Some("UTF-16BE"),
        _ if is_utf16(bytes, 1) => Some("UTF-16LE without a byte-order mark"),
        _ if is_utf16(bytes, 0) => Some("UTF-16BE without a byte-order mark"),
        [0xef, 0xbb, 0xbf, ..] => Some("UTF-8 with a byte-order mark"),
        _ => None,
    }
}

/// UTF-8 text has no zero bytes. UTF-16 has one for each ASCII character, as the `high` byte.
fn is_utf16(bytes: &[u8], high: usize) -> bool {
    let (units, odd_byte) = bytes.as_chunks::<2>();
    let sample = &units[..units.len().min(1 << 10)];
    let zeros = |place: usize| sample.iter().filter(|unit| unit[place] == 0).count();
    odd_byte.is_empty()
        && !sample.contains(&[0, 0])
        && zeros(high) * 16 > sample.len()
        && (sample.iter().any(|unit| unit[high] == 0 && unit[1 - high] == b'\n')
            || zeros(1 - high) == 0)
}

fn decode_utf8(bytes: &[u8]) -> Result<&str, ReadError> {
    let fault = match str::from_utf8(bytes) {
        Ok(text) => match text.find('\0') {
            None => return Ok(text),
            Some(offset) => offset,
        },
        Err(error) => error.valid_up_to(),
    };
    let line = 1 + bytes[..fault].iter().filter(|&&byte| byte == b'\n').count();
    Err(ReadError::on_line(line, advised("this is not UTF-8 text", "save the file as UTF-8")))
}

fn decode_utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Result<String, ReadError> {
    let (pairs, odd_byte) = bytes.as_chunks();
    let text = char::decode_utf16(pairs.iter().copied().map(unit)).collect::<Result<String, _>>();
    text.ok()
        .filter(|_| odd_byte.is_empty())
        .ok_or_else(|| ReadError::new("the UTF-16 text is damaged"))
}

/// Where `part`, which is a slice of `text`, starts in it.
pub(crate) fn offset(text: &str, part: &str) -> usize {
    part.as_ptr().addr() - text.as_ptr().addr()
}

/// The first line, and what follows its line break.
pub(crate) fn split_line(text: &str) -> (&str, &str) {
    text.split_once('\n').unwrap_or((text, &text[text.len()..]))
}

/// Each character as a slice, which keeps its position.
pub(crate) fn characters(text: &str) -> impl Iterator<Item = &str> {
    text.split_inclusive(|_| true)
}

pub(crate) fn is_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// A number as programs print one: `3`, `-1`, `3.`, `3.0e+00` or R's `3L`.
pub(crate) fn number(text: &str) -> Option<f64> {
    let starts_well =
        text.trim_start_matches(['-', '+']).starts_with(|it: char| it.is_ascii_digit());
    starts_well.then(|| text.strip_suffix('L').unwrap_or(text).parse().ok())?
}

/// The start of some input in quotes, fit for a one-line message.
pub(crate) fn quote(input: &str) -> String {
    const SHOWN: usize = 20;
    let start: String = input.chars().take(SHOWN).collect();
    format!("'{}{}'", start.escape_debug(), if start.len() < input.len() { "…" } else { "" })
}
