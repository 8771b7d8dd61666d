//! What `check` does with a file of many boards.

use std::collections::HashMap;
use std::io::{self, Write};

use nqueens_core::Board;
use nqueens_fitness::Attack;
use nqueens_formats::{Reading, Style};

use super::check::{Json, Score};
use crate::arguments::{Format, Options};
use crate::exit::Exit;
use crate::output::Output;
use crate::text::{self, Counted, Grouped, field};

/// How many wrong boards, and how many duplicates, the text names.
const MAX_NAMED: usize = 20;

/// One board of the file. Boards are numbered from 1.
struct Graded<'a> {
    index: usize,
    reading: &'a Reading,
    score: Score,
    duplicate_of: Option<usize>,
}

#[derive(serde::Serialize)]
struct GradedJson<'a> {
    #[serde(flatten)]
    score: Json<'a>,
    index: usize,
    line: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    duplicate_of: Option<usize>,
}

pub(super) fn run(
    readings: &[Reading],
    shows_boards: bool,
    options: &Options,
) -> anyhow::Result<Exit> {
    let mut out = Output::open(options)?;
    let largest = readings.iter().map(|it| it.board.queen_count()).max().unwrap_or(0);
    let is_json = options.format == Format::Json;
    let shows_boards = is_json && shows_boards && text::json_has_room(&out, largest);
    let (mut summary, mut written) = (Summary::default(), Ok(()));
    // Grading goes on if the reader has gone, for the exit code is still wanted.
    for graded in grade(readings) {
        summary.add(&graded);
        if is_json && written.is_ok() {
            let Graded { index, reading, ref score, duplicate_of } = graded;
            let score = score.json(shows_boards);
            written = out.json_line(&GradedJson { score, index, line: reading.line, duplicate_of });
        }
    }
    let written = if is_json { written } else { summary.write(&mut out, readings.len()) };
    out.conclude(written, if summary.wrong.count == 0 { Exit::Done } else { Exit::ProvenNo })
}

fn grade(readings: &[Reading]) -> impl Iterator<Item = Graded<'_>> {
    let mut firsts: HashMap<&Board, usize> = HashMap::new();
    readings.iter().zip(1..).map(move |(reading, index)| {
        let first = *firsts.entry(&reading.board).or_insert(index);
        let duplicate_of = (first != index).then_some(first);
        Graded { index, reading, score: Score::of(reading.board.clone()), duplicate_of }
    })
}

#[derive(Default)]
struct Summary {
    styles: Vec<Style>,
    /// The smallest and the largest.
    sizes: Option<[usize; 2]>,
    distinct_solutions: u64,
    wrong: Remarks,
    duplicates: Remarks,
}

impl Summary {
    fn add(&mut self, graded: &Graded<'_>) {
        let Graded { reading, score, .. } = graded;
        // The sizes have a line of their own.
        let mut style = reading.style;
        style.guessed_size = None;
        if !self.styles.contains(&style) {
            self.styles.push(style);
        }
        let n = reading.board.size();
        self.sizes = Some(self.sizes.map_or([n, n], |[low, high]| [low.min(n), high.max(n)]));
        match graded.duplicate_of {
            Some(first) => self.duplicates.add(graded, || format!("the same as board {first}")),
            None => self.distinct_solutions += u64::from(score.is_solution),
        }
        if !score.is_solution {
            self.wrong.add(graded, || match score.attacks.first() {
                Some(Attack { queens: [first, second], line, .. }) => {
                    format!("{}; {first} and {second} share a {line}", score.flaw())
                }
                None => score.flaw(),
            });
        }
    }

    fn write(&self, out: &mut Output, boards: usize) -> io::Result<()> {
        let all = Counted(boards as u64, "board");
        match self.wrong.count {
            0 => writeln!(out, "All {all} are solutions.")?,
            1 => writeln!(out, "1 of {all} is not a solution.")?,
            wrong => writeln!(out, "{} of {all} are not solutions.", Grouped(wrong))?,
        }
        field(out, "read as", Vec::from_iter(self.styles.iter().map(Style::to_string)).join("; "))?;
        match self.sizes.unwrap_or_default() {
            [low, high] if low == high => field(out, "size", low)?,
            [low, high] => field(out, "sizes", format_args!("{low} to {high}"))?,
        }
        field(out, "solutions", format_args!("{} distinct", Grouped(self.distinct_solutions)))?;
        field(out, "duplicates", Grouped(self.duplicates.count))?;
        self.wrong.write(out, "Not solutions, with squares as (row, column) from the top left")?;
        self.duplicates.write(out, "Duplicates")
    }
}

/// A count of boards, with a line about each of the first few.
#[derive(Default)]
struct Remarks {
    count: u64,
    lines: Vec<String>,
}

impl Remarks {
    fn add(&mut self, graded: &Graded<'_>, remark: impl FnOnce() -> String) {
        self.count += 1;
        if self.lines.len() < MAX_NAMED {
            self.lines.push(format!(
                "board {}, line {}: {}",
                graded.index,
                graded.reading.line,
                remark()
            ));
        }
    }

    fn write(&self, out: &mut Output, title: &str) -> io::Result<()> {
        if self.count > 0 {
            writeln!(out, "\n{title}:")?;
        }
        self.lines.iter().try_for_each(|line| writeln!(out, "  {line}"))?;
        match self.count - self.lines.len() as u64 {
            0 => Ok(()),
            more => writeln!(out, "  and {} more; --format json has them all", Grouped(more)),
        }
    }
}
