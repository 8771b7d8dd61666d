use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::Context;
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
  nqueens experiment plan.toml --output results")]
pub(crate) struct Experiment {
    /// The plan: a TOML file, or - for stdin
    plan: PathBuf,
    /// List the cells and the number of runs, and run nothing
    #[arg(long)]
    dry_run: bool,
    /// Export the runs for IOHprofiler too
    #[arg(long)]
    ioh: bool,
}

#[derive(serde::Serialize)]
struct CellJson<'a> {
    label: &'a str,
    algorithm: &'static str,
    n: usize,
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
        let plan = input::parse_file(&self.plan, Plan::MAX_BYTES, |bytes| Plan::parse(bytes))?;
        let mut out = Output::stdout();
        if self.dry_run {
            let written = list_cells(&plan, options.format, &mut out);
            return out.conclude(written, Exit::Done);
        }
        let path = options.output.as_deref().filter(|&path| path != "-");
        let path =
            path.context("name a folder for the results with --output DIR, or try --dry-run")?;
        let result = self.carry_out(&plan, path, options)?;
        let exit = Exit::done_if(result.finished == result.planned);
        let written = match options.format {
            Format::Text => result.write_text(path, &mut out),
            Format::Json => out.json_line(&result),
        };
        out.conclude(written, exit)
    }

    fn carry_out(&self, plan: &Plan, path: &Path, options: &Options) -> anyhow::Result<ResultJson> {
        let cancel = interrupt::watch()?;
        let mut folder = Folder::open(path, plan)?;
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

        tracing::info!("writing the results");
        let analysis = Analysis::of(&folder)?;
        let write_report = || {
            let files = nqueens_report::files(&analysis);
            files.iter().try_for_each(|(name, text)| {
                folder.write(name, |file| file.write_all(text.as_bytes()))
            })
        };
        let (csv, report) = rayon::join(|| export::write_csv(&folder, &analysis), write_report);
        csv.and(report)?;
        // An export that is already there must not fall behind the runs.
        if self.ioh || export::has_ioh(&folder) {
            export::write_ioh(&folder)?;
        }
        let findings = analysis.sizes.iter().map(nqueens_report::finding).collect();
        Ok(ResultJson {
            planned: plan.runs(),
            finished: analysis.runs(),
            made_now: progress.made,
            findings,
        })
    }
}

fn list_cells(plan: &Plan, format: Format, out: &mut Output) -> io::Result<()> {
    if format == Format::Text {
        writeln!(out, "{:>13} {:>10}  configuration", "n", "runs")?;
    }
    for cell in plan.cells() {
        let (configuration, n, runs) = (&cell.configuration, cell.n, cell.runs);
        let (label, algorithm) = (configuration.label(), configuration.algorithm().name());
        match format {
            Format::Text => writeln!(out, "{n:>13} {runs:>10}  {label}")?,
            Format::Json => out.json_line(&CellJson {
                label,
                algorithm,
                n,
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
    fn write_text(&self, folder: &Path, out: &mut Output) -> io::Result<()> {
        let planned = Counted(self.planned, "run");
        if self.finished < self.planned {
            return writeln!(
                out,
                "Interrupted with {} of {planned} saved. The same command resumes.",
                Grouped(self.finished)
            );
        }
        self.findings.iter().try_for_each(|finding| writeln!(out, "{finding}\n"))?;
        let report = folder.join("report.html");
        writeln!(
            out,
            "{planned}, {} of them new. The report is {}",
            Grouped(self.made_now),
            report.display()
        )
    }
}
