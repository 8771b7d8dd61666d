//! The plain programs that speed claims are ratios to.

use nqueens_core::{Board, Solution};

#[test]
fn the_plain_count_is_right() {
    assert_eq!(nqueens_benches::count_plain(8), 92);
}

#[test]
fn qs4_finds_a_solution() {
    let board = Board::from_columns(nqueens_benches::qs4(10_000, 1)).unwrap();
    assert!(Solution::verify(board).is_ok());
}
