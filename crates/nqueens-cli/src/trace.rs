//! `solve --trace`: a CSV row for each step of a search.

use std::fmt::Display;
use std::io::{self, Write};

use nqueens_core::{Census, Counters, Observer, Progress, Step};
use nqueens_fitness::Fitness;

use crate::exit::Exit;
use crate::output::Output;

const HEADER: &str = "evaluations,iterations,restarts,queens,best_penalty,best_fitness,mean_fitness,worst_fitness,diversity";

pub(crate) struct Trace {
    n: usize,
    queens: usize,
    out: Output,
    /// The first failure, after which nothing more is written.
    written: io::Result<()>,
}

struct Figures {
    best: f64,
    mean: f64,
    worst: f64,
    diversity: f64,
}

impl Trace {
    pub(crate) fn new(n: usize, mut out: Output) -> Self {
        Self { n, queens: n, written: writeln!(out, "{HEADER}"), out }
    }

    pub(crate) fn finish(self, exit: Exit) -> anyhow::Result<Exit> {
        self.out.conclude(self.written, exit)
    }

    /// One board is a population of one. A partial board has no fitness.
    fn figures(&mut self, step: &Step) -> Option<Figures> {
        let penalty = match step {
            &Step::Generation(Census { best, mean, worst, diversity, .. }) => {
                return Some(Figures { best, mean, worst, diversity });
            }
            Step::Moved { penalty, .. } | Step::Swapped { penalty, .. } => Some(*penalty),
            Step::Began(board) => {
                self.queens = board.queen_count();
                (self.queens == self.n).then(|| nqueens_fitness::penalty(board))
            }
            Step::Placed(_) => {
                self.queens += 1;
                (self.queens == self.n).then_some(0)
            }
            Step::Lifted(_) => {
                self.queens -= 1;
                None
            }
            _ => None,
        };
        let fitness = Fitness::SafePairs.from_penalty(self.n, penalty?) as f64;
        Some(Figures { best: fitness, mean: fitness, worst: fitness, diversity: 0.0 })
    }

    fn write_row(&mut self, figures: Option<Figures>, progress: &Progress) -> io::Result<()> {
        let Counters { evaluations, iterations, restarts, .. } = progress.counters;
        let best_penalty: &dyn Display =
            progress.best_penalty.as_ref().map_or(&"", |penalty| penalty);
        write!(self.out, "{evaluations},{iterations},{restarts},{},{best_penalty},", self.queens)?;
        match figures {
            Some(Figures { best, mean, worst, diversity }) => {
                writeln!(self.out, "{best},{mean},{worst},{diversity:.6}")
            }
            None => writeln!(self.out, ",,,"),
        }
    }
}

impl Observer for Trace {
    fn step(&mut self, step: &Step, progress: &Progress) {
        if let Step::Bred(_) | Step::Noted(_) = step {
            return;
        }
        let figures = self.figures(step);
        if self.written.is_ok() {
            self.written = self.write_row(figures, progress);
        }
    }
}
