/// The ways to represent a candidate, from the loosest to the tightest.
///
/// ```
/// use nqueens_core::SearchSpace;
///
/// assert_eq!(SearchSpace::Placements.size(8), Some(178_462_987_637_760));
/// assert_eq!(SearchSpace::OnePerRow.size(8), Some(16_777_216));
/// assert_eq!(SearchSpace::Permutations.size(8), Some(40_320));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum SearchSpace {
    /// Queens put down in order on distinct squares: n²·(n² − 1)·…·(n² − n + 1).
    Placements,
    /// One queen a row: nⁿ.
    OnePerRow,
    /// One queen a row and a column: n!.
    Permutations,
}

impl SearchSpace {
    /// The number of candidates on a board of size `n`, unless it overflows.
    pub fn size(self, n: usize) -> Option<u128> {
        self.choices(n).try_fold(1, u128::checked_mul)
    }

    /// The decimal logarithm of the number of candidates, in O(n) time.
    pub fn log10_size(self, n: usize) -> f64 {
        self.choices(n).map(|choices| (choices as f64).log10()).sum()
    }

    /// How many squares each queen in turn can choose from.
    fn choices(self, n: usize) -> impl Iterator<Item = u128> {
        let n = n as u128;
        (0..n).map(move |placed| match self {
            Self::Placements => n * n - placed,
            Self::OnePerRow => n,
            Self::Permutations => n - placed,
        })
    }
}
