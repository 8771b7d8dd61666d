use nqueens_core::Rng;

/// Sosič and Gu's QS4 as published, with a byte for each diagonal. It has no restarts, so `n`
/// should be 1,000 or more.
pub fn qs4(n: usize, seed: u64) -> Vec<u32> {
    let mut rng = Rng::new(seed);
    let mut board = Queens { columns: (0..n as u32).collect(), diagonals: vec![0; 4 * n] };
    let mut placed = 0;
    for _ in 0..n * 308 / 100 {
        if placed == n {
            break;
        }
        let other = placed + rng.below(n - placed);
        if board.queens_through(placed, board.columns[other]) == [0, 0] {
            board.columns.swap(placed, other);
            board.tally(placed, 1);
            placed += 1;
        }
    }
    (placed..n).for_each(|row| board.tally(row, 1));
    for row in placed..n {
        while board.is_attacked(row) {
            let other = rng.below_except(n, row);
            board.swap(row, other);
            if board.is_attacked(row) || board.is_attacked(other) {
                board.swap(row, other);
            }
        }
    }
    board.columns
}

struct Queens {
    columns: Vec<u32>,
    diagonals: Vec<i8>,
}

impl Queens {
    fn indices(&self, row: usize, column: u32) -> [usize; 2] {
        [row + column as usize, 3 * self.columns.len() + row - column as usize]
    }

    fn queens_through(&self, row: usize, column: u32) -> [i8; 2] {
        self.indices(row, column).map(|index| self.diagonals[index])
    }

    fn is_attacked(&self, row: usize) -> bool {
        self.queens_through(row, self.columns[row]) != [1, 1]
    }

    fn tally(&mut self, row: usize, change: i8) {
        for index in self.indices(row, self.columns[row]) {
            self.diagonals[index] += change;
        }
    }

    fn swap(&mut self, row: usize, other: usize) {
        self.tally(row, -1);
        self.tally(other, -1);
        self.columns.swap(row, other);
        self.tally(row, 1);
        self.tally(other, 1);
    }
}
