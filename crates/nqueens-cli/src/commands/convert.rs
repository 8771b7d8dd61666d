use std::io::{self, Write};

use anyhow::{Context, ensure};
use nqueens_formats::{Axis, Base, Notation, Numbering, Reading, Written};

use crate::arguments::{Format, Options};
use crate::exit::Exit;
use crate::input::{self, BoardArgument, one_of};
use crate::output::{Output, tell};

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  nqueens convert '2 4 1 3' --to fen
  nqueens convert board.csv --to json --to-base 0
  nqueens convert 'a1 c2 e3' --size 8 --to grid
  nqueens list 6 | nqueens convert - --to leetcode
  nqueens convert board.txt --to npy --output board.npy")]
pub(crate) struct Convert {
    /// The notation to write
    #[arg(long, value_name = "NOTATION", ignore_case = true, value_parser = one_of::<Notation>())]
    to: Notation,
    /// Write numbers from 0 or from 1
    #[arg(long, value_name = "0|1", default_value = "1", value_parser = one_of::<Base>())]
    #[arg(hide_possible_values = true)]
    to_base: Base,
    /// Write a list by row or by column, and a pair with that first
    #[arg(long, value_name = "row|column", default_value = "row", value_parser = one_of::<Axis>())]
    #[arg(hide_possible_values = true)]
    to_by: Axis,
    #[command(flatten)]
    board: BoardArgument,
}

#[derive(serde::Serialize)]
struct Json<'a> {
    n: usize,
    notation: &'static str,
    text: &'a str,
}

impl Convert {
    pub(super) fn run(self, options: &Options) -> anyhow::Result<Exit> {
        let numbering = Numbering { base: self.to_base, by: self.to_by };
        ensure!(
            self.to.is_numbered() || numbering == Numbering::default(),
            "{} has no numbers for --to-base or --to-by to change",
            self.to
        );
        let readings = input::boards(&self.board, options)?;
        let mut out = Output::open(options)?;
        ensure!(
            self.to != Notation::Npy
                || readings.len() == 1 && options.format == Format::Text && !out.is_terminal(),
            "npy is one board in binary; give one board, with --output FILE.npy and no --format"
        );
        // Every board is checked first, so that a refusal leaves no half of a result.
        let mut boards = Vec::new();
        for Reading { board, line, .. } in &readings {
            let written = Written::new(board, self.to, numbering);
            boards.push(written.with_context(|| format!("the board on line {line}"))?);
        }
        self.tell_how(&readings, options);
        let written =
            boards.iter().zip(&readings).enumerate().try_for_each(|(index, (board, reading))| {
                match options.format {
                    Format::Text => self.write_text(&mut out, board, index),
                    Format::Json => self.write_json(&mut out, board, reading.board.size()),
                }
            });
        out.conclude(written, Exit::Done)
    }

    /// Says how the boards were read, and what the new notation loses.
    fn tell_how(&self, readings: &[Reading], options: &Options) {
        input::note_styles(readings, options);
        let mut boards = readings.iter().map(|reading| &reading.board);
        if self.to.leaves_size_open()
            && let Some(board) = boards.find(|it| it.queen_count() != it.size())
        {
            tell(format_args!(
                "This notation does not give the size; read it with --size {}.",
                board.size()
            ));
        }
    }

    /// An empty line parts boards that could otherwise be taken for one.
    fn write_text(&self, out: &mut Output, board: &Written<'_>, index: usize) -> io::Result<()> {
        if index > 0 && matches!(self.to, Notation::Grid | Notation::Matrix | Notation::Csv) {
            writeln!(out)?;
        }
        board.write_to(out)
    }

    fn write_json(&self, out: &mut Output, board: &Written<'_>, n: usize) -> io::Result<()> {
        let mut text = Vec::new();
        board.write_to(&mut text)?;
        let text = String::from_utf8_lossy(&text);
        out.json_line(&Json { n, notation: self.to.into(), text: text.trim_end() })
    }
}
