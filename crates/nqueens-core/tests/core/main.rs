//! The values that every crate shares, and the run contract.

mod boards;
mod errors;
mod problems;
mod run;
mod shards;
