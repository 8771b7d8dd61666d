//! The results in formats that other programs read.

mod ioh;
mod tidy;

pub use ioh::{has_ioh, write_ioh};
pub use tidy::write_csv;
