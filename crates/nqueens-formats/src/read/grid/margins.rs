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
        remove_outside(rows);
    }
    // A spare row looks like a row without a queen, so it goes only if that leaves a square. A
    // spare column stays: the grid could as well have lost its last row.
    let (width, filled) = (super::size(rows), rows.iter().filter(|row| !row.is_blank()).count());
    if filled == width || !rows.len().is_multiple_of(width) && filled.is_multiple_of(width) {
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

/// Removes the nothing that lies outside a left and a right border.
fn remove_outside(rows: &mut [Row<'_>]) {
    if rows.iter().all(|row| row.cells.last() == Some(&"")) {
        rows.iter_mut().for_each(|row| row.cells.truncate(row.width() - 1));
    }
    if rows.iter().all(|row| row.width() > 1 && row.cells[0].is_empty()) {
        rows.iter_mut().for_each(|row| drop(row.cells.drain(..1)));
    }
}
