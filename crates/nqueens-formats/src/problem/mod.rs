//! Problem files: CSPLib's three formats, boards, and DIMACS for SAT solvers.

mod board;
mod dimacs;
mod param;

pub use dimacs::Cnf;
use nqueens_core::{Constraint, Problem, ProblemError, Square};
pub use param::write_problem;

use crate::read::{algebraic, clean};
use crate::{Hints, Notation, ReadError, Style, text};

/// The longest problem file.
pub const MAX_PROBLEM_BYTES: usize = 1 << 27;

/// Reads a problem in any mix of CSPLib's formats, as a grid of `Q`, `#` and `.`, or as any board,
/// whose queens are then fixed. If `diagonals` is given, only that many of the file's excluded
/// diagonals apply, from the first.
pub fn read_problem(
    input: impl AsRef<[u8]>,
    diagonals: Option<usize>,
) -> Result<Problem, ReadError> {
    read_problem_with(input, diagonals, Hints::default()).map(|(problem, _)| problem)
}

/// Like [`read_problem`], with hints for a problem that is written as a board. If it is, this also
/// tells how it was read.
pub fn read_problem_with(
    input: impl AsRef<[u8]>,
    diagonals: Option<usize>,
    hints: Hints,
) -> Result<(Problem, Option<Style>), ReadError> {
    if input.as_ref().len() > MAX_PROBLEM_BYTES {
        return Err(ReadError::new("the problem is longer than the limit of 128 MiB"));
    }
    let text = text::decode(input.as_ref())?;
    let text = clean(&text);
    let keys = if hints.notation.is_some() { Vec::new() } else { param::keys(&text) };
    let parsed = (!keys.is_empty()).then(|| param::read(&text).map_err(|it| it.in_text(&text)));
    let (mut found, style) = match parsed {
        // A line such as "n = 8" may be only the title of a grid.
        Some(Err(error)) if keys == ["n"] => {
            let grid = board::read(&text, hints)
                .ok()
                .filter(|it| it.1 == Some(Style::new(Notation::Grid, None)));
            grid.ok_or(error)?
        }
        Some(parsed) => (parsed?, None),
        None => board::read(&text, hints)?,
    };
    let mut listed = 0;
    found.constraints.retain(|(_, constraint)| {
        let is_diagonal = matches!(constraint, Constraint::Rising(_) | Constraint::Falling(_));
        listed += usize::from(is_diagonal);
        !is_diagonal || diagonals.is_none_or(|wanted| listed <= wanted)
    });
    if let Some(wanted) = diagonals.filter(|&wanted| wanted > listed) {
        let cause = format!("{wanted} diagonals are asked for, but the file lists {listed}");
        return Err(Fault(found.diagonals_at, cause).in_text(&text));
    }
    Ok((found.problem().map_err(|fault| fault.in_text(&text))?, style))
}

/// Whether a clean text is in one of CSPLib's formats, and has more than a size.
pub(crate) fn is_parameter_file(text: &str) -> bool {
    let keys =
        if text.contains('=') || text.contains("letting") { param::keys(text) } else { Vec::new() };
    keys.contains(&"letting") || keys.iter().any(|&key| key != "n") && param::read(text).is_ok()
}

/// A square such as `d4`, where `a1` is the bottom left, or `5,4`: its row and column from the top left.
pub fn read_square(text: &str, n: usize) -> Result<Square, ReadError> {
    let text = text.trim();
    let number = |digits: &str| digits.trim().parse::<usize>().ok();
    let (row, column) = match text.trim_matches(['(', ')']).split_once(',') {
        Some((row, column)) => number(row).zip(number(column)),
        None => algebraic(text).map(|[file, rank]| ((n + 1).saturating_sub(rank), file)),
    }
    .ok_or_else(|| {
        ReadError::new(format!("expected a square such as d4 or 5,4, found {}", text::quote(text)))
    })?;
    if [row, column].iter().all(|line| (1..=n).contains(line)) {
        Ok(Square::new(row - 1, column - 1))
    } else {
        Err(ReadError::new(format!("{text} is off the {n}×{n} board")))
    }
}

/// What a file says, with the offset of each thing.
struct Statements {
    size: (usize, usize),
    constraints: Vec<(usize, Constraint)>,
    diagonals_at: usize,
}

/// An offset, and what is wrong there.
struct Fault(usize, String);

impl Fault {
    fn in_text(self, text: &str) -> ReadError {
        ReadError::at(text, self.0, self.1)
    }
}

impl Statements {
    fn problem(&self) -> Result<Problem, Fault> {
        let constraints = self.constraints.iter().map(|&(_, constraint)| constraint);
        let plain = Problem::new(self.size.1).map_err(ProblemError::Size);
        plain.and_then(|it| it.with(constraints)).map_err(|error| {
            let culprit = match error {
                ProblemError::QueenBlocked(queen) => {
                    self.constraints.iter().find(|(_, it)| *it == Constraint::Queen(queen))
                }
                _ => None,
            };
            Fault(culprit.map_or(self.size.0, |&(at, _)| at), error.to_string())
        })
    }
}
