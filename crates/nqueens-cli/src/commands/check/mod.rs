use std::io::{self, Write};

use nqueens_core::{Board, Solution};
use nqueens_draw::View;
use nqueens_fitness::{Attack, Fitness};
use nqueens_formats::{Reading, Style};
use nqueens_solve::Squares;

use super::draw::ViewFlag;
use super::grade;
use crate::arguments::{Format, Options};
use crate::exit::Exit;
use crate::input::BoardArgument;
use crate::output::Output;
use crate::text::{self, Counted, Grouped, field};
use crate::{input, memory};

const MAX_NAMED_ATTACKS: usize = 20;

#[derive(clap::Args)]
#[command(after_help = "\
These are all one board: 2 4 1 3, [1, 3, 0, 2], 2413, b4 d3 a2 c1, (1,2) (2,4) (3,1) (4,3),
1Q2/3Q/Q3/2Q1, and a grid such as .Q.. on each line.

Examples:
  nqueens check '2 4 1 3'
  nqueens check 24748552
  nqueens check board.txt --view attacks
  nqueens check '[1, 1, 2, 3]' --base 0 --by column
  nqueens check 'a1 c2 e3' --size 8
  nqueens list 8 | nqueens check -
  python3 my_solver.py | nqueens check -")]
pub(crate) struct Check {
    /// Leave the board out of the output
    #[arg(long)]
    no_board: bool,
    #[command(flatten)]
    view: ViewFlag,
    #[command(flatten)]
    board: BoardArgument,
}

pub(super) struct Score {
    board: Board,
    pub(super) is_solution: bool,
    penalty: u64,
    fitness: i64,
    pub(super) attacks: Vec<Attack>,
}

#[derive(serde::Serialize)]
pub(super) struct Json<'a> {
    n: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    squares: Option<Squares<'a>>,
    penalty: u64,
    fitness: i64,
    solution: bool,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    attacks: Vec<[[usize; 2]; 2]>,
}

impl Check {
    pub(super) fn run(self, options: &Options) -> anyhow::Result<Exit> {
        let (view, is_drawn) = (self.view.view, !self.no_board && options.format == Format::Text);
        let readings = input::boards(&self.board, options)?;
        anyhow::ensure!(
            view == View::Queens || is_drawn && readings.len() == 1,
            "--view is for the text of one board; use `nqueens draw` for any other"
        );
        let [Reading { board, style, .. }] = match <[Reading; 1]>::try_from(readings) {
            Ok(only) => only,
            Err(many) => return grade::run(&many, !self.no_board, options),
        };
        memory::require("check", board.size() as u64 * 5 / 4)?;
        let score = Score::of(board);
        let mut out = Output::open(options)?;
        let picture =
            is_drawn.then(|| nqueens_draw::text(&score.board, view, out.ink())).transpose()?;
        let written = match options.format {
            Format::Text => score.write_text(&mut out, style, picture),
            Format::Json => {
                let shows_board =
                    !self.no_board && text::json_has_room(&out, score.board.queen_count());
                out.json_line(&score.json(shows_board))
            }
        };
        out.conclude(written, if score.is_solution { Exit::Done } else { Exit::ProvenNo })
    }
}

impl Score {
    pub(super) fn of(board: Board) -> Self {
        let (is_solution, penalty, attacks, board) = match Solution::verify(board) {
            Ok(solution) => (true, 0, Vec::new(), solution.into()),
            Err(board) => {
                let attacks = nqueens_fitness::attacks(&board).take(MAX_NAMED_ATTACKS).collect();
                (false, nqueens_fitness::penalty(&board), attacks, board)
            }
        };
        let fitness = Fitness::SafePairs.from_penalty(board.size(), penalty);
        Self { board, is_solution, penalty, fitness, attacks }
    }

    /// Why it is not a solution.
    pub(super) fn flaw(&self) -> String {
        let (n, queens) = (self.board.size(), self.board.queen_count());
        if queens == n {
            Counted(self.penalty, "attacking pair").to_string()
        } else {
            format!("{} on a board that needs {n}", Counted(queens as u64, "queen"))
        }
    }

    pub(super) fn json(&self, shows_board: bool) -> Json<'_> {
        let pair = |attack: &Attack| attack.queens.map(|queen| [queen.row + 1, queen.column + 1]);
        Json {
            n: self.board.size(),
            squares: shows_board.then_some(Squares(&self.board)),
            penalty: self.penalty,
            fitness: self.fitness,
            solution: self.is_solution,
            attacks: self.attacks.iter().map(pair).collect(),
        }
    }

    fn write_text(
        &self,
        out: &mut Output,
        style: Style,
        picture: Option<String>,
    ) -> io::Result<()> {
        let n = self.board.size();
        if let Some(picture) = picture {
            writeln!(out, "{picture}")?;
        }
        if self.is_solution {
            writeln!(out, "A solution for {}.", Counted(n as u64, "queen"))?;
        } else {
            writeln!(out, "Not a solution: {}.", self.flaw())?;
        }
        field(out, "read as", style)?;
        field(out, "penalty", self.penalty)?;
        field(
            out,
            "fitness",
            format_args!("{} of {}", self.fitness, Fitness::SafePairs.from_penalty(n, 0)),
        )?;
        if self.penalty > 0 {
            writeln!(out, "\nAttacks, as (row, column) from the top left:")?;
        }
        for Attack { queens: [first, second], line, .. } in &self.attacks {
            writeln!(out, "  {first} and {second} share a {line}")?;
        }
        match self.penalty - self.attacks.len() as u64 {
            0 => Ok(()),
            more => writeln!(out, "  and {} more", Grouped(more)),
        }
    }
}
