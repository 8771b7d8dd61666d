//! The verifier. It shares no code with any search, so that a fault in one cannot hide itself.

use crate::Board;

/// A board of `n` queens, no two of which attack. Only [`Solution::verify`] makes one.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Solution(Board);

impl Solution {
    /// Checks `board` in O(n) time and two bits a queen, and hands it back if it is no solution.
    pub fn verify(board: Board) -> Result<Self, Board> {
        let is_solution = board.columns().is_some_and(|columns| {
            let n = columns.len();
            let queens = || columns.iter().map(|&column| column as usize).enumerate();
            // One direction at a time keeps the marks small enough to stay in the cache.
            all_distinct(n, queens().map(|(_, column)| column))
                && all_distinct(2 * n, queens().map(|(row, column)| row + column))
                && all_distinct(2 * n, queens().map(|(row, column)| n + row - column))
        });
        if is_solution { Ok(Self(board)) } else { Err(board) }
    }

    /// The verified board.
    pub fn board(&self) -> &Board {
        &self.0
    }

    /// The column of each row's queen.
    pub fn columns(&self) -> &[u32] {
        self.0.columns().expect("a solution has one queen a row")
    }
}

impl From<Solution> for Board {
    fn from(solution: Solution) -> Self {
        solution.0
    }
}

/// Whether no two of `lines`, all below `bound`, are equal.
fn all_distinct(bound: usize, lines: impl Iterator<Item = usize>) -> bool {
    let mut seen = vec![0_u64; bound.div_ceil(64)];
    let mut repeats = 0;
    for line in lines {
        let (word, bit) = (&mut seen[line / 64], 1 << (line % 64));
        repeats |= *word & bit;
        *word |= bit;
    }
    repeats == 0
}
