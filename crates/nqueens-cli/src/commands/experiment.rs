use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::Context;
use nqueens_core::Shard;
use nqueens_lab::{Analysis, Folder, Plan, export};

use crate::arguments::{Format, Options};
use crate::exit::Exit;
use crate::meter::Meter;
use crate::output::{Output, tell};
use crate::text::{Counted, Grouped};
use crate::{input, interrupt};

#[derive(clap::Args)]
#[command(after_help = "\
The results go to the folder that --output names. Run the same command again to resume.

A plan, in which a list is a sweep:
  seed = 1
  runs = 1000
  sizes = [8, 16, 32]
  max-evaluations = 10000

  [[algorithms]]
  name = \"evolution\"
  crossover = [\"cut-and-crossfill\", \"none\"]

Examples:
  nqueens experiment plan.toml --dry-run
  nqueens experiment plan.toml --output results
  nqueens experiment plan.toml --shard 1/4 --output part-1")]
pub(crate) struct Experiment {
    /// The plan: a TOML file, or - for stdin
    plan: PathBuf,
    /// The folder from which the plan's problem files are named [default: the plan's]
    #[arg(long, value_name = "DIR")]
    problems_in: Option<PathBuf>,
    /// List the cells and the number of runs, and run nothing
    #[arg(long)]
    dry_run: bool,
    /// Export the runs for IOHprofiler too
    #[arg(long)]
    ioh: bool,
    /// Make share I of K of the runs, from 1, in a folder for `nqueens merge`
    #[arg(long, value_name = "I/K", conflicts_with_all = ["ioh", "dry_run"])]
    shard: Option<Shard>,
}

#[derive(serde::Serialize)]
struct CellJson<'a> {
    label: &'a str,
    algorithm: &'static str,
    n: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    problem: Option<&'a str>,
    runs: u64,
    arguments: &'a str,
}

#[derive(serde::Serialize)]
struct ResultJson {
    planned: u64,
    finished: u64,
    made_now: u64,
    findings: Vec<String>,
}

impl Experiment {
    pub(super) fn run(self, options: &Options) -> anyhow::Result<Exit> {
        let plan = input::plan(
            &self.plan,
            self.problems_in.as_deref().unwrap_or(input::folder_of(&self.plan)),
        )?;
        if self.dry_run {
            let mut out = Output::stdout();
            let written = list_cells(&plan, options.format, &mut out);
            return out.conclude(written, Exit::Done);
        }
        let (path, cancel) = (folder_path(options)?, interrupt::watch()?);
        let mut folder = Folder::open_shard(path, &plan, self.shard.unwrap_or(Shard::WHOLE))?;
        let meter = Meter::new(options, false);
        let progress = folder.run_missing(cancel, move |done| {
            meter.show(done.made, Some(done.missing), || {
                format!("{} of {} runs", Grouped(done.made), Grouped(done.missing))
            });
            if done.made.is_multiple_of(done.missing.div_ceil(20)) {
                tracing::info!(done.made, done.missing, "running");
            }
        })?;
        if folder.damaged_lines() > 0 && progress.made > 0 {
            tell(format_args!(
                "warning: skipped {} of the journal; missing runs were made again",
                Counted(folder.damaged_lines(), "damaged line")
            ));
        }
        if folder.shard() == Shard::WHOLE {
            return report(&folder, progress.made, self.ioh, options);
        }
        let planned = plan.runs_in(folder.shard());
        let finished = planned - progress.missing + progress.made;
        ResultJson { planned, finished, made_now: progress.made, findings: Vec::new() }
            .print(&folder, options)
    }
}

pub(super) fn folder_path(options: &Options) -> anyhow::Result<&Path> {
    options
        .output
        .as_deref()
        .filter(|&path| path != "-")
        .context("name a folder for the results with --output DIR")
}

/// Writes the folder's tables, plots and page, and prints the findings.
pub(super) fn report(
    folder: &Folder<'_>,
    made_now: u64,
    ioh: bool,
    options: &Options,
) -> anyhow::Result<Exit> {
    tracing::info!("writing the results");
    let analysis = Analysis::of(folder)?;
    let write_report = || {
        let files = nqueens_report::files(&analysis);
        files
            .iter()
            .try_for_each(|(name, text)| folder.write(name, |file| file.write_all(text.as_bytes())))
    };
    let (csv, report) = rayon::join(|| export::write_csv(folder, &analysis), write_report);
    csv.and(report)?;
    // An export that is already there must not fall behind the runs.
    if ioh || export::has_ioh(folder) {
        export::write_ioh(folder)?;
    }
    let findings = analysis.sizes.iter().map(nqueens_report::finding).collect();
    ResultJson { planned: folder.plan().runs(), finished: analysis.runs(), made_now, findings }
        .print(folder, options)
}

fn list_cells(plan: &Plan, format: Format, out: &mut Output) -> io::Result<()> {
    if format == Format::Text {
        writeln!(out, "{:>13} {:>10}  configuration", "n", "runs")?;
    }
    for cell in plan.cells() {
        let (configuration, n, runs) = (&cell.configuration, cell.n, cell.runs);
        let (label, algorithm) = (configuration.label(), configuration.algorithm().name());
        let on_file = cell.file.as_ref().map(|file| format!(" on {file}")).unwrap_or_default();
        match format {
            Format::Text => writeln!(out, "{n:>13} {runs:>10}  {label}{on_file}")?,
            Format::Json => out.json_line(&CellJson {
                label,
                algorithm,
                n,
                problem: cell.file.as_deref(),
                runs,
                arguments: configuration.arguments(),
            })?,
        }
    }
    if format == Format::Text {
        writeln!(
            out,
            "{}, {} in all.",
            Counted(plan.cells().len() as u64, "cell"),
            Counted(plan.runs(), "run")
        )?;
    }
    Ok(())
}

impl ResultJson {
    fn print(&self, folder: &Folder<'_>, options: &Options) -> anyhow::Result<Exit> {
        let mut out = Output::stdout();
        let written = match options.format {
            Format::Text => self.write_text(folder, &mut out),
            Format::Json => out.json_line(self),
        };
        out.conclude(written, Exit::done_if(self.finished == self.planned))
    }

    fn write_text(&self, folder: &Folder<'_>, out: &mut Output) -> io::Result<()> {
        let planned = Counted(self.planned, "run");
        if self.finished < self.planned {
            return writeln!(
                out,
                "Interrupted with {} of {planned} saved. The same command resumes.",
                Grouped(self.finished)
            );
        }
        if folder.shard() != Shard::WHOLE {
            return writeln!(
                out,
                "Shard {} has its {planned}. `nqueens merge` makes the report.",
                folder.shard()
            );
        }
        self.findings.iter().try_for_each(|finding| writeln!(out, "{finding}\n"))?;
        let report = folder.path().join("report.html");
        writeln!(
            out,
            "{planned}, {} of them new. The report is {}",
            Grouped(self.made_now),
            report.display()
        )
    }
}
