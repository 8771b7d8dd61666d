//! A problem written as a board: its queens are fixed, and in a grid `#` is a blocked square.

use nqueens_core::Constraint;

use super::Statements;
use crate::read::read_with_blocks;
use crate::{Hints, ReadError, Style};

pub(super) fn read(text: &str, hints: Hints) -> Result<(Statements, Option<Style>), ReadError> {
    let (reading, blocked) = read_with_blocks(text, hints)?;
    let queens = reading.board.squares().map(Constraint::Queen);
    let constraints = queens.chain(blocked.into_iter().map(Constraint::Blocked));
    let statements = Statements {
        size: (0, reading.board.size()),
        constraints: constraints.map(|constraint| (0, constraint)).collect(),
        diagonals_at: 0,
    };
    Ok((statements, Some(reading.style)))
}
