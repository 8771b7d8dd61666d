use std::ops::RangeInclusive;

use nqueens_core::{Board, Square};
use proptest::prelude::*;

/// The columns of a list such as `1 3 5` or `135`, counted from 0.
pub fn permutation(list: &str) -> Vec<u32> {
    if list.contains(' ') {
        list.split(' ').map(|entry| entry.parse::<u32>().expect("a number") - 1).collect()
    } else {
        list.chars().map(|digit| digit.to_digit(10).expect("a digit") - 1).collect()
    }
}

/// The board of a list such as `1 3 5` or `135`.
pub fn board(list: &str) -> Board {
    Board::from_columns(permutation(list)).expect("a valid board")
}

/// The penalty by its definition: a look at every pair.
pub fn naive_penalty(board: &Board) -> u64 {
    let queens: Vec<Square> = board.squares().collect();
    let attack = |a: Square, b: Square| {
        let (down, across) = (a.row.abs_diff(b.row), a.column.abs_diff(b.column));
        down == 0 || across == 0 || down == across
    };
    let pairs = (0..queens.len()).flat_map(|i| (0..i).map(move |j| (i, j)));
    pairs.filter(|&(i, j)| attack(queens[i], queens[j])).count() as u64
}

/// Permutations of `0..n` for any `n` in `sizes`.
pub fn any_permutation(sizes: RangeInclusive<u32>) -> impl Strategy<Value = Vec<u32>> {
    sizes.prop_flat_map(|n| Just((0..n).collect::<Vec<u32>>()).prop_shuffle())
}

/// Small boards of every kind: permutations, one queen a row, and any number of queens anywhere.
pub fn any_board() -> impl Strategy<Value = Board> {
    let from_columns = |columns: Vec<u32>| Board::from_columns(columns).expect("a valid board");
    let one_per_row = (1..=12_u32).prop_flat_map(|n| prop::collection::vec(0..n, n as usize));
    let anywhere = (1..=12_usize).prop_flat_map(|n| {
        prop::collection::btree_set(0..n * n, 0..=(2 * n).min(n * n)).prop_map(move |cells| {
            let squares = cells.into_iter().map(|cell| Square::new(cell / n, cell % n));
            Board::from_squares(n, squares).expect("a valid board")
        })
    });
    prop_oneof![
        any_permutation(1..=12).prop_map(from_columns),
        one_per_row.prop_map(from_columns),
        anywhere
    ]
}
