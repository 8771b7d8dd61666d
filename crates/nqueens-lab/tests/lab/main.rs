//! Plans, folders and statistics.

mod folder;
mod plan;
mod statistics;
mod undefined_statistics;
