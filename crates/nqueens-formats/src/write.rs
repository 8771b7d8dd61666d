use std::{fmt, io};

use nqueens_core::{Board, Square};

/// Writes the columns of a board with one queen a row as a list counted from 1, with spaces between
/// and no line end. It streams, so give it a buffered writer.
pub fn write_list(board: &Board, out: &mut impl io::Write) -> io::Result<()> {
    write_list_in_pieces(board, out)
}

/// Not generic, so that the loop over a huge board is compiled once, and with this crate's settings.
fn write_list_in_pieces(board: &Board, out: &mut dyn io::Write) -> io::Result<()> {
    const PIECE: usize = 1 << 16;
    let mut digits = itoa::Buffer::new();
    let mut piece = Vec::with_capacity(PIECE.min(4 * board.queen_count()));
    for queen in board.squares() {
        if queen.row > 0 {
            piece.push(b' ');
        }
        piece.extend_from_slice(digits.format(queen.column as u32 + 1).as_bytes());
        if piece.len() >= PIECE {
            out.write_all(&piece)?;
            piece.clear();
        }
    }
    out.write_all(&piece)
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
