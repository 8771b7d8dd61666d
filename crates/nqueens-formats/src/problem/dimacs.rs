//! A problem as a formula in conjunctive normal form, for any SAT solver.

use std::collections::{BTreeMap, BTreeSet};
use std::io::{self, Write};

use nqueens_core::{Problem, SizeError, Square};

/// The most open rows, which make four million squares.
const MAX_OPEN_ROWS: usize = 2_000;
/// A longer line gets a chain of helper variables, in place of a clause for each pair.
const MAX_PAIRWISE: usize = 8;

/// A formula whose models are a problem's solutions, one for one.
///
/// A variable stands for each fixed queen, and for each allowed square that shares no line with one.
#[derive(Clone, Debug)]
pub struct Cnf {
    n: usize,
    /// The square of each variable, from 1.
    squares: Vec<Square>,
    variables: i64,
    /// Each clause ends with a 0.
    literals: Vec<i64>,
}

impl Cnf {
    /// The formula, unless the problem has more than 2,000 open rows.
    pub fn new(problem: &Problem) -> Result<Self, SizeError> {
        let n = problem.size();
        let lines = |square: Square| {
            [(0, square.row), (1, square.column), (2, square.rising()), (3, square.falling(n))]
        };
        let held: BTreeSet<(u8, usize)> = problem.queens().flat_map(lines).collect();
        let open = |kind| {
            (0..n)
                .filter(|&line| !held.contains(&(kind, line)))
                .take(MAX_OPEN_ROWS + 1)
                .collect::<Vec<usize>>()
        };
        let (rows, columns, fixed) = (open(0), open(1), problem.queens().count());
        SizeError::check_open(n.saturating_sub(fixed).max(rows.len()), "a formula", MAX_OPEN_ROWS)?;
        let crossings = rows
            .iter()
            .flat_map(|&row| columns.iter().map(move |&column| Square::new(row, column)));
        let free = crossings.filter(|&square| {
            problem.allows(square) && !lines(square).iter().any(|line| held.contains(line))
        });
        let squares: Vec<Square> = problem.queens().chain(free).collect();

        let mut cnf =
            Self { n, variables: squares.len() as i64, squares: Vec::new(), literals: Vec::new() };
        let mut by_line: BTreeMap<(u8, usize), Vec<i64>> =
            (0..n).flat_map(|line| [0, 1].map(|kind| ((kind, line), Vec::new()))).collect();
        for (variable, &square) in (1..).zip(&squares) {
            lines(square)
                .into_iter()
                .for_each(|line| by_line.entry(line).or_default().push(variable));
            if variable <= fixed as i64 {
                cnf.add(&[variable]);
                if !problem.allows(square) {
                    cnf.add(&[-variable]);
                }
            }
        }
        for ((kind, _), variables) in by_line {
            if kind < 2 {
                cnf.at_least_one(&variables);
            }
            cnf.at_most_one(&variables);
        }
        Ok(Self { squares, ..cnf })
    }

    fn add(&mut self, clause: &[i64]) {
        self.literals.extend(clause.iter().chain(&[0]));
    }

    /// Not every solver reads an empty clause, so a line without a square gets a contradiction.
    fn at_least_one(&mut self, variables: &[i64]) {
        if variables.is_empty() {
            self.variables += 1;
            self.literals.extend([self.variables, 0, -self.variables, 0]);
        } else {
            self.add(variables);
        }
    }

    fn at_most_one(&mut self, variables: &[i64]) {
        if variables.len() <= MAX_PAIRWISE {
            for (index, later) in variables.iter().enumerate() {
                variables[..index].iter().for_each(|earlier| self.add(&[-earlier, -later]));
            }
            return;
        }
        // Each helper is true exactly if one of the variables so far is.
        let mut so_far = variables[0];
        for &next in &variables[1..] {
            self.variables += 1;
            let helper = self.variables;
            for clause in [
                &[-so_far, -next][..],
                &[-so_far, helper],
                &[-next, helper],
                &[-helper, so_far, next],
            ] {
                self.add(clause);
            }
            so_far = helper;
        }
    }

    /// Writes it in DIMACS format, with a comment that gives each variable's row and column.
    pub fn write(&self, out: &mut impl Write) -> io::Result<()> {
        writeln!(
            out,
            "c {} queens. Each line \"c square V R C\" says that variable V is a queen in row R, column C.",
            self.n
        )?;
        for (variable, square) in (1..).zip(&self.squares) {
            writeln!(out, "c square {variable} {} {}", square.row + 1, square.column + 1)?;
        }
        writeln!(
            out,
            "p cnf {} {}",
            self.variables,
            self.literals.iter().filter(|&&literal| literal == 0).count()
        )?;
        self.literals.iter().try_for_each(|&literal| {
            if literal == 0 { writeln!(out, "0") } else { write!(out, "{literal} ") }
        })
    }
}
