use std::io::{self, Write};
use std::ops::ControlFlow;

use anyhow::anyhow;
use nqueens_complete::{Completions, Solutions};
use nqueens_core::{Board, Solution};
use nqueens_draw::{ContactSheet, DrawError, View};
use nqueens_formats::write_list;
use nqueens_solve::{Columns, parse};

use crate::arguments::{Format, Options};
use crate::constraints::{self, Constraints};
use crate::exit::Exit;
use crate::interrupt;
use crate::meter::Meter;
use crate::output::{Output, tell};
use crate::text::{self, Counted};

#[derive(clap::Args)]
#[command(
    allow_negative_numbers = true,
    after_help = "\
Examples:
  nqueens list 8 --unique
  nqueens list 8 --unique --output sheet.svg
  nqueens list 20 --limit 3
  nqueens list 8 --queen d4"
)]
pub(crate) struct List {
    /// The size of the board
    #[arg(value_parser = parse::size)]
    n: Option<usize>,
    /// Print only the first of the solutions that differ by turning or reflecting the board
    #[arg(long)]
    unique: bool,
    /// Stop after this many solutions
    #[arg(long, value_name = "K", value_parser = parse::whole_number)]
    limit: Option<u64>,
    #[command(flatten)]
    constraints: Constraints,
}

fn write_line(out: &mut Output, board: &Board, format: Format) -> io::Result<()> {
    match format {
        Format::Text => write_list(board, out).and_then(|()| writeln!(out))?,
        Format::Json => out.json_line(&Columns(board))?,
    }
    out.end_item()
}

impl List {
    pub(super) fn run(self, options: &Options) -> anyhow::Result<Exit> {
        let problem = self.constraints.problem(self.n, None, options)?;
        constraints::check_unique(&problem, self.unique)?;
        let cancel = interrupt::watch()?;
        let mut out = Output::open_for_pictures(options)?;
        let meter = Meter::new(options, out.is_terminal());
        let mut sheet = options.wants_svg().then(|| ContactSheet::new(View::Queens));
        let (mut listed, mut written) = (0, Ok(()));
        let mut print = |solution: Solution| {
            written = match &mut sheet {
                Some(sheet) => sheet.add(solution.board()).map_err(|error| match error {
                    DrawError::SheetFull(room) => {
                        anyhow!("a contact sheet holds {room} boards; add --limit {room}")
                    }
                    other => other.into(),
                }),
                None => write_line(&mut out, solution.board(), options.format).map_err(Into::into),
            };
            listed += 1;
            meter.show(listed, self.limit, || Counted(listed, "solution").to_string());
            if written.is_ok() && Some(listed) != self.limit {
                ControlFlow::Continue(())
            } else {
                ControlFlow::Break(())
            }
        };
        let is_wanted = self.limit != Some(0);
        if problem.is_plain() {
            let solutions = Solutions::new(problem.size())?.cancel_on(cancel);
            let mut solutions = if self.unique { solutions.unique() } else { solutions };
            is_wanted.then(|| solutions.try_for_each(&mut print));
        } else if is_wanted {
            if Completions::check(&problem)? > Solutions::MAX_SIZE {
                tell(format_args!(
                    "warning: with so many open rows, even the first solution in order can take \
                     very long; `nqueens solve` finds some solution far sooner"
                ));
            }
            Completions::new(&problem)?.for_each(cancel, &mut print);
        }
        written?;
        drop(meter);
        if let Some(sheet) = sheet {
            out.write_all(sheet.svg().as_bytes())?;
        }
        let exit = if cancel.is_raised() {
            tell(format_args!("Interrupted after {}.", Counted(listed, "solution")));
            Exit::Interrupted
        } else if listed == 0 && self.limit != Some(0) {
            tell(format_args!("{}", text::no_solution(&problem)));
            Exit::ProvenNo
        } else {
            Exit::Done
        };
        out.conclude(Ok(()), exit)
    }
}
