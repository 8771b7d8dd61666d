//! NumPy's `.npy` files: a header in Python syntax, and then the numbers.

use std::io::{self, Read, Write};

use nqueens_core::Board;

use crate::ReadError;
use crate::error::advised;
use crate::read::grow;

pub(crate) const MAGIC: &[u8] = b"\x93NUMPY";
const MAX_HEADER: usize = 1 << 16;

/// Writes the columns of a board with one queen a row as `uint32`, counted from 1. It streams, so
/// give it a buffered writer.
pub fn write_npy(board: &Board, out: &mut impl Write) -> io::Result<()> {
    write(board.squares().map(|queen| queen.column + 1), out)
}

pub(crate) fn write(
    mut entries: impl ExactSizeIterator<Item = usize>,
    out: &mut impl Write,
) -> io::Result<()> {
    let header =
        format!("{{'descr': '<u4', 'fortran_order': False, 'shape': ({},), }}", entries.len());
    // The padding puts the numbers 128 bytes from the start.
    out.write_all(&[MAGIC, &[1, 0, 118, 0], format!("{header:117}\n").as_bytes()].concat())?;
    entries.try_for_each(|entry| out.write_all(&(entry as u32).to_le_bytes()))
}

/// The entries of a one-dimensional array of whole numbers.
pub(crate) fn read(mut input: impl Read) -> Result<Vec<u32>, ReadError> {
    let mut take = |len: usize| {
        let mut bytes = vec![0; len];
        input.read_exact(&mut bytes).map(|()| bytes).map_err(|error| match error.kind() {
            io::ErrorKind::UnexpectedEof => ReadError::new("the NumPy file is cut short"),
            _ => error.into(),
        })
    };
    let little_endian =
        |bytes: &[u8]| bytes.iter().rev().fold(0, |sum, &byte| sum << 8 | u64::from(byte));
    let length_bytes = if take(MAGIC.len() + 2)?[MAGIC.len()] == 1 { 2 } else { 4 };
    let header_len = little_endian(&take(length_bytes)?).min(MAX_HEADER as u64);
    let Header { n, width, is_signed, is_big_endian } =
        Header::parse(&String::from_utf8_lossy(&take(header_len as usize)?))?;
    let mut entries = Vec::new();
    while entries.len() < n {
        let mut batch = take((n - entries.len()).min(1 << 14) * width)?;
        grow(&mut entries, batch.len() / width)?;
        for bytes in batch.chunks_exact_mut(width) {
            if is_big_endian {
                bytes.reverse();
            }
            let is_negative = is_signed && bytes[width - 1] >= 0x80;
            let entry = u32::try_from(little_endian(bytes)).ok().filter(|_| !is_negative);
            entries.push(entry.ok_or_else(|| {
                ReadError::new(format!("the column of row {} is off the board", entries.len() + 1))
            })?);
        }
    }
    if take(1).is_ok() {
        Err(ReadError::new("the NumPy file goes on after its array"))
    } else {
        Ok(entries)
    }
}

struct Header {
    n: usize,
    width: usize,
    is_signed: bool,
    is_big_endian: bool,
}

impl Header {
    fn parse(text: &str) -> Result<Self, ReadError> {
        let value = |key: &str, [open, close]: [char; 2]| {
            let value = text
                .split_once(key)
                .and_then(|(_, rest)| rest.split_once(open)?.1.split_once(close));
            value
                .map(|(value, _)| value)
                .ok_or_else(|| ReadError::new("the NumPy file's header is damaged"))
        };
        let (kind, shape) = (value("'descr'", ['\''; 2])?, value("'shape'", ['(', ')'])?);
        let &[order, sign @ (b'i' | b'u'), width @ (b'1' | b'2' | b'4' | b'8')] = kind.as_bytes()
        else {
            return Err(ReadError::new(advised(
                format!("the NumPy array is of type {kind:?}"),
                "save it with astype(int)",
            )));
        };
        let n = shape.trim_end_matches([',', ' ']).parse().map_err(|_| {
            ReadError::new(advised(
                format!("the NumPy array has the shape ({})", shape.escape_debug()),
                "save one column for each row",
            ))
        })?;
        Ok(Self {
            n,
            width: usize::from(width - b'0'),
            is_signed: sign == b'i',
            is_big_endian: order == b'>',
        })
    }
}
