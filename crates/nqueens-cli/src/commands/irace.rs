use std::io::Write;

use anyhow::Context;
use nqueens_core::{Budget, Problem, Run};
use nqueens_solve::{Algorithm, parse};

use crate::arguments::Options;
use crate::exit::Exit;
use crate::output::Output;
use crate::parameters::Parameters;

/// An unsolved run costs this many times its budget, as in the PAR10 score.
const UNSOLVED_FACTOR: u128 = 10;

#[derive(clap::Args)]
#[command(after_help = "\
The cost is the run's evaluations if it solved. Otherwise it is ten times the budget plus the best
penalty, and the exit code is still 0.

Examples:
  nqueens irace 1 1 1234 32 -a annealing --cooling 0.9
  nqueens irace 1 1 1234 32 --crossover pmx --max-evaluations 20000")]
pub(crate) struct Irace {
    /// irace's number for the configuration, which is not used
    config_id: String,
    /// irace's number for the instance, which is not used
    instance_id: String,
    /// The run's seed
    #[arg(value_parser = parse::whole_number)]
    seed: u64,
    /// The size of the board; a folder in front of it is ignored
    instance: String,
    /// The method
    #[arg(long, short, value_name = "NAME", default_value = "evolution")]
    algorithm: String,
    /// The run's budget
    #[arg(long, value_name = "E", default_value = "10000", value_parser = parse::at_least_one)]
    max_evaluations: u64,
    #[command(flatten)]
    parameters: Parameters,
}

impl Irace {
    pub(super) fn run(self, options: &Options) -> anyhow::Result<Exit> {
        let size = parse::size(self.instance.rsplit(['/', '\\']).next().unwrap_or_default());
        let n = size
            .map_err(anyhow::Error::msg)
            .with_context(|| format!("the instance {:?} is not a board size", self.instance))?;
        let solver = Algorithm::named(&self.algorithm)?.configure(self.parameters.settings())?;
        let mut out = Output::open(options)?;
        let run = Run::new(self.seed).budget(Budget::evaluations(self.max_evaluations));
        let outcome = solver.solve(&Problem::new(n)?, run)?;
        let cost = match outcome.solution() {
            Some(_) => u128::from(outcome.counters.evaluations),
            None => {
                let penalty = outcome.best().map_or(0, |(_, penalty)| penalty);
                UNSOLVED_FACTOR * u128::from(self.max_evaluations) + u128::from(penalty)
            }
        };
        let written = writeln!(out, "{cost}");
        out.conclude(written, Exit::Done)
    }
}
