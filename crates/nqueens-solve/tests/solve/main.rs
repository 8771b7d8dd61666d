//! The registry, and every algorithm in it.

mod constraints;
mod contract;
mod own_solvers;
mod summary;
