//! The classic programs in plain Rust, with no tuning. Speed claims are ratios to these.
//!
//! ```
//! assert_eq!(nqueens_benches::count_plain(8), 92);
//! ```

mod count_plain;
mod evolution;
mod qs4;

pub use count_plain::count_plain;
pub use evolution::evolution;
pub use qs4::qs4;

/// Makes the README's Rust example a test. A published crate could not reach the file.
#[cfg(doctest)]
#[doc = include_str!("../../README.md")]
struct Readme;
