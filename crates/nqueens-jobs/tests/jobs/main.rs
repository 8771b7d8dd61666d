//! Checkpoints, shard files and job folders.

mod files;
