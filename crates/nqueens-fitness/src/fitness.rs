use nqueens_core::Board;

use crate::LineCounters;

/// The number of attacking pairs on `board`, in time linear in its size.
pub fn penalty(board: &Board) -> u64 {
    LineCounters::of(board).penalty()
}

/// The two usual ways to turn a penalty into a score that is to be maximised.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Hash,
    strum::Display,
    strum::EnumString,
    strum::VariantNames,
)]
#[strum(serialize_all = "kebab-case")]
pub enum Fitness {
    /// The pairs that do not attack: n(n − 1)/2 − penalty, which is 28 for eight safe queens.
    #[default]
    SafePairs,
    /// −penalty, which is 0 for a solution.
    NegatedPenalty,
}

impl Fitness {
    /// The fitness of `board`.
    pub fn of(self, board: &Board) -> i64 {
        self.from_penalty(board.size(), penalty(board))
    }

    /// The fitness of a board of size `n` with this penalty.
    #[inline]
    pub const fn from_penalty(self, n: usize, penalty: u64) -> i64 {
        let best = match self {
            Self::SafePairs => n as i64 * (n as i64 - 1) / 2,
            Self::NegatedPenalty => 0,
        };
        best - penalty as i64
    }
}
