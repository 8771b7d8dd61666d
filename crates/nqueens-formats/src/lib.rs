//! Reads and writes boards as people write them: lists, digit strings, grids and NumPy files. Problems too.
//!
//! ```
//! use nqueens_formats::{Grid, Notation, read_board};
//!
//! let reading = read_board("[1, 3, 0, 2]")?;
//! assert_eq!(reading.notation, Notation::List { base: 0 });
//! let drawn = Grid::new(&reading.board).to_string();
//! assert_eq!(drawn, ". Q . .\n. . . Q\nQ . . .\n. . Q .\n");
//! assert_eq!(read_board(drawn)?.board, reading.board);
//! # Ok::<(), nqueens_formats::ReadError>(())
//! ```

mod npy;
mod problem;
mod read;
mod text;
mod write;

pub use npy::write_npy;
pub use problem::{Cnf, MAX_PROBLEM_BYTES, read_problem, read_square, write_problem};
pub use read::{MAX_INPUT_BYTES, Notation, ReadError, Reading, read_board, read_board_from};
pub use text::decode;
pub use write::{Grid, write_list};
