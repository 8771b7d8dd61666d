use nqueens_formats::Cnf;
use nqueens_solve::parse;

use crate::arguments::Options;
use crate::constraints::Constraints;
use crate::exit::Exit;
use crate::output::Output;

#[derive(clap::Args)]
#[command(
    allow_negative_numbers = true,
    after_help = "\
Examples:
  nqueens export --problem hard.param --output hard.cnf
  nqueens export 8 --queen a1 --queen b3 | cadical"
)]
pub(crate) struct Export {
    /// The size of the board
    #[arg(value_parser = parse::size)]
    n: Option<usize>,
    #[command(flatten)]
    constraints: Constraints,
}

impl Export {
    pub(super) fn run(self, options: &Options) -> anyhow::Result<Exit> {
        let problem = self.constraints.problem(self.n, None, options)?;
        let mut out = Output::open(options)?;
        let written = Cnf::new(&problem)?.write(&mut out);
        out.conclude(written, Exit::Done)
    }
}
