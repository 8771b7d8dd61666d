//! A board compressed to its open rows and columns, so that a huge one with few of them is cheap.
//!
//! Open columns are numbered from 0 without gaps. Rows keep the board's numbers, since the distance
//! between two of them gives the columns in which their queens attack.

use nqueens_core::{Problem, Square};

use super::moments::Frame;
use super::set::Set;
use crate::lines::Lines;

/// An open row, and its free squares.
#[derive(Clone, Copy)]
pub(super) struct Row<const W: usize> {
    pub(super) free: Set<W>,
    pub(super) on_board: u32,
    /// Its number among the rows that were open at first.
    pub(super) number: u32,
}

pub(super) struct Grid<const W: usize> {
    n: usize,
    pub(super) rows: Vec<Row<W>>,
    /// The board's number for each open column.
    pub(super) columns: Vec<usize>,
    pub(super) frame: Option<Frame>,
    /// For the board's columns and n more on either side: the bit of an open one, and its word.
    bits: Vec<u64>,
    words: Vec<u8>,
}

impl<const W: usize> Grid<W> {
    pub(super) fn new(problem: &Problem) -> Self {
        let (n, lines) = (problem.size(), Lines::new(problem));
        let columns = lines.open_columns();
        let (mut bits, mut words) = (vec![0; 3 * n], vec![0; 3 * n]);
        for (number, &column) in columns.iter().enumerate() {
            (bits[n + column], words[n + column]) = (1 << (number % 64), (number / 64) as u8);
        }
        let row = |(number, row): (u32, usize)| {
            let free = (0..columns.len())
                .filter(|&column| lines.is_free(Square::new(row, columns[column])));
            Row { free: Set::of(free), on_board: row as u32, number }
        };
        let rows = lines.open_rows();
        Self {
            n,
            frame: Frame::around(&rows, &columns),
            rows: (0..).zip(rows).map(row).collect(),
            columns,
            bits,
            words,
        }
    }

    /// Takes the squares that `queen` attacks along its diagonals out of another row.
    #[inline(always)]
    pub(super) fn strike(&self, queen: Square, row: &mut Row<W>) {
        let (centre, distance) =
            (self.n + queen.column, (row.on_board as usize).wrapping_sub(queen.row));
        for place in [centre.wrapping_add(distance), centre.wrapping_sub(distance)] {
            let word = if W == 1 { 0 } else { usize::from(self.words[place]) % W };
            row.free.0[word] &= !self.bits[place];
        }
    }
}
