//! The arguments that name a board, and that override the reader's guesses.

use std::ffi::OsString;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use nqueens_formats::{Axis, Base, Hints, Notation};
use nqueens_solve::parse;
use strum::VariantArray;

const HEADING: &str = "Reading boards";

/// A command's BOARD, with the flags that say how to read it.
#[derive(clap::Args)]
pub(crate) struct BoardArgument {
    /// A file, - for stdin, or the board itself: a list, digits, pairs, a map, squares, FEN or a grid
    #[arg(allow_hyphen_values = true)]
    pub(super) board: OsString,
    #[command(flatten)]
    pub(super) reading: ReadingFlags,
    /// The size of the board [default: the notation's own, or the smallest that fits]
    #[arg(long, value_name = "N", value_parser = parse::size, help_heading = HEADING)]
    pub(super) size: Option<usize>,
}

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

/// Parses a variant by name, and lets help and errors list the names.
pub(crate) fn one_of<T>() -> impl TypedValueParser<Value = T>
where
    T: VariantArray
        + Copy
        + Into<&'static str>
        + std::str::FromStr<Err = strum::ParseError>
        + Send
        + Sync,
{
    PossibleValuesParser::new(T::VARIANTS.iter().map(|&variant| variant.into()))
        .try_map(|name| name.to_ascii_lowercase().parse())
}
