use std::io;
use std::path::PathBuf;

use nqueens_toolkit::jobs::CountFile;
use nqueens_toolkit::{Error, FoundShards, MergeRequest};

use super::{count, experiment};
use crate::arguments::Options;
use crate::exit::Exit;
use crate::input::STDIN;
use crate::interrupt;
use crate::output::{Output, ensure_apart};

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
    pub(super) fn run(self, options: &Options) -> Result<Exit, Error> {
        match self.request()?.find()? {
            FoundShards::Experiment(shards) => {
                let result = shards.merge_into(experiment::results_folder(options)?)?;
                experiment::print_result(&result, options)
            }
            FoundShards::Count(shards) => {
                for path in shards.paths() {
                    ensure_apart(("a shard", path), ("--output", options.output.as_deref()))?;
                }
                let mut out = Output::open(options)?;
                let result = shards.total(interrupt::watch()?)?;
                let written = count::write_count(&mut out, options, &result);
                out.finish(written, Exit::Done)
            }
        }
    }

    fn request(self) -> Result<MergeRequest, Error> {
        let (dashes, paths): (Vec<PathBuf>, _) =
            self.shards.into_iter().partition(|path| path.as_os_str() == "-");
        let request = MergeRequest::new(paths).unique(self.unique);
        if dashes.is_empty() {
            return Ok(request);
        }
        let piped = CountFile::read_lines(io::stdin().lock()).map_err(|it| it.within(STDIN))?;
        Ok(request.add_shards(STDIN, piped))
    }
}
