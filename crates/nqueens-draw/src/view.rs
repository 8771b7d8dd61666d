use nqueens_core::{Error, ErrorKind, Explain};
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
#[error("{}", self.explain())]
#[non_exhaustive]
pub enum DrawError {
    /// The view shows every square, and there are too many.
    TooLarge(usize),
    /// The queens have no line of their own to move along.
    NoMoves,
    /// A contact sheet has no room for another board.
    SheetFull(usize),
}

impl Explain for DrawError {
    fn explain(&self) -> Error {
        let too_large = |message: String| Error::new(ErrorKind::TooLarge, message);
        match self {
            Self::TooLarge(size) => too_large(format!(
                "this view is for boards up to n = {MAX_SQUARES_DRAWN}, not {size}"
            ))
            .advise("draw the queens alone"),
            Self::NoMoves => {
                Error::invalid("the table of moves needs one queen in each row, or in each column")
                    .advise("try the attacks")
            }
            Self::SheetFull(room) => {
                too_large(format!("a contact sheet holds {room} boards of this size and view"))
                    .advise("draw fewer")
            }
        }
    }
}
