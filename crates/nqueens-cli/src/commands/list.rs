use std::io::Write;

use nqueens_complete::Solutions;
use nqueens_formats::write_list;
use nqueens_solve::{Columns, parse};

use crate::arguments::{Format, Options};
use crate::exit::Exit;
use crate::interrupt;
use crate::meter::Meter;
use crate::output::{Output, tell};
use crate::text::Counted;

#[derive(clap::Args)]
#[command(
    allow_negative_numbers = true,
    after_help = "\
Examples:
  nqueens list 8 --unique
  nqueens list 20 --limit 3"
)]
pub(crate) struct List {
    /// The size of the board
    #[arg(value_parser = parse::size)]
    n: usize,
    /// Print only the first of the solutions that differ by turning or reflecting the board
    #[arg(long)]
    unique: bool,
    /// Stop after this many solutions
    #[arg(long, value_name = "K", value_parser = parse::whole_number)]
    limit: Option<u64>,
}

impl List {
    pub(super) fn run(self, options: &Options) -> anyhow::Result<Exit> {
        let cancel = interrupt::watch()?;
        let solutions = Solutions::new(self.n)?.cancel_on(cancel);
        let solutions = if self.unique { solutions.unique() } else { solutions };
        let mut out = Output::open(options)?;
        let meter = Meter::new(options, out.is_terminal());
        let mut listed = 0;
        for (count, solution) in (1..=self.limit.unwrap_or(u64::MAX)).zip(solutions) {
            match options.format {
                Format::Text => {
                    write_list(solution.board(), &mut out).and_then(|()| writeln!(out))?
                }
                Format::Json => out.json_line(&Columns(solution.board()))?,
            }
            out.end_item()?;
            listed = count;
            meter.show(listed, self.limit, || Counted(listed, "solution").to_string());
        }
        drop(meter);
        let exit = if cancel.is_raised() {
            tell(format_args!("Interrupted after {}.", Counted(listed, "solution")));
            Exit::Interrupted
        } else if listed == 0 && self.limit != Some(0) {
            tell(format_args!("There is no solution for {} queens.", self.n));
            Exit::ProvenNo
        } else {
            Exit::Done
        };
        out.conclude(Ok(()), exit)
    }
}
