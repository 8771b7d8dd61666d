//! Problem files: CSPLib's three formats, typed grids, and DIMACS for SAT solvers.

mod dimacs;
mod grid;
mod param;

pub use dimacs::Cnf;
use nqueens_core::{Constraint, Problem, ProblemError, Square};
pub use param::write_problem;

use crate::{ReadError, text};

/// The longest problem file.
pub const MAX_PROBLEM_BYTES: usize = 1 << 27;

/// Reads a problem in any mix of CSPLib's formats, or as a grid of `Q`, `#` and `.`. If `diagonals`
/// is given, only that many of the file's excluded diagonals apply, from the first.
pub fn read_problem(
    input: impl AsRef<[u8]>,
    diagonals: Option<usize>,
) -> Result<Problem, ReadError> {
    if input.as_ref().len() > MAX_PROBLEM_BYTES {
        return Err(ReadError::new("the problem is longer than the limit of 128 MiB"));
    }
    let text = text::decode(input.as_ref())?;
    let read = if grid::is_grid(&text) { grid::read } else { param::read };
    let mut found = read(&text).map_err(|fault| fault.in_text(&text))?;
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
    found.problem().map_err(|fault| fault.in_text(&text))
}

/// A square such as `d4`, where `a1` is the bottom left, or `5,4`: its row and column from the top left.
pub fn read_square(text: &str, n: usize) -> Result<Square, ReadError> {
    let text = text.trim();
    let number = |digits: &str| digits.trim().parse::<usize>().ok();
    let (row, column) = match (text.trim_matches(['(', ')']).split_once(','), text.as_bytes()) {
        (Some((row, column)), _) => number(row).zip(number(column)),
        (None, [file @ (b'a'..=b'z' | b'A'..=b'Z'), ..]) => number(&text[1..]).map(|rank| {
            ((n + 1).saturating_sub(rank), usize::from(file.to_ascii_lowercase() - b'a') + 1)
        }),
        _ => None,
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
struct Found {
    size: (usize, usize),
    constraints: Vec<(usize, Constraint)>,
    diagonals_at: usize,
}

/// An offset, and what is wrong there.
struct Fault(usize, String);

impl Fault {
    fn in_text(self, text: &str) -> ReadError {
        let before = &text[..self.0];
        let column = 1 + before.rsplit('\n').next().unwrap_or_default().chars().count();
        ReadError::at(1 + before.matches('\n').count(), column, self.1)
    }
}

impl Found {
    fn problem(&self) -> Result<Problem, Fault> {
        let problem = Problem::new(self.size.1).map_err(ProblemError::Size);
        problem.and_then(|it| it.with(self.constraints.iter().map(|&(_, constraint)| constraint))).map_err(|error| {
            let is_culprit = |&&(_, it): &&(usize, Constraint)| matches!(it, Constraint::Queen(queen) if error == ProblemError::QueenBlocked(queen));
            Fault(self.constraints.iter().find(is_culprit).map_or(self.size.0, |culprit| culprit.0), error.to_string())
        })
    }
}
