use std::io::Write;

use nqueens_toolkit::solve::{parse, tuning};
use nqueens_toolkit::{Algorithm, Error, SolveRequest};

use crate::arguments::Options;
use crate::exit::Exit;
use crate::output::Output;
use crate::parameters::Parameters;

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
    pub(super) fn run(self, options: &Options) -> Result<Exit, Error> {
        let request = SolveRequest::new(tuning::problem(&self.instance)?)
            .algorithm(Algorithm::named(&self.algorithm)?)
            .seed(self.seed);
        let mut out = Output::open(options)?;
        let cost = self.parameters.set_in(request).tuning_cost(self.max_evaluations)?;
        let written = writeln!(out, "{cost}");
        out.finish(written, Exit::Done)
    }
}
