//! A plan, checked and expanded into cells.

mod cell;
mod configuration;
mod description;
mod error;
mod known;
mod read;
mod source;
mod stand_in;
mod sweep;

use std::collections::{BTreeMap, BTreeSet};
use std::io;
use std::path::{Path, PathBuf};

pub use cell::Cell;
pub(crate) use cell::key_in_words;
pub use configuration::Configuration;
pub(crate) use description::Description;
pub use error::PlanError;
pub(crate) use known::{Algorithms, needs_program};
use nqueens_core::Shard;
use nqueens_solve::{Idle, Registry};

/// An experiment: which configurations run how often on which sizes.
#[derive(Clone, Debug)]
pub struct Plan {
    text: String,
    title: Option<String>,
    seed: u64,
    cells: Vec<Cell>,
    /// The text of each problem file, by the name that the plan gives it.
    pub(crate) problem_files: BTreeMap<String, String>,
    pub(crate) problems_in: Option<PathBuf>,
}

impl Plan {
    /// The longest plan file.
    pub const MAX_BYTES: usize = 1 << 20;
    /// The most configurations. Every pair of them is compared.
    pub const MAX_CONFIGURATIONS: usize = sweep::MAX_CONFIGURATIONS;
    /// The most cells.
    pub const MAX_CELLS: usize = 2_000;
    /// The most runs in all.
    pub const MAX_RUNS: u64 = 10_000_000;

    /// Reads a plan in TOML, and checks that every cell can run. A [`PlanReader`](crate::PlanReader)
    /// also reads files, and plans with algorithms of your own.
    pub fn parse(input: impl AsRef<[u8]>) -> Result<Self, PlanError> {
        Self::parse_with(input, |_| {
            Err(io::Error::other("this plan has no folder to find files in"))
        })
    }

    /// The same for a plan that may name problem files, whose bytes `load` gives.
    pub fn parse_with(
        input: impl AsRef<[u8]>,
        load: impl Fn(&str) -> io::Result<Vec<u8>>,
    ) -> Result<Self, PlanError> {
        let algorithms = Algorithms { registry: &Registry::built_in(), described: &[] };
        Self::read(input.as_ref(), algorithms, &load)
    }

    /// The text that it was read from.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// The folder that a [`PlanReader`](crate::PlanReader) looked for its problem files in.
    pub fn problems_in(&self) -> Option<&Path> {
        self.problems_in.as_deref()
    }

    /// Its title, if it has one.
    pub fn title(&self) -> Option<&str> {
        self.title.as_deref()
    }

    /// The seed that every run's seed is derived from.
    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// The parameters that the plan sets, but that have an effect in none of its configurations.
    pub fn idle_parameters(&self) -> Vec<Idle> {
        let mut configurations = Vec::from_iter(self.cells.iter().map(|cell| &cell.configuration));
        configurations.dedup_by_key(|it| it.description());
        let idle_in = Vec::from_iter(configurations.iter().map(|it| it.idle()));
        let is_used = |name: &str| {
            configurations.iter().zip(&idle_in).any(|(configuration, idle)| {
                configuration.given_settings().any(|given| given == name)
                    && idle.iter().all(|idle| idle.name != name)
            })
        };
        let idle = BTreeSet::from_iter(idle_in.iter().flatten().copied());
        idle.into_iter().filter(|idle| !is_used(idle.name)).collect()
    }

    /// The cells, by configuration and then by size, in the order written.
    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }

    /// The number of runs in all.
    pub fn runs(&self) -> u64 {
        self.cells.iter().map(|cell| cell.runs).sum()
    }

    /// The number of runs in one shard.
    pub fn runs_in(&self, shard: Shard) -> u64 {
        self.cells.iter().map(|cell| cell.runs_in(shard)).sum()
    }

    /// The sizes, in increasing order.
    pub fn sizes(&self) -> BTreeSet<usize> {
        self.cells.iter().map(|cell| cell.n).collect()
    }
}
