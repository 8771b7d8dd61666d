use std::fmt;

use nqueens_core::{Board, Square};

use crate::LineCounters;

/// Two queens that attack each other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Attack {
    /// The queens, in the order of their squares.
    pub queens: [Square; 2],
    /// The line they share.
    pub line: Line,
}

/// A kind of line that queens attack along.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Line {
    /// A row.
    Row,
    /// A column.
    Column,
    /// A diagonal, rising or falling.
    Diagonal,
}

impl Line {
    /// The line through two different squares, if there is one.
    #[inline]
    pub fn through(a: Square, b: Square) -> Option<Self> {
        match (a.row.abs_diff(b.row), a.column.abs_diff(b.column)) {
            (0, _) => Some(Self::Row),
            (_, 0) => Some(Self::Column),
            (down, across) => (down == across).then_some(Self::Diagonal),
        }
    }
}

impl fmt::Display for Line {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Row => "row",
            Self::Column => "column",
            Self::Diagonal => "diagonal",
        })
    }
}

/// The attacking pairs on `board`, in order. Each takes at most linear time, so the first few of
/// a huge board are cheap.
pub fn attacks(board: &Board) -> impl Iterator<Item = Attack> + '_ {
    let counters = LineCounters::of(board);
    let attacked =
        board.squares().enumerate().filter(move |&(_, queen)| counters.is_attacked(queen));
    attacked.flat_map(move |(index, first)| {
        board.squares().skip(index + 1).filter_map(move |second| {
            Line::through(first, second).map(|line| Attack { queens: [first, second], line })
        })
    })
}
