use strum::{EnumString, IntoStaticStr, VariantArray};

/// The largest board whose squares are drawn one by one.
pub(crate) const MAX_SQUARES_DRAWN: usize = 100;

/// What a picture shows besides the queens.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum View {
    /// Nothing. A large board becomes a scatter or a density plot.
    #[default]
    Queens,
    /// The lines along which queens attack each other.
    Attacks,
    /// 2 for a queen, 1 for an attacked square and 0 for a free one.
    Matrix,
    /// The penalty after each move of a queen along its row, with the best moves marked. If only
    /// the columns have one queen each, the queens move along those.
    Moves,
}

/// Why there is no picture.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum DrawError {
    /// The view shows every square, and there are too many.
    #[error(
        "this view is for boards up to n = {MAX_SQUARES_DRAWN}, not {0}; draw the queens alone"
    )]
    TooLarge(usize),
    /// The queens have no line of their own to move along.
    #[error("the table of moves needs one queen in each row, or in each column; try the attacks")]
    NoMoves,
    /// A contact sheet has no room for another board.
    #[error("a contact sheet holds {0} boards of this size and view; draw fewer")]
    SheetFull(usize),
}
