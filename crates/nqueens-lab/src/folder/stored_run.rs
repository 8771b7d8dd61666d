//! One line of the journal:
//!
//! ```text
//! CRC cell run status penalty iterations improvements evaluations restarts nanoseconds trace
//! ```
//!
//! The CRC-32, in hexadecimal, covers the rest of the line. An absent penalty is `-`. The trace has
//! two numbers for each new best board: the evaluations since the last one, and the fall in penalty,
//! or for the first the penalty itself. Traces are most of a journal, so their numbers are packed:
//! in base 32 with nothing between them, the last digit as a byte from `A` up and any before it from `!` up.

use std::time::Duration;

use nqueens_core::{Counters, Outcome, Status};

const CRC_DIGITS: usize = 8;
const BASE: u8 = 32;
const LEADING_ZERO: u8 = b'!';
const LAST_ZERO: u8 = LEADING_ZERO + BASE;

/// A finished run, as the folder keeps it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct StoredRun {
    /// Its number in its cell, from 0.
    pub run: u64,
    /// How it ended.
    pub status: Status,
    /// The penalty of its best board, if it had one.
    pub penalty: Option<u64>,
    /// The work it took.
    pub counters: Counters,
    /// The time it took.
    pub elapsed: Duration,
    /// Left as text, since few readers need it.
    trace: String,
}

impl StoredRun {
    /// Whether it found a solution.
    pub fn is_solved(&self) -> bool {
        self.status == Status::Solved
    }

    /// The evaluations so far and the penalty, at each new best board. A solved run's ends at 0.
    pub fn trace(&self) -> Vec<[u64; 2]> {
        let mut numbers =
            self.trace.as_bytes().split_inclusive(|&digit| digit >= LAST_ZERO).map(unpack);
        let mut points: Vec<[u64; 2]> = Vec::new();
        while let Some((since, change)) = numbers.next().zip(numbers.next()) {
            points.push(match points.last() {
                None => [since, change],
                Some(&[evaluations, penalty]) => {
                    [evaluations.saturating_add(since), penalty.saturating_sub(change)]
                }
            });
        }
        if self.is_solved() && points.last().is_none_or(|&[_, penalty]| penalty > 0) {
            points.push([self.counters.evaluations, 0]);
        }
        points
    }

    /// The line for a run, with its line break.
    pub(crate) fn encode(cell: usize, run: u64, outcome: &Outcome, trace: &[[u64; 2]]) -> Vec<u8> {
        let mut line = Line(Vec::with_capacity(96 + 3 * trace.len()));
        line.0.resize(CRC_DIGITS, b'0');
        line.number(cell as u64);
        line.number(run);
        line.word(outcome.status().name());
        match outcome.best() {
            Some((_, penalty)) => line.number(penalty),
            None => line.word("-"),
        }
        let Counters { iterations, improvements, evaluations, restarts, .. } = outcome.counters;
        for number in
            [iterations, improvements, evaluations, restarts, outcome.elapsed.as_nanos() as u64]
        {
            line.number(number);
        }
        line.word("");
        let mut last = [0, 0];
        for &point in trace {
            line.packed(point[0] - last[0]);
            line.packed(point[1].abs_diff(last[1]));
            last = point;
        }
        line.sealed()
    }

    /// A sound line again, for a journal that has another number for its cell.
    pub(crate) fn renumbered(old: &[u8], cell: usize) -> Vec<u8> {
        let mut line = Line(vec![b'0'; CRC_DIGITS]);
        line.number(cell as u64);
        let rest = old[CRC_DIGITS + 1..].iter().skip_while(|byte| byte.is_ascii_digit());
        line.0.extend(rest.take_while(|byte| !b"\r\n".contains(byte)));
        line.sealed()
    }

    /// The cell's number and the run, unless the line is damaged.
    pub(crate) fn decode(line: &[u8]) -> Option<(usize, Self)> {
        let (crc, body) = str::from_utf8(line)
            .ok()?
            .trim_end_matches(['\r', '\n'])
            .split_at_checked(CRC_DIGITS)?;
        if u32::from_str_radix(crc, 16).ok()? != crc32fast::hash(body.as_bytes()) {
            return None;
        }
        let mut fields = body.strip_prefix(' ')?.splitn(10, ' ');
        let (cell, run) = (fields.next()?.parse().ok()?, fields.next()?.parse().ok()?);
        let (status, penalty) = (fields.next()?, fields.next()?.parse().ok());
        let endings = [Status::Solved, Status::Impossible, Status::Stuck, Status::Budget];
        let status = endings.into_iter().find(|ending| ending.name() == status)?;
        let (mut counters, mut nanoseconds) = (Counters::default(), 0);
        let Counters { iterations, improvements, evaluations, restarts, .. } = &mut counters;
        for number in [iterations, improvements, evaluations, restarts, &mut nanoseconds] {
            *number = fields.next()?.parse().ok()?;
        }
        let (elapsed, trace) =
            (Duration::from_nanos(nanoseconds), fields.next().unwrap_or("").to_owned());
        Some((cell, Self { run, status, penalty, counters, elapsed, trace }))
    }
}

struct Line(Vec<u8>);

impl Line {
    /// With its checksum filled in, and a line break.
    fn sealed(self) -> Vec<u8> {
        let Self(mut line) = self;
        let crc = format!("{:08x}", crc32fast::hash(&line[CRC_DIGITS..]));
        line[..CRC_DIGITS].copy_from_slice(crc.as_bytes());
        line.push(b'\n');
        line
    }

    fn word(&mut self, word: &str) {
        self.0.push(b' ');
        self.0.extend_from_slice(word.as_bytes());
    }

    fn number(&mut self, number: u64) {
        self.word(itoa::Buffer::new().format(number));
    }

    #[inline]
    fn packed(&mut self, number: u64) {
        let base = u64::from(BASE);
        if number >= base {
            let leading = (1..=number.ilog2() / base.ilog2()).rev();
            self.0.extend(
                leading
                    .map(|place| LEADING_ZERO + ((number >> (place * base.ilog2())) % base) as u8),
            );
        }
        self.0.push(LAST_ZERO + (number % base) as u8);
    }
}

fn unpack(digits: &[u8]) -> u64 {
    digits.iter().fold(0, |number, digit| {
        number << BASE.ilog2() | u64::from(digit.wrapping_sub(LEADING_ZERO) % BASE)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn packed_numbers_read_back() {
        let numbers = [0, 31, 32, 1025, u64::MAX];
        let mut line = Line(Vec::new());
        numbers.into_iter().for_each(|number| line.packed(number));
        assert!(line.0.starts_with(br#"A`"A"!B"#));
        assert!(line.0.split_inclusive(|&digit| digit >= LAST_ZERO).map(unpack).eq(numbers));
    }
}
