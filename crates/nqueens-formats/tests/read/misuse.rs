//! Values that make no sense get an answer, and no panic.

use nqueens_core::{Constraint, Square};
use nqueens_formats::{read_problem, read_square, write_problem};

#[test]
fn a_square_is_read_for_any_size() {
    assert_eq!(read_square("b1", usize::MAX), Ok(Square::new(usize::MAX - 1, 1)));
    for (text, n) in [("a0", usize::MAX), ("a1", 0), ("a9", 8)] {
        let message = read_square(text, n).unwrap_err().to_string();
        assert_eq!(message, format!("{text} is off the {n}×{n} board"));
    }
}

#[test]
fn a_square_that_is_far_off_the_board_is_written_and_then_refused() {
    let mut text = Vec::new();
    write_problem(8, &[Constraint::Blocked(Square::new(usize::MAX, 0))], &mut text).unwrap();
    assert!(read_problem(text, None).unwrap_err().to_string().contains("is off the board"));
}
