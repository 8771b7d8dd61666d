use std::io::Write;

use anyhow::Context;
use nqueens_draw::{ContactSheet, Ink, View};
use nqueens_formats::Reading;

use crate::arguments::{Format, Options};
use crate::exit::Exit;
use crate::input::{self, BoardArgument, one_of};
use crate::output::Output;

#[derive(clap::Args)]
#[command(after_help = "\
With --output FILE.svg it draws SVG, and several boards become a contact sheet.

Examples:
  nqueens draw '2 4 1 3'
  nqueens draw 13526478 --view attacks --output board.svg
  nqueens draw 56745676 --by column --view moves
  nqueens draw 'd4 f5' --size 8 --view matrix
  nqueens solve 5000 | nqueens draw - --output scatter.svg")]
pub(crate) struct Draw {
    #[command(flatten)]
    view: ViewFlag,
    #[command(flatten)]
    board: BoardArgument,
}

#[derive(clap::Args)]
pub(super) struct ViewFlag {
    /// What to show: the queens alone, their lines of attack, the matrix of queen (2), attacked (1)
    /// and free (0) squares, or the penalty after each move
    #[arg(long, default_value = "queens", value_parser = one_of::<View>())]
    pub(super) view: View,
}

#[derive(serde::Serialize)]
struct Json<'a> {
    n: usize,
    view: &'static str,
    text: &'a str,
}

impl Draw {
    pub(super) fn run(self, options: &Options) -> anyhow::Result<Exit> {
        let (readings, view) = (input::boards(&self.board, options)?, self.view.view);
        let mut out = Output::open_for_pictures(options)?;
        input::note_styles(&readings, options);
        if options.wants_svg() {
            let written = out.write_all(svg(&readings, view)?.as_bytes());
            return out.conclude(written, Exit::Done);
        }
        let ink = if options.format == Format::Text { out.ink() } else { Ink::Plain };
        for (index, Reading { board, line, .. }) in readings.iter().enumerate() {
            let text = nqueens_draw::text(board, view, ink)
                .with_context(|| format!("the board on line {line}"))?;
            match options.format {
                Format::Text => write!(out, "{}{text}", if index > 0 { "\n" } else { "" })?,
                Format::Json => out.json_line(&Json {
                    n: board.size(),
                    view: view.into(),
                    text: text.trim_end(),
                })?,
            }
        }
        out.conclude(Ok(()), Exit::Done)
    }
}

fn svg(readings: &[Reading], view: View) -> anyhow::Result<String> {
    if let [only] = readings {
        return Ok(nqueens_draw::svg(&only.board, view)?);
    }
    let mut sheet = ContactSheet::new(view);
    for Reading { board, line, .. } in readings {
        sheet.add(board).with_context(|| format!("the board on line {line}"))?;
    }
    Ok(sheet.svg())
}
