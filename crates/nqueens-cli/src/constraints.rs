//! The flags that say which problem a command is about.

use std::path::PathBuf;

use anyhow::{Context, ensure};
use nqueens_core::{Constraint, Problem};
use nqueens_formats::{MAX_PROBLEM_BYTES, read_problem, read_square};
use nqueens_solve::parse;

use crate::arguments::Options;
use crate::{input, target};

#[derive(Default, clap::Args)]
#[command(next_help_heading = "Constraints")]
pub(crate) struct Constraints {
    /// A CSPLib file, or a grid of Q, # and . (- for stdin); it takes the place of N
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
}

impl Constraints {
    /// The problem of the file, or else of size `n`, or else of the `default` size.
    pub(crate) fn problem(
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
                input::parse_file(path, MAX_PROBLEM_BYTES, |bytes| {
                    read_problem(bytes, self.diagonals)
                })?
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
