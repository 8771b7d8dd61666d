//! The files that `solve` writes about a run's steps: `--trace` and `--replay`.

use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use nqueens_core::{Observer, Outcome, Problem, Progress, Step};
use nqueens_replay::{About, Recorder};

use crate::exit::Exit;
use crate::output::{Output, tell};
use crate::target;
use crate::text::Grouped;
use crate::trace::Trace;

#[derive(Default, clap::Args)]
pub(crate) struct SidePaths {
    /// Write the fitness after every generation or move to a CSV file
    #[arg(long, value_name = "FILE.csv", conflicts_with = "runs")]
    trace: Option<PathBuf>,
    /// Write a web page that replays the search, for N up to 256
    #[arg(long, value_name = "FILE.html", conflicts_with = "runs")]
    replay: Option<PathBuf>,
}

impl SidePaths {
    /// Opens the files, so that whatever is wrong with them is known before the run. Neither may
    /// replace one of the command's other `files`, which have their names.
    pub(crate) fn open(
        &self,
        problem: &Problem,
        files: [(&str, Option<&Path>); 3],
    ) -> anyhow::Result<SideFiles> {
        let (trace, replay) = (self.trace.as_deref(), self.replay.as_deref());
        for (name, path) in files.into_iter().filter_map(|(name, path)| Some((name, path?))) {
            target::ensure_apart((name, path), ("--trace", trace))?;
            target::ensure_apart((name, path), ("--replay", replay))?;
        }
        if let Some(trace) = trace {
            target::ensure_apart(("the trace", trace), ("--replay", replay))?;
        }
        let replay = replay.map(|path| Replay::open(problem, path)).transpose()?;
        let trace = trace.map(Output::file).transpose()?;
        Ok(SideFiles { trace: trace.map(|file| Trace::new(problem.size(), file)), replay })
    }
}

pub(crate) struct SideFiles {
    trace: Option<Trace>,
    replay: Option<Replay>,
}

impl SideFiles {
    /// Puts each file in place, even if the other fails.
    pub(crate) fn finish(self, outcome: &Outcome, about: &About<'_>) -> anyhow::Result<()> {
        let traced = self.trace.map(|trace| trace.finish(outcome.status().into())).transpose();
        let replayed = self.replay.map_or(Ok(()), |replay| replay.finish(outcome, about));
        traced.and(replayed)
    }
}

impl Observer for SideFiles {
    fn wants_steps(&self) -> bool {
        self.trace.is_some() || self.replay.is_some()
    }

    fn wants_census(&self) -> bool {
        self.trace.is_some() || self.replay.as_ref().is_some_and(|it| it.recorder.wants_census())
    }

    fn step(&mut self, step: &Step, progress: &Progress) {
        self.trace.iter_mut().for_each(|trace| trace.step(step, progress));
        self.replay.iter_mut().for_each(|replay| replay.recorder.step(step, progress));
    }
}

struct Replay {
    recorder: Recorder,
    file: Output,
}

impl Replay {
    fn open(problem: &Problem, path: &Path) -> anyhow::Result<Self> {
        ensure!(
            path != "-" && path != "/dev/stdout",
            "--replay writes a web page, which cannot share stdout; name a file such as run.html"
        );
        let recorder = Recorder::new(problem).context("--replay")?;
        Ok(Self { recorder, file: Output::file(path)? })
    }

    fn finish(mut self, outcome: &Outcome, about: &About<'_>) -> anyhow::Result<()> {
        let recording = self.recorder.finish(outcome);
        let written = self.file.write_all(nqueens_replay::page(&recording, about).as_bytes());
        // The page is whole even if the run was interrupted.
        self.file.conclude(written, Exit::Done)?;
        if recording.stride() > 1 {
            let stride = Grouped(recording.stride());
            tell(format_args!("The run is long, so its replay shows one step in {stride}."));
        }
        Ok(())
    }
}
