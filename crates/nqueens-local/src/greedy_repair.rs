//! Sosič and Gu's QS4: place the queens greedily, then swap away the few attacks that are left.
//!
//! QS4 gives each row a random free column with no diagonal attack, which takes three tries a
//! queen, each a cache miss. Here the columns are shuffled first and take turns to choose instead.
//! Down a column, both diagonals' numbers rise by one a row, so two 64-bit windows show a column
//! the first open row in which it is safe. The next columns are known, so their windows are
//! prefetched.
//!
//! A column that finds no such row changes turns with a random later one. Near the end there is
//! none, so it waits. Each waiting column is given one of the rows left over, and is swapped with
//! the first partner that leaves both queens safe.

use std::mem;

use nqueens_core::{
    Bits, Board, Finding, Limit, Permutation, Problem, Profile, Run, Solver, Square, Step, Stop,
};
use prefetch_index::prefetch_index;

/// Greedy placement and repair, the fastest search on large boards. It restarts until solved, which
/// only small boards need.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GreedyRepair {
    /// How often to start again when a queen has no partner to swap with.
    pub restarts: Limit,
}

impl Default for GreedyRepair {
    fn default() -> Self {
        Self { restarts: Limit::Unlimited }
    }
}

impl Solver for GreedyRepair {
    fn profile(&self) -> Profile {
        Profile::new("greedy-repair", Problem::MAX_SIZE).bytes_per_queen(5)
    }

    fn search(&self, problem: &Problem, run: &mut Run<'_>) -> Finding {
        let mut search = || loop {
            run.step(|| Step::began_empty(problem));
            let mut placement = Placement::shuffled(problem.size(), run)?;
            let waiting = placement.place_greedily(run)?;
            if placement.repair(&waiting, run)? {
                return Ok(Board::from_columns(placement.columns).expect("every row is filled"));
            }
            run.restart(self.restarts)?;
        };
        search().map_or_else(|stop| Finding::Stopped { stop, best: None }, Finding::Candidate)
    }
}

/// The number of rows that a column chooses from.
const WINDOW: usize = 64;
/// How many later columns may stand in, one after another, for a column with no safe row.
const MAX_EXCHANGES: usize = 256;
/// Marks a row that has no queen yet.
const OPEN: u32 = u32::MAX;

struct Placement {
    /// At first the columns in their order of choosing, and in the end each row's column.
    columns: Vec<u32>,
    rising: Bits,
    falling: Bits,
}

impl Placement {
    fn shuffled(n: usize, run: &mut Run<'_>) -> Result<Self, Stop> {
        let columns = Permutation::random(n, run)?.into_columns();
        Ok(Self { columns, rising: Bits::new(2 * n), falling: Bits::new(2 * n) })
    }

    /// Returns the columns that found no safe row, each paired with a row that stayed open.
    fn place_greedily(&mut self, run: &mut Run<'_>) -> Result<Vec<Square>, Stop> {
        let n = self.columns.len();
        // Placing overwrites the order up to a window ahead, so it is read that far in advance.
        let mut upcoming = [0; WINDOW];
        upcoming[..n.min(WINDOW)].copy_from_slice(&self.columns[..n.min(WINDOW)]);
        let (mut first_open, mut filled) = (0, 0_u64);
        let mut waiting = Vec::new();
        for turn in 0..n {
            let mut column = upcoming[turn % WINDOW];
            if let Some(&later) = self.columns.get(turn + WINDOW) {
                upcoming[turn % WINDOW] = later;
                self.prefetch(Square::new(first_open + WINDOW, later as usize));
            }
            let unread = n.saturating_sub(turn + WINDOW + 1);
            for exchanges in 0.. {
                run.evaluate()?;
                let top = Square::new(first_open, column as usize);
                let offset = (filled | self.attacked_rows(top)).trailing_ones() as usize;
                if offset < WINDOW.min(n - first_open) {
                    self.place(Square::new(top.row + offset, top.column), run);
                    filled |= 1 << offset;
                    let done = filled.trailing_ones();
                    first_open += done as usize;
                    filled = filled.unbounded_shr(done);
                    break;
                } else if exchanges == unread.min(MAX_EXCHANGES) {
                    waiting.push(top.column);
                    break;
                }
                mem::swap(&mut column, &mut self.columns[n - 1 - run.rng().below(unread)]);
            }
        }
        let is_open = |row: &usize| filled.unbounded_shr((row - first_open) as u32) & 1 == 0;
        let open_rows = (first_open..n).filter(is_open);
        Ok(open_rows.zip(waiting).map(|(row, column)| Square::new(row, column)).collect())
    }

    /// Puts a queen on each of `waiting`, or says that one cannot be made safe.
    fn repair(&mut self, waiting: &[Square], run: &mut Run<'_>) -> Result<bool, Stop> {
        for square in waiting {
            self.columns[square.row] = OPEN;
        }
        for &square in waiting {
            run.evaluate()?;
            if self.is_safe(square) {
                self.place(square, run);
            } else if let Some(partner) = self.find_partner(square, run)? {
                self.lift(partner, run);
                self.place(Square::new(partner.row, square.column), run);
                self.place(Square::new(square.row, partner.column), run);
            } else {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// A placed queen that can exchange columns with one on `square`, leaving both safe.
    fn find_partner(&self, square: Square, run: &mut Run<'_>) -> Result<Option<Square>, Stop> {
        let n = self.columns.len();
        let first = run.rng().below(n);
        for row in (first..n).chain(0..first).filter(|&row| self.columns[row] != OPEN) {
            run.evaluate()?;
            let column = self.columns[row] as usize;
            if self.is_safe(Square::new(row, square.column))
                && self.is_safe(Square::new(square.row, column))
                && row.abs_diff(square.row) != column.abs_diff(square.column)
            {
                return Ok(Some(Square::new(row, column)));
            }
        }
        Ok(None)
    }

    /// Bit i says whether a queen attacks the square i rows below `top` along a diagonal.
    #[inline]
    fn attacked_rows(&self, top: Square) -> u64 {
        self.rising.window(top.rising()) | self.falling.window(top.falling(self.columns.len()))
    }

    #[inline]
    fn is_safe(&self, square: Square) -> bool {
        self.attacked_rows(square) & 1 == 0
    }

    /// Fetches both ends of the windows that start at `top`, which may lie in two cache lines.
    #[inline]
    fn prefetch(&self, top: Square) {
        let falling = top.falling(self.columns.len());
        for (bits, start) in [(&self.rising, top.rising()), (&self.falling, falling)] {
            prefetch_index(bits.words(), start / 64);
            prefetch_index(bits.words(), start / 64 + 1);
        }
    }

    #[inline]
    fn place(&mut self, queen: Square, run: &mut Run<'_>) {
        self.columns[queen.row] = queen.column as u32;
        self.rising.insert(queen.rising());
        self.falling.insert(queen.falling(self.columns.len()));
        run.iterate();
        run.step(|| Step::Placed(queen));
    }

    fn lift(&mut self, queen: Square, run: &mut Run<'_>) {
        self.rising.remove(queen.rising());
        self.falling.remove(queen.falling(self.columns.len()));
        run.step(|| Step::Lifted(queen));
    }
}
