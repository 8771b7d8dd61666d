//! A large board, summed over a coarse grid of patches.

use nqueens_core::Board;

pub(crate) struct Density {
    across: usize,
    queens: Vec<u64>,
    /// The queens in the fullest patch.
    pub(crate) most: u64,
}

impl Density {
    /// With up to this many patches down and across.
    pub(crate) fn of(board: &Board, down: usize, across: usize) -> Self {
        let n = board.size();
        let (down, across) = (down.min(n), across.min(n));
        // A fixed-point factor spares a billion queens two divisions each.
        let factor = |patches: usize| ((patches as u64) << 48).div_ceil(n as u64);
        let [row_factor, column_factor] = [down, across].map(factor);
        let patch = |line: usize, factor: u64, patches: usize| {
            (((line as u64 * factor) >> 48) as usize).min(patches - 1)
        };
        let mut queens = vec![0; down * across];
        for queen in board.squares() {
            let row = patch(queen.row, row_factor, down);
            queens[row * across + patch(queen.column, column_factor, across)] += 1;
        }
        Self { across, most: queens.iter().copied().max().unwrap_or(0), queens }
    }

    /// Each row of patches, as shades from 0 for none to `darkest` for the fullest.
    pub(crate) fn shades(&self, darkest: u64) -> impl Iterator<Item = Vec<usize>> + '_ {
        let shade = move |&queens: &u64| (queens * darkest).div_ceil(self.most.max(1)) as usize;
        self.queens.chunks(self.across).map(move |row| row.iter().map(shade).collect())
    }
}
