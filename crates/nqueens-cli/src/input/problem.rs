//! The flags that say which problem a command is about.

use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use nqueens_core::{Constraint, Problem};
use nqueens_formats::read_square;
use nqueens_solve::parse;

use crate::arguments::Options;
use crate::input::{self, ReadingFlags};
use crate::target;

#[derive(Default, clap::Args)]
#[command(next_help_heading = "Constraints")]
pub(crate) struct Constraints {
    /// A CSPLib file, a grid of Q, # and ., or any board of fixed queens (- for stdin); it gives N
    #[arg(long, value_name = "FILE")]
    problem: Option<PathBuf>,
    /// Apply only the file's first D excluded diagonals [default: all]
    #[arg(long, value_name = "D", requires = "problem", value_parser = parse::size)]
    diagonals: Option<usize>,
    /// Fix a queen on a square such as d4, or 5,4 (row, column); may be repeated
    #[arg(long, value_name = "SQUARE")]
    queen: Vec<String>,
    /// Allow no queen on a square; may be repeated
    #[arg(long, value_name = "SQUARE")]
    block: Vec<String>,
    #[command(flatten)]
    pub(crate) reading: ReadingFlags,
}

impl Constraints {
    /// No constraints, for a command that only reads a start board.
    pub(crate) fn none(reading: ReadingFlags) -> Self {
        Self { reading, ..Self::default() }
    }

    pub(crate) fn file(&self) -> Option<&Path> {
        self.problem.as_deref()
    }

    /// The problem of the file, or else of size `n`, or else of the `default` size.
    pub(crate) fn problem(
        &self,
        n: Option<usize>,
        default: Option<usize>,
        options: &Options,
    ) -> anyhow::Result<Problem> {
        ensure!(
            self.problem.is_some() || self.reading == ReadingFlags::default(),
            "--base, --by and --from say how to read --start or --problem, and neither is given"
        );
        self.build(n, default, options)
    }

    /// The same, where a start board has had a use for the reading flags.
    pub(crate) fn build(
        &self,
        n: Option<usize>,
        default: Option<usize>,
        options: &Options,
    ) -> anyhow::Result<Problem> {
        let problem = match &self.problem {
            Some(path) => {
                target::ensure_apart(
                    ("the problem", path),
                    ("--output", options.output.as_deref()),
                )?;
                let (problem, style) =
                    input::problem(path.as_ref(), self.diagonals, self.reading.hints(n))?;
                match style {
                    Some(style) => input::note_style("--problem", style, options),
                    None => ensure!(
                        self.reading == ReadingFlags::default(),
                        "a CSPLib file counts in its own way; leave out --base and --by"
                    ),
                }
                problem
            }
            None => Problem::new(
                n.or(default).context("give the size of the board, or --problem FILE")?,
            )?,
        };
        let size = problem.size();
        ensure!(n.is_none_or(|n| n == size), "the problem has n = {size}; leave N out");
        let queens = self
            .queen
            .iter()
            .map(|text| read_square(text, size).map(Constraint::Queen).context("--queen"));
        let blocked = self
            .block
            .iter()
            .map(|text| read_square(text, size).map(Constraint::Blocked).context("--block"));
        Ok(problem.with(queens.chain(blocked).collect::<anyhow::Result<Vec<Constraint>>>()?)?)
    }
}

pub(crate) fn check_unique(problem: &Problem, unique: bool) -> anyhow::Result<()> {
    ensure!(
        problem.is_plain() || !unique,
        "--unique is for boards without constraints, which break the symmetry"
    );
    Ok(())
}
