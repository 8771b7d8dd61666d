use nqueens_toolkit::formats::{Axis, Base, Hints, Notation};

use crate::arguments::one_of;

pub(super) const HEADING: &str = "Reading boards";

/// The flags that override the reader's guesses.
#[derive(Clone, Copy, Default, PartialEq, Eq, clap::Args)]
pub(crate) struct ReadingFlags {
    /// The number of the first row and column [default: 0 if the board has a 0, or else 1]
    #[arg(long, value_name = "0|1", value_parser = one_of::<Base>())]
    #[arg(hide_possible_values = true, help_heading = HEADING)]
    base: Option<Base>,
    /// What a list's positions and a pair's first number stand for [default: row]
    #[arg(long, value_name = "row|column", value_parser = one_of::<Axis>())]
    #[arg(hide_possible_values = true, help_heading = HEADING)]
    by: Option<Axis>,
    /// Read this notation instead of guessing
    #[arg(long, value_name = "NOTATION", value_parser = one_of::<Notation>())]
    #[arg(ignore_case = true, help_heading = HEADING)]
    from: Option<Notation>,
}

impl ReadingFlags {
    pub(crate) fn hints(self, size: Option<usize>) -> Hints {
        let mut hints = Hints::default();
        (hints.base, hints.by, hints.notation, hints.size) = (self.base, self.by, self.from, size);
        hints
    }
}
