//! Text as editors, shells and spreadsheets save it.

use std::borrow::Cow;

use crate::ReadError;

/// Decodes UTF-8, or UTF-16 with a byte-order mark. The result has no mark, and every line break
/// in it is `\n`.
pub fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, ReadError> {
    let text = match bytes {
        [0xff, 0xfe, rest @ ..] => Cow::Owned(decode_utf16(rest, u16::from_le_bytes)?),
        [0xfe, 0xff, rest @ ..] => Cow::Owned(decode_utf16(rest, u16::from_be_bytes)?),
        [0xef, 0xbb, 0xbf, rest @ ..] | rest => Cow::Borrowed(decode_utf8(rest)?),
    };
    Ok(if text.contains('\r') {
        text.replace("\r\n", "\n").replace('\r', "\n").into()
    } else {
        text
    })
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
    Err(ReadError::on_line(line, "this is not UTF-8 text; save the file as UTF-8"))
}

fn decode_utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Result<String, ReadError> {
    let (pairs, odd_byte) = bytes.as_chunks();
    let text = char::decode_utf16(pairs.iter().copied().map(unit)).collect::<Result<String, _>>();
    text.ok()
        .filter(|_| odd_byte.is_empty())
        .ok_or_else(|| ReadError::new("the UTF-16 text is damaged"))
}

/// The lines that hold anything, with their numbers from 1.
pub(crate) fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> + Clone {
    (1..).zip(text.lines()).filter(|(_, line)| !line.trim().is_empty())
}

/// The start of some input in quotes, fit for a one-line message.
pub(crate) fn quote(input: &str) -> String {
    const SHOWN: usize = 20;
    let start: String = input.chars().take(SHOWN).collect();
    format!("'{}{}'", start.escape_debug(), if start.len() < input.len() { "…" } else { "" })
}
