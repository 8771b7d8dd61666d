//! The blank cells around a grid, which spreadsheets and outer borders leave.

use super::row::Row;
use super::symbols::symbol;

pub(super) fn remove(rows: &mut Vec<Row<'_>>) {
    if is_filled(rows) {
        remove_blank_rows(rows);
        rows.iter_mut().for_each(|row| row.cells.retain(|cell| !cell.is_empty()));
        return;
    }
    if rows.iter().all(Row::is_barred) {
        let outside = blank_columns(rows).map(|count| count.min(1));
        remove_columns(rows, outside);
    }
    // Here a margin looks like a line without a queen, so it goes only if that leaves a square.
    let (width, blank) = (super::size(rows), blank_columns(rows));
    let filled = rows.iter().filter(|row| !row.is_blank()).count();
    if width == rows.len() + blank[0] + blank[1] {
        remove_columns(rows, blank);
    } else if filled == width || !rows.len().is_multiple_of(width) && filled.is_multiple_of(width) {
        remove_blank_rows(rows);
    }
}

/// Whether empty squares have a symbol, so that whatever is blank lies outside the grid.
fn is_filled(rows: &[Row<'_>]) -> bool {
    let is_solid = |row: &Row<'_>| {
        let mut stretches = row.cells.split(|cell| cell.is_empty()).filter(|it| !it.is_empty());
        stretches.next().is_none_or(|stretch| stretch.len() > 1 && stretches.next().is_none())
    };
    let is_free =
        |cell: &&str| !cell.is_empty() && !matches!(symbol(cell), None | Some("Q" | "#" | "1"));
    rows.iter().all(is_solid) && rows.iter().flat_map(|row| &row.cells).any(is_free)
}

fn remove_blank_rows(rows: &mut Vec<Row<'_>>) {
    let mut is_blank = false;
    rows.retain_mut(|row| {
        row.follows_gap |= std::mem::replace(&mut is_blank, row.is_blank());
        !is_blank
    });
}

/// How many columns on the left and on the right have nothing in them.
fn blank_columns(rows: &[Row<'_>]) -> [usize; 2] {
    let left = rows.iter().map(|row| row.cells.iter().take_while(|it| it.is_empty()).count());
    let right =
        rows.iter().map(|row| row.cells.iter().rev().take_while(|it| it.is_empty()).count());
    [left.min(), right.min()].map(Option::unwrap_or_default)
}

fn remove_columns(rows: &mut [Row<'_>], [left, right]: [usize; 2]) {
    for row in rows {
        row.cells.truncate(row.cells.len() - right);
        row.cells.drain(..left.min(row.cells.len()));
    }
}
