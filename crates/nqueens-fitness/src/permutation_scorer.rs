use nqueens_core::Square;

/// Scores many permutations of one size from scratch, without allocating.
#[derive(Clone, Debug)]
pub struct PermutationScorer {
    diagonals: Vec<u32>,
}

impl PermutationScorer {
    /// A scorer for permutations of `n` columns.
    pub fn new(n: usize) -> Self {
        Self { diagonals: vec![0; 4 * n] }
    }

    /// The number of pairs on a diagonal, which is a permutation's whole penalty.
    ///
    /// # Panics
    /// If `columns` is not of the scorer's size, or holds a column off the board.
    #[inline]
    pub fn penalty(&mut self, columns: &[u32]) -> u64 {
        let n = columns.len();
        assert_eq!(self.diagonals.len(), 4 * n, "the scorer is for another size");
        self.diagonals.fill(0);
        let (rising, falling) = self.diagonals.split_at_mut(2 * n);
        let mut pairs = 0;
        for (row, &column) in columns.iter().enumerate() {
            let queen = Square::new(row, column as usize);
            for queens in [&mut rising[queen.rising()], &mut falling[queen.falling(n)]] {
                pairs += u64::from(*queens);
                *queens += 1;
            }
        }
        pairs
    }
}
