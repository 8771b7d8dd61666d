use std::fs;
use std::io::{self, BufRead, Read};
use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use nqueens_core::Shard;
use nqueens_jobs::CountFile;
use nqueens_lab::Shards;

use super::{count, experiment};
use crate::arguments::Options;
use crate::exit::Exit;
use crate::output::Output;
use crate::{interrupt, target};

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  nqueens merge shard-*.json
  nqueens merge shards --unique
  nqueens merge part-1 part-2 --output results")]
pub(crate) struct Merge {
    /// The files of a count's shards (- for stdin), the folders of an experiment's, or a folder full of either
    #[arg(required = true, value_name = "SHARD")]
    shards: Vec<PathBuf>,
    /// Give a count up to symmetry, even if no shard was run with --unique
    #[arg(long)]
    unique: bool,
}

impl Merge {
    pub(super) fn run(self, options: &Options) -> anyhow::Result<Exit> {
        let mut paths = Vec::new();
        for path in &self.shards {
            paths.extend(
                shards_in(path).with_context(|| format!("cannot read {}", path.display()))?,
            );
        }
        if paths.iter().any(|path| Shards::is_folder(path)) {
            ensure!(!self.unique, "--unique is for counts, and these are an experiment's shards");
            let shards = Shards::read(&paths)?;
            let folder = shards.merge_into(experiment::folder_path(options)?)?;
            return experiment::report(&folder, 0, false, options);
        }
        let mut files = Vec::new();
        for path in paths {
            target::ensure_apart(("a shard", &path), ("--output", options.output.as_deref()))?;
            if path == Path::new("-") {
                let piped = piped_shards().context("standard input")?;
                files.extend(piped.into_iter().map(|file| (PathBuf::from("standard input"), file)));
            } else {
                files.push((path.clone(), CountFile::read(&path)?));
            }
        }
        let mut out = Output::open(options)?;
        let (n, total) = nqueens_jobs::merge(files, self.unique, interrupt::watch()?)?;
        let written = count::write_count(&mut out, options.format, n, total);
        out.conclude(written, Exit::Done)
    }
}

/// The shards on stdin, one a line.
fn piped_shards() -> anyhow::Result<Vec<CountFile>> {
    let (mut stdin, mut files) = (io::stdin().lock(), Vec::new());
    let (mut line, longest) = (Vec::new(), CountFile::MAX_BYTES as u64 + 1);
    while (&mut stdin).take(longest).read_until(b'\n', &mut line)? > 0 {
        if !line.trim_ascii().is_empty() {
            ensure!((files.len() as u64) < Shard::MAX_COUNT, "it has more shards than any job");
            files.push(CountFile::parse(&line).map_err(anyhow::Error::msg)?);
        }
        line.clear();
    }
    Ok(files)
}

/// The path itself, or what a plain folder holds, less hidden files and checkpoints' locks.
fn shards_in(path: &Path) -> io::Result<Vec<PathBuf>> {
    if !path.is_dir() || Shards::is_folder(path) {
        return Ok(vec![path.to_owned()]);
    }
    let mut paths = Vec::new();
    for entry in fs::read_dir(path)? {
        let (name, path) = entry.map(|entry| (entry.file_name(), entry.path()))?;
        let name = name.to_string_lossy();
        paths.extend((!name.starts_with('.') && !name.ends_with(".lock")).then_some(path));
    }
    paths.sort();
    Ok(paths)
}
