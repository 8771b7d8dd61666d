use std::{fmt, io};

use nqueens_core::{Board, Square};

/// Writes the columns of a board with one queen a row as a list counted from 1, with spaces between
/// and no line end. It streams, so give it a buffered writer.
pub fn write_list(board: &Board, out: &mut impl io::Write) -> io::Result<()> {
    let mut digits = itoa::Buffer::new();
    board.squares().try_for_each(|queen| {
        if queen.row > 0 {
            out.write_all(b" ")?;
        }
        out.write_all(digits.format(queen.column as u32 + 1).as_bytes())
    })
}

/// Displays a board as rows of `Q` and `.`, each ending in a line break.
#[derive(Clone, Copy, Debug)]
pub struct Grid<'a> {
    board: &'a Board,
    empty: char,
}

impl<'a> Grid<'a> {
    /// The grid of `board`.
    pub fn new(board: &'a Board) -> Self {
        Self { board, empty: '.' }
    }

    /// Shows empty squares as `symbol`.
    #[must_use]
    pub fn empty(self, symbol: char) -> Self {
        Self { empty: symbol, ..self }
    }
}

impl fmt::Display for Grid<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let n = self.board.size();
        for square in (0..n).flat_map(|row| (0..n).map(move |column| Square::new(row, column))) {
            let symbol = if self.board.has_queen(square) { 'Q' } else { self.empty };
            write!(f, "{symbol}{}", if square.column + 1 == n { '\n' } else { ' ' })?;
        }
        Ok(())
    }
}
