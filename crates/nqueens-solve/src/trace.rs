//! A row of figures for each generation, move or placement of a search.

use std::io::{self, Write};

use nqueens_core::{Counters, Observer, Progress, Step};
use nqueens_fitness::Fitness;

/// Where a search stands after one step.
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize)]
#[non_exhaustive]
pub struct TraceRow {
    /// The candidates scored so far.
    pub evaluations: u64,
    /// The generations, moves or placements so far.
    pub iterations: u64,
    /// The restarts so far.
    pub restarts: u64,
    /// The queens on the board, which is n except in a search that places them one by one.
    pub queens: usize,
    /// The lowest penalty so far in the whole run.
    pub best_penalty: Option<u64>,
    /// The population now. One board is a population of one, and a partial board is none.
    #[serde(flatten)]
    pub population: Option<PopulationFigures>,
}

/// The fitness and the diversity of a population.
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize)]
#[non_exhaustive]
pub struct PopulationFigures {
    /// The highest fitness of a member.
    pub best_fitness: f64,
    /// The members' mean fitness.
    pub mean_fitness: f64,
    /// The lowest fitness of a member.
    pub worst_fitness: f64,
    /// The share of genes in which two members differ, on average.
    pub diversity: f64,
}

/// The observer that keeps a run's trace in memory.
#[derive(Clone, Debug)]
pub struct Trace {
    tracker: Tracker,
    rows: Vec<TraceRow>,
}

impl Trace {
    /// An empty trace, for a run on a board of size `n`.
    pub fn new(n: usize) -> Self {
        Self { tracker: Tracker::new(n), rows: Vec::new() }
    }

    /// The rows, in order.
    pub fn into_rows(self) -> Vec<TraceRow> {
        self.rows
    }
}

impl Observer for Trace {
    fn step(&mut self, step: &Step, progress: &Progress) {
        self.rows.extend(self.tracker.row_after(step, progress));
    }
}

/// The observer that streams a run's trace as CSV, in constant memory.
#[derive(Debug)]
pub struct CsvTrace<W> {
    tracker: Tracker,
    out: W,
    /// The first failure, after which nothing more is written.
    written: io::Result<()>,
}

impl<W: Write> CsvTrace<W> {
    const HEADER: &str = "evaluations,iterations,restarts,queens,best_penalty,\
                          best_fitness,mean_fitness,worst_fitness,diversity";

    /// Writes the header, for a run on a board of size `n`. Give it a buffered writer.
    pub fn new(n: usize, mut out: W) -> Self {
        Self { tracker: Tracker::new(n), written: writeln!(out, "{}", Self::HEADER), out }
    }

    /// Hands the writer back unflushed, with the first write that failed, if one did.
    pub fn finish(self) -> (W, io::Result<()>) {
        (self.out, self.written)
    }

    fn write_row(&mut self, row: TraceRow) -> io::Result<()> {
        let TraceRow { evaluations, iterations, restarts, queens, best_penalty, population } = row;
        write!(self.out, "{evaluations},{iterations},{restarts},{queens},")?;
        best_penalty.map_or(Ok(()), |penalty| write!(self.out, "{penalty}"))?;
        match population {
            Some(PopulationFigures { best_fitness, mean_fitness, worst_fitness, diversity }) => {
                writeln!(self.out, ",{best_fitness},{mean_fitness},{worst_fitness},{diversity:.6}")
            }
            None => writeln!(self.out, ",,,,"),
        }
    }
}

impl<W: Write> Observer for CsvTrace<W> {
    fn step(&mut self, step: &Step, progress: &Progress) {
        if self.written.is_ok()
            && let Some(row) = self.tracker.row_after(step, progress)
        {
            self.written = self.write_row(row);
        }
    }
}

/// Turns steps into rows. It counts the queens on the board, which no single step tells.
#[derive(Clone, Debug)]
struct Tracker {
    n: usize,
    queens: usize,
}

impl Tracker {
    fn new(n: usize) -> Self {
        Self { n, queens: n }
    }

    /// `None` for a step that only explains the others.
    fn row_after(&mut self, step: &Step, progress: &Progress) -> Option<TraceRow> {
        let population = match step {
            Step::Generation(census) => Some(PopulationFigures {
                best_fitness: census.best,
                mean_fitness: census.mean,
                worst_fitness: census.worst,
                diversity: census.diversity,
            }),
            Step::Moved { penalty, .. } | Step::Swapped { penalty, .. } => {
                Some(self.one_board(*penalty))
            }
            Step::Began(board) => {
                self.queens = board.queen_count();
                (self.queens == self.n).then(|| self.one_board(nqueens_fitness::penalty(board)))
            }
            Step::Placed(_) => {
                self.queens += 1;
                (self.queens == self.n).then(|| self.one_board(0))
            }
            Step::Lifted(_) => {
                self.queens = self.queens.saturating_sub(1);
                None
            }
            _ => return None,
        };
        let Counters { evaluations, iterations, restarts, .. } = progress.counters;
        let (queens, best_penalty) = (self.queens, progress.best_penalty);
        Some(TraceRow { evaluations, iterations, restarts, queens, best_penalty, population })
    }

    fn one_board(&self, penalty: u64) -> PopulationFigures {
        let fitness = Fitness::SafePairs.from_penalty(self.n, penalty) as f64;
        PopulationFigures {
            best_fitness: fitness,
            mean_fitness: fitness,
            worst_fitness: fitness,
            diversity: 0.0,
        }
    }
}
