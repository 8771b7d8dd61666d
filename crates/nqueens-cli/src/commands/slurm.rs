use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::Context;
use nqueens_complete::Completions;
use nqueens_core::{Problem, Shard};
use nqueens_count::Counter;
use nqueens_jobs::slurm::{Job, Standing, Work};
use nqueens_solve::parse;

use crate::arguments::{Format, Options};
use crate::constraints::{Constraints, check_unique};
use crate::exit::Exit;
use crate::input;
use crate::output::{Output, tell};
use crate::text::{Counted, Grouped};

#[derive(clap::Args)]
#[command(after_help = "\
The job lives in the folder that --output names, which the nodes must share. Run the same command
again to see where it stands, and to submit only what is missing.

Examples:
  nqueens slurm count 24 --shards 200 --output q24
  nqueens slurm count 24 --shards 200 --output q24 --submit --sbatch=--time=2:00:00
  nqueens slurm experiment plan.toml --shards 20 --output study --submit")]
pub(crate) struct Slurm {
    #[command(subcommand)]
    work: WorkArguments,
    /// The number of shards, each one task
    #[arg(long, global = true, value_name = "K", default_value = "100")]
    #[arg(value_parser = clap::value_parser!(u64).range(1..=Shard::MAX_COUNT))]
    shards: u64,
    /// Submit the job; otherwise, print the commands that would
    #[arg(long, global = true)]
    submit: bool,
    /// An option for sbatch, such as --cpus-per-task=8; may be repeated
    #[arg(long, global = true, value_name = "OPTION", allow_hyphen_values = true)]
    sbatch: Vec<String>,
    /// The most tasks in one array [default: the cluster's MaxArraySize]
    #[arg(long, global = true, value_name = "TASKS", value_parser = parse::at_least_one)]
    array_limit: Option<u64>,
}

#[derive(clap::Subcommand)]
enum WorkArguments {
    /// Count all solutions
    #[command(after_help = "Examples:\n  nqueens slurm count 22 --shards 50 --output q22")]
    Count {
        /// The size of the board
        #[arg(value_parser = parse::size)]
        n: Option<usize>,
        #[command(flatten)]
        constraints: Constraints,
        /// Give the number up to symmetry
        #[arg(long)]
        unique: bool,
    },
    /// Run a plan
    #[command(
        after_help = "Examples:\n  nqueens slurm experiment plan.toml --shards 20 --output study"
    )]
    Experiment {
        /// The plan: a TOML file, or - for stdin
        plan: PathBuf,
    },
}

#[derive(serde::Serialize)]
struct Json {
    shards: u64,
    finished: u64,
    queued: u64,
    missing: u64,
    submitted: bool,
    merged: bool,
}

fn count(problem: &Problem, unique: bool) -> anyhow::Result<Work> {
    check_unique(problem, unique)?;
    if problem.is_plain() {
        Counter::new(problem.size())?;
        return Ok(Work::Count { n: problem.size(), unique });
    }
    Completions::check(problem)?;
    let mut text = Vec::new();
    nqueens_formats::write_problem(problem.size(), problem.constraints(), &mut text)?;
    Ok(Work::Completions { problem: String::from_utf8(text)? })
}

impl Slurm {
    pub(super) fn run(self, options: &Options) -> anyhow::Result<Exit> {
        let work = match &self.work {
            WorkArguments::Count { n, constraints, unique } => {
                count(&constraints.problem(*n, None, options)?, *unique)?
            }
            WorkArguments::Experiment { plan } => {
                let problems_in = input::folder_of(plan);
                let plan = input::plan(plan, problems_in)?.text().to_owned();
                Work::Experiment { plan, problems_in: problems_in.canonicalize()? }
            }
        };
        let path = options.output.as_deref().filter(|&path| path != "-");
        let mut job = Job::new(work, self.shards)?;
        job.program = std::env::current_exe().context("cannot find this program's own path")?;
        (job.sbatch_options, job.array_limit) = (self.sbatch.clone(), self.array_limit);
        let folder = job.write(path.context("name a folder for the job with --output DIR")?)?;
        let standing = folder.standing().or_else(|error| {
            anyhow::ensure!(!self.submit, error);
            tell(format_args!("warning: {error}; assuming that nothing is queued"));
            Ok(folder.standing_without_slurm())
        })?;
        let submission = standing.submission.as_ref().filter(|_| self.submit);
        submission.map(|submission| submission.submit()).transpose()?;

        let mut out = Output::stdout();
        let written = match options.format {
            Format::Text => self.write_text(&mut out, &standing, &folder.result()),
            Format::Json => out.json_line(&Json {
                shards: self.shards,
                finished: standing.finished,
                queued: standing.queued,
                missing: standing.missing,
                submitted: submission.is_some(),
                merged: standing.is_merged,
            }),
        };
        out.conclude(written, Exit::Done)
    }

    /// Without `--submit` this is a script, so everything else is a comment.
    fn write_text(&self, out: &mut Output, standing: &Standing, result: &Path) -> io::Result<()> {
        let [finished, queued, missing] =
            [standing.finished, standing.queued, standing.missing].map(Grouped);
        writeln!(
            out,
            "# {}: {finished} finished, {queued} queued, {missing} missing.",
            Counted(self.shards, "shard")
        )?;
        match &standing.submission {
            None if standing.is_merged => writeln!(out, "# The result is {result:?}"),
            None => writeln!(out, "# Nothing is left to submit. The result will be {result:?}"),
            Some(_) if self.submit => {
                writeln!(
                    out,
                    "# Submitted {} and the merge. The result will be {result:?}",
                    Counted(standing.missing, "shard")
                )
            }
            Some(submission) => {
                write!(out, "# Add --submit, or run these:\n{}", submission.script())
            }
        }
    }
}
