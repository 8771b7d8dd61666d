//! The files that `solve` writes about a run's steps: `--trace` and `--replay`.

use std::io::Write;
use std::path::{Path, PathBuf};

use nqueens_toolkit::replay::Recorder;
use nqueens_toolkit::solve::CsvTrace;
use nqueens_toolkit::{Error, Observer, Outcome, Problem, Progress, Search, Step};

use crate::exit::Exit;
use crate::output::{Output, ensure_apart};
use crate::stderr::tell;
use crate::text::Grouped;

#[derive(Default, clap::Args)]
pub(super) struct SidePaths {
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
    pub(super) fn open(
        &self,
        problem: &Problem,
        files: [(&str, Option<&Path>); 3],
    ) -> Result<SideFiles, Error> {
        let (trace, replay) = (self.trace.as_deref(), self.replay.as_deref());
        for (name, path) in files.into_iter().filter_map(|(name, path)| Some((name, path?))) {
            ensure_apart((name, path), ("--trace", trace))?;
            ensure_apart((name, path), ("--replay", replay))?;
        }
        if let Some(trace) = trace {
            ensure_apart(("the trace", trace), ("--replay", replay))?;
        }
        let recorder = replay.map(|path| recorder_for(problem, path)).transpose()?;
        let replay_file = replay.map(Output::file).transpose()?;
        let trace = trace.map(Output::file).transpose()?;
        let trace = trace.map(|file| CsvTrace::new(problem.size(), file));
        Ok(SideFiles { observers: (trace, recorder), replay_file })
    }
}

fn recorder_for(problem: &Problem, path: &Path) -> Result<Recorder, Error> {
    if path == "-" || path == "/dev/stdout" {
        return Err(Error::invalid("--replay writes a web page, which cannot share stdout")
            .advise("name a file such as run.html"));
    }
    Recorder::new(problem).map_err(|error| Error::from(error).within("--replay"))
}

/// The open files, and what fills them.
pub(super) struct SideFiles {
    observers: (Option<CsvTrace<Output>>, Option<Recorder>),
    replay_file: Option<Output>,
}

impl Observer for SideFiles {
    fn wants_steps(&self) -> bool {
        self.observers.wants_steps()
    }

    fn wants_census(&self) -> bool {
        self.observers.wants_census()
    }

    fn step(&mut self, step: &Step, progress: &Progress) {
        self.observers.step(step, progress);
    }
}

impl SideFiles {
    /// Puts each file in place, even if the other fails.
    pub(super) fn finish(self, search: &Search<'_>, outcome: &Outcome) -> Result<(), Error> {
        let (trace, recorder) = self.observers;
        let traced = trace.map_or(Ok(()), |trace| finish_trace(trace, outcome));
        let replay = recorder.zip(self.replay_file);
        traced.and(replay.map_or(Ok(()), |replay| finish_replay(replay, search, outcome)))
    }
}

fn finish_trace(trace: CsvTrace<Output>, outcome: &Outcome) -> Result<(), Error> {
    let (file, written) = trace.finish();
    file.finish(written, outcome.status().into()).map(drop)
}

fn finish_replay(
    (recorder, mut file): (Recorder, Output),
    search: &Search<'_>,
    outcome: &Outcome,
) -> Result<(), Error> {
    let recording = recorder.finish(outcome);
    let written = file.write_all(search.replay_page(&recording).as_bytes());
    // The page is whole even if the run was interrupted.
    file.finish(written, Exit::Done)?;
    if recording.stride() > 1 {
        let stride = Grouped(recording.stride());
        tell(format_args!("The run is long, so its replay shows one step in {stride}."));
    }
    Ok(())
}
