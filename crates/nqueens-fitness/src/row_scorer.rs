/// Scores many boards of one size, with one queen a row, from scratch and without allocating.
///
/// # Panics
/// These are inner loops. They may panic on a board of another size, or with a column off the board.
#[derive(Clone, Debug)]
pub struct RowScorer {
    counts_columns: bool,
    /// The queens on each rising diagonal, falling diagonal and column.
    lines: Vec<u32>,
    attacked: Vec<u32>,
}

impl RowScorer {
    /// A scorer for any columns.
    pub fn new(n: usize) -> Self {
        Self { counts_columns: true, lines: vec![0; 5 * n], attacked: vec![0; n] }
    }

    /// A scorer that saves time by trusting that no column is repeated.
    pub fn for_permutations(n: usize) -> Self {
        Self { counts_columns: false, lines: vec![0; 4 * n], ..Self::new(n) }
    }

    /// The number of attacking pairs.
    #[inline]
    pub fn penalty(&mut self, columns: &[u32]) -> u64 {
        match columns.len() {
            _ if self.counts_columns => self.count_lines(columns),
            0..=8 => count_in_nibbles(columns),
            9..=32 => count_in_bytes::<64>(columns),
            33..=128 => count_in_bytes::<256>(columns),
            _ => self.count_lines(columns),
        }
    }

    /// The rows whose queens are attacked, in order.
    pub fn attacked_rows(&mut self, columns: &[u32]) -> &[u32] {
        self.count_lines(columns);
        let (n, mut found) = (columns.len(), 0);
        for (row, &column) in columns.iter().enumerate() {
            let column = column as usize;
            let in_column = self.lines.get(4 * n + column).copied().unwrap_or(1);
            self.attacked[found] = row as u32;
            found += usize::from(
                self.lines[row + column] + self.lines[3 * n + row - column] + in_column > 3,
            );
        }
        &self.attacked[..found]
    }

    #[inline]
    fn count_lines(&mut self, columns: &[u32]) -> u64 {
        let n = columns.len();
        self.lines.fill(0);
        let (diagonals, in_columns) = self.lines.split_at_mut(4 * n);
        let mut pairs = 0;
        let mut add_queen = |queens: &mut u32| {
            pairs += u64::from(*queens);
            *queens += 1;
        };
        for (row, &column) in columns.iter().enumerate() {
            add_queen(&mut diagonals[row + column as usize]);
            add_queen(&mut diagonals[3 * n + row - column as usize]);
        }
        if self.counts_columns {
            columns.iter().for_each(|&column| add_queen(&mut in_columns[column as usize]));
        }
        pairs
    }
}

/// Up to eight queens have 15 diagonals each way, whose counts fit in the nibbles of a word.
#[inline]
fn count_in_nibbles(columns: &[u32]) -> u64 {
    let (mut counts, mut pairs) = ([0_u64; 2], 0);
    for (row, &column) in (0..).zip(columns) {
        for (counts, diagonal) in counts.iter_mut().zip([row + column, 7 + row - column]) {
            pairs += *counts >> (4 * diagonal) & 0xf;
            *counts += 1 << (4 * diagonal);
        }
    }
    pairs
}

/// Counts the queens on up to `DIAGONALS` diagonals each way. Tables of a fixed size need no bounds
/// check, and a few vector stores clear them. Comparing all pairs in vectors is slower.
#[inline]
fn count_in_bytes<const DIAGONALS: usize>(columns: &[u32]) -> u64 {
    let (mut counts, mut pairs) = ([[0_u8; DIAGONALS]; 2], 0);
    for (row, &column) in columns.iter().enumerate() {
        let diagonals = [row + column as usize, row.wrapping_sub(column as usize)];
        for (counts, diagonal) in counts.iter_mut().zip(diagonals) {
            pairs += u64::from(counts[diagonal % DIAGONALS]);
            counts[diagonal % DIAGONALS] += 1;
        }
    }
    pairs
}
