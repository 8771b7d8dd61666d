//! Grids: rows of cells, whether they were drawn line by line or printed as nested lists.

mod labels;
mod margins;
mod picture;
mod row;
mod symbols;

pub(super) use labels::header_width;
use nqueens_core::{Board, Phrase, Setting};
pub(super) use picture::Picture;
pub(super) use row::{Row, is_ellipsis, is_rule, split_r_label};
use symbols::Census;
pub(super) use symbols::symbol;

use super::{Found, Style};
use crate::Notation;
use crate::error::{Faulty, advised, cut_short, fault};

/// Reads rows as one grid after another, and returns their sizes.
pub(super) fn read<'a>(mut rows: &[Row<'a>], found: &mut Found<'a>) -> Faulty<'a, Vec<usize>> {
    if let Some(cell) = rows.iter().flat_map(|row| &row.cells).find(|cell| is_ellipsis(cell)) {
        return cut_short(cell);
    } else if let [row] = rows
        && let Some(n) = folded_size(&row.cells, found.hints.demands(Notation::Grid))
    {
        return add(&Vec::from_iter(row.cells.chunks(n)), false, found).map(|()| vec![n]);
    }
    let mut sizes = Vec::new();
    while !rows.is_empty() {
        let (labels, n) = (labelled_ends(rows), size(rows));
        let (grid, rest) = rows.split_at(n.clamp(1, rows.len()));
        let runs_on = rest.first().is_some_and(|row| !row.follows_gap);
        if grid.len() != n || runs_on && !is_stack(rows, n) {
            return misshapen(rows, n);
        } else if grid.iter().any(|row| row.width() != grid[0].width()) {
            return misshapen(grid, n);
        }
        for (end, _) in labels.into_iter().enumerate().filter(|end| end.1) {
            let column = grid.iter().map(|row| row.cells[end * (row.width() - 1)]);
            if n > 1 && !labels::is_sequence(column) {
                return fault(grid[0].text, "the labels of this grid's rows are out of order");
            }
        }
        let squares = grid.iter().map(|row| &row.cells[usize::from(labels[0])..][..n]);
        add(&Vec::from_iter(squares), runs_on, found)?;
        sizes.push(n);
        rows = rest;
    }
    Ok(sizes)
}

/// The size of a grid that is given as one long row. Unless it is known to be one, it must have
/// one odd symbol for each row.
pub(super) fn folded_size(cells: &[&str], is_known: bool) -> Option<usize> {
    let n = cells.len().isqrt();
    let like_first = || cells.iter().filter(|&cell| cell == &cells[0]).count();
    let is_likely = || n > 2 && [n, n * n - n].contains(&like_first());
    (n > 0 && n * n == cells.len() && (is_known || is_likely())).then_some(n)
}

/// Whether the first and the last cells of the first grid's rows are labels.
fn labelled_ends(rows: &[Row<'_>]) -> [bool; 2] {
    let width = rows[0].width();
    [0, width.saturating_sub(1)].map(|column| {
        let top = rows.iter().take(3).map(|row| row.cells.get(column).copied().unwrap_or_default());
        // Two rows that start with 0 and 1 may have no labels at all.
        let is_clear = rows.len() > 2 || top.clone().any(|cell| symbol(cell).is_none());
        width > 2 && is_clear && labels::is_sequence(top)
    })
}

/// The size of the first grid, going by its first row.
fn size(rows: &[Row<'_>]) -> usize {
    rows[0].width() - labelled_ends(rows).into_iter().filter(|&is_label| is_label).count()
}

/// Whether another whole grid follows the first with nothing between them.
fn is_stack(rows: &[Row<'_>], n: usize) -> bool {
    n > 2 && rows.len() >= 2 * n && rows[1..2 * n].iter().all(|row| !row.follows_gap)
}

/// Says why the first of these grids is not `n`×`n`.
fn misshapen<'a, T>(rows: &[Row<'a>], n: usize) -> Faulty<'a, T> {
    let is_spaced_out = rows.iter().all(|row| row.follows_gap);
    let height = 1 + rows[1..].iter().take_while(|row| is_spaced_out || !row.follows_gap).count();
    let labels = rows[0].width() - n;
    let width = |row: &Row<'_>| row.width().saturating_sub(labels);
    let grid = &rows[..height];
    let is_gap = |row: &&Row<'_>| is_ellipsis(row.text.trim()) && (n != 3 || height == 1);
    if let Some(row) = grid.iter().find(is_gap) {
        return cut_short(row.text.trim());
    }
    // The odd row is the one that differs from the height, or else from the first row.
    let usual = if grid.iter().any(|row| width(row) == height) { height } else { n };
    let row = grid.iter().find(|row| width(row) != usual).unwrap_or(&rows[0]);
    let (text, plural) = (row.text.trim_start(), if height == 1 { "" } else { "s" });
    let advice = if width(row) > height && grid.iter().all(|row| row.cells.last() == Some(&"")) {
        Phrase::from("add the missing rows, or remove the spare columns")
    } else if row.is_numeric() {
        Phrase::from("if these are lists, add ") + Setting::Notation("list")
    } else {
        Phrase::from("a board must be square")
    };
    let message = format!("the grid has {height} row{plural}, but this one is {} wide", width(row));
    fault(text, advised(message, advice))
}

/// Adds a square grid. If the next one follows without a gap, only its queens show that it is whole.
fn add<'a>(rows: &[&[&'a str]], runs_on: bool, found: &mut Found<'a>) -> Faulty<'a> {
    let (n, start, census) = (rows.len(), rows[0][0], Census::of(rows)?);
    let queen = if let Some(blocked) = &mut found.blocked {
        blocked.extend(census.squares("#"));
        census.queen_of_problem()?
    } else {
        census.queen_of_board()?
    };
    let queens = census.squares(queen);
    if runs_on && queens.len() != n {
        return fault(
            start,
            advised(format!("the grid is {n} wide but higher"), "put an empty line between boards"),
        );
    }
    let board = Board::from_squares(n, queens).or_else(|error| fault(start, error.to_string()))?;
    found.add(start, board, Style::new(Notation::Grid, None))
}
