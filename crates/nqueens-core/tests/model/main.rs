//! The values that every crate shares.

mod boards;
mod problems;
mod shards;
