//! The values that every crate shares, and the run contract.

mod boards;
mod errors;
mod misuse;
mod problems;
mod run;
mod shards;
