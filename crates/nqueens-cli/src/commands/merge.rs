use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use nqueens_jobs::CountFile;
use nqueens_lab::Shards;

use super::{count, experiment};
use crate::arguments::Options;
use crate::exit::Exit;
use crate::output::Output;
use crate::{input, interrupt, target};

const MAX_PIPED_BYTES: usize = 1 << 29;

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
                let piped = input::parse_file(&path, MAX_PIPED_BYTES, |bytes| {
                    let lines = bytes
                        .split(|&byte| byte == b'\n')
                        .filter(|line| !line.trim_ascii().is_empty());
                    lines
                        .map(CountFile::parse)
                        .collect::<Result<Vec<CountFile>, String>>()
                        .map_err(anyhow::Error::msg)
                })?;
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

/// The path itself, or what a plain folder holds, less hidden files and checkpoints' locks.
fn shards_in(path: &Path) -> std::io::Result<Vec<PathBuf>> {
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
