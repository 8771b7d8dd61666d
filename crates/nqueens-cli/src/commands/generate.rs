use std::io::Write;

use anyhow::Context;
use clap::ValueEnum;
use nqueens_core::{Problem, RandomConstraints, Rng, SizeError};
use nqueens_formats::write_problem;
use nqueens_solve::parse;

use crate::arguments::{self, Options};
use crate::exit::Exit;
use crate::output::Output;

#[derive(clap::Args)]
#[command(
    allow_negative_numbers = true,
    after_help = "\
Examples:
  nqueens generate queens 75 55 --seed 1 --output hard.param
  nqueens generate diagonals 15 12 | nqueens solve --problem -"
)]
pub(crate) struct Generate {
    /// Fixed queens of which none attack, blocked squares, or excluded diagonals
    kind: Kind,
    /// The size of the board
    #[arg(value_parser = parse::size)]
    n: usize,
    /// The number of constraints
    #[arg(value_parser = parse::size)]
    m: usize,
    /// The same seed gives the same problem [default: drawn, and noted in the file]
    #[arg(long, value_parser = parse::whole_number)]
    seed: Option<u64>,
}

#[derive(Clone, Copy, ValueEnum)]
enum Kind {
    Queens,
    Blocked,
    Diagonals,
}

impl Generate {
    pub(super) fn run(self, options: &Options) -> anyhow::Result<Exit> {
        let Self { n, m, .. } = self;
        SizeError::check(n, "a board with constraints", Problem::MAX_CONSTRAINED_SIZE)?;
        anyhow::ensure!(
            m <= RandomConstraints::MAX_COUNT,
            "{m} constraints are too many: the limit is {}",
            RandomConstraints::MAX_COUNT
        );
        let (kind, name) = match self.kind {
            Kind::Queens => (RandomConstraints::Queens, "queens"),
            Kind::Blocked => (RandomConstraints::Blocked, "blocked"),
            Kind::Diagonals => (RandomConstraints::Diagonals, "diagonals"),
        };
        let (seed, mut out) = (arguments::seed_or_drawn(self.seed)?, Output::open(options)?);
        let constraints = kind.draw(&Problem::new(n)?, m, &mut Rng::new(seed));
        let constraints = constraints.with_context(|| {
            format!("found no room for {m} such constraints on the {n}×{n} board; ask for fewer")
        })?;
        let written = writeln!(out, "$ nqueens generate {name} {n} {m} --seed {seed}")
            .and_then(|()| write_problem(n, &constraints, &mut out));
        out.conclude(written, Exit::Done)
    }
}
