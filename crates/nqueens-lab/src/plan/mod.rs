//! A plan, checked and expanded into cells.

mod configuration;
mod read;
mod source;

use std::collections::{BTreeMap, BTreeSet};
use std::io;

pub use configuration::Configuration;
use nqueens_core::{Problem, Shard, seed};
use nqueens_solve::Idle;

/// An experiment: which configurations run how often on which sizes.
#[derive(Clone, Debug)]
pub struct Plan {
    text: String,
    title: Option<String>,
    seed: u64,
    cells: Vec<Cell>,
    /// The text of each problem file, by the name that the plan gives it.
    pub(crate) problem_files: BTreeMap<String, String>,
}

/// One configuration on one size, or on one problem file.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Cell {
    /// The algorithm and its settings.
    pub configuration: Configuration,
    /// The board size.
    pub n: usize,
    /// The problem's file as the plan names it, unless the board is plain.
    pub file: Option<String>,
    /// What is solved.
    pub problem: Problem,
    /// The number of runs.
    pub runs: u64,
    seed: u64,
}

/// Why some text is not a plan.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}{cause}", line.map_or_else(String::new, |line| format!("line {line}: ")))]
pub struct PlanError {
    line: Option<usize>,
    cause: String,
}

impl Plan {
    /// The longest plan file.
    pub const MAX_BYTES: usize = 1 << 20;
    /// The most configurations. Every pair of them is compared.
    pub const MAX_CONFIGURATIONS: usize = 200;
    /// The most cells.
    pub const MAX_CELLS: usize = 2_000;
    /// The most runs in all.
    pub const MAX_RUNS: u64 = 10_000_000;

    /// Reads a plan in TOML, and checks that every cell can run.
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
        read::plan(input.as_ref(), &load)
    }

    /// The text that it was read from.
    pub fn text(&self) -> &str {
        &self.text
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
        let configurations = || self.cells().iter().map(|cell| &cell.configuration);
        let is_used = |name: &str| {
            let mut setting_it = configurations().filter(|it| it.settings.contains_key(name));
            setting_it.any(|it| it.idle().iter().all(|idle| idle.name != name))
        };
        let idle = BTreeSet::from_iter(configurations().flat_map(|it| it.idle()));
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
        let share = |cell: &Cell| shard.share_of(cell.seed + cell.runs) - shard.share_of(cell.seed);
        self.cells.iter().map(share).sum()
    }

    /// The sizes, in increasing order.
    pub fn sizes(&self) -> BTreeSet<usize> {
        self.cells.iter().map(|cell| cell.n).collect()
    }
}

impl Cell {
    fn new(
        configuration: Configuration,
        (file, problem): (Option<String>, Problem),
        runs: u64,
        plan_seed: u64,
    ) -> Self {
        let mut cell = Self { configuration, n: problem.size(), file, problem, runs, seed: 0 };
        cell.seed = seed::derive_named(plan_seed, &cell.key());
        cell
    }

    /// What identifies it, whatever its label and its place in the plan: the arguments of
    /// `nqueens solve` that differ from the defaults, with a problem's fingerprint in place of its file.
    pub fn key(&self) -> String {
        let constraints = (!self.problem.is_plain())
            .then(|| format!(" --problem {:016x}", self.problem.fingerprint()));
        format!("{} {}{}", self.n, self.configuration.arguments(), constraints.unwrap_or_default())
    }

    /// Whether it has run number `run`, and that falls to `shard`. Each cell's runs are dealt out
    /// from a start of its own, so shards cost about the same and a plan can still be extended.
    pub(crate) fn has_run_in(&self, run: u64, shard: Shard) -> bool {
        run < self.runs && shard.has(self.seed + run)
    }

    /// The seed of run number `run`, from 0.
    pub fn seed(&self, run: u64) -> u64 {
        seed::derive(self.seed, run)
    }
}
