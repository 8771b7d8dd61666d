//! Chooses the line to branch on: the one with the most failures for the cube of its free squares.

use super::grid::Row;
use super::set::Set;

/// A queen to place: its row's place among a node's rows, and its open column.
pub(super) type Choice = (usize, usize);

/// The low bits of a rank, which say whose it is: a row's place, or after those a column.
const LINE_BITS: u32 = 12;

/// For each row and each column, one more than the dead ends that it has had a part in.
#[derive(Clone)]
pub(super) struct Failures {
    rows: Vec<u32>,
    columns: Vec<u32>,
}

const fn urgency(squares: u32) -> u64 {
    (1 << 20) / (squares as u64).pow(3)
}

impl Failures {
    pub(super) fn new(lines: usize) -> Self {
        Self { rows: vec![1; lines], columns: vec![1; lines] }
    }

    #[inline]
    pub(super) fn blame_row<const W: usize>(&mut self, row: &Row<W>) {
        self.rows[row.number as usize] = self.rows[row.number as usize].saturating_add(1);
    }

    #[inline]
    pub(super) fn blame_column(&mut self, column: usize) {
        self.columns[column] = self.columns[column].saturating_add(1);
    }

    /// Adds the squares of the most urgent line to `choices`.
    #[inline]
    pub(super) fn most_urgent<const W: usize>(
        &self,
        rows: &[Row<W>],
        columns: Set<W>,
        choices: &mut Vec<Choice>,
    ) {
        let line =
            self.among_short_lines(rows, columns).unwrap_or_else(|| self.among_all(rows, columns));
        match line.checked_sub(rows.len()) {
            None => choices.extend(rows[line].free.map(|column| (line, column))),
            Some(column) => {
                let places = (0..rows.len()).filter(|&place| rows[place].free.contains(column));
                choices.extend(places.map(|place| (place, column)));
            }
        }
    }

    /// Nearly every node has lines of up to three squares, which need no counting.
    #[inline]
    fn among_short_lines<const W: usize>(&self, rows: &[Row<W>], columns: Set<W>) -> Option<usize> {
        const URGENCY: [u64; 5] = [urgency(1), urgency(1), urgency(2), urgency(3), 0];
        // The columns with more than 0, 1, 2 and 3 squares.
        let (mut best, mut above) = (0, [Set::<W>::EMPTY; 4]);
        for (place, row) in rows.iter().enumerate() {
            best = best.max(rank(
                place,
                URGENCY[row.free.len_up_to_four()],
                self.rows[row.number as usize],
            ));
            above = std::array::from_fn(|count| {
                above[count] | if count == 0 { row.free } else { above[count - 1] & row.free }
            });
        }
        for column in columns & !above[3] {
            let squares = 2 + usize::from(above[2].contains(column));
            best = best.max(rank(rows.len() + column, URGENCY[squares], self.columns[column]));
        }
        (best >> LINE_BITS > 0).then_some((best % (1 << LINE_BITS)) as usize)
    }

    fn among_all<const W: usize>(&self, rows: &[Row<W>], columns: Set<W>) -> usize {
        // Binary counters of the columns' squares, a digit to a set.
        let mut digits = [Set::<W>::EMPTY; LINE_BITS as usize];
        let digits = &mut digits[..=rows.len().ilog2() as usize];
        let mut best = (0.0, 0);
        let mut consider = |line: usize, squares: u32, failures: u32| {
            let squares = squares as f32;
            let score = failures as f32 / (squares * squares * squares);
            best = std::hint::select_unpredictable(score > best.0, (score, line), best);
        };
        for (place, row) in rows.iter().enumerate() {
            consider(place, row.free.len(), self.rows[row.number as usize]);
            let mut carry = row.free;
            for digit in digits.iter_mut() {
                (*digit, carry) = (*digit ^ carry, *digit & carry);
            }
        }
        for column in columns {
            let squares = digits
                .iter()
                .rev()
                .fold(0, |count, digit| 2 * count + u32::from(digit.contains(column)));
            consider(rows.len() + column, squares, self.columns[column]);
        }
        best.1
    }
}

#[inline]
fn rank(line: usize, urgency: u64, failures: u32) -> u64 {
    (urgency * u64::from(failures)) << LINE_BITS | line as u64
}
