//! The observers behind `solve -v` and the progress bars of runs.

use std::sync::atomic::{AtomicU64, Ordering};
use std::time::{Duration, Instant};

use nqueens_core::{Counters, Event, Observer, Progress, Step};
use nqueens_solve::Batch;

use crate::meter::Meter;
use crate::text::Grouped;

/// A short search is logged in full. After this many lines, `-v` logs one every `LOG_INTERVAL`.
const LOGGED_IN_FULL: u32 = 50;
const LOG_INTERVAL: Duration = Duration::from_millis(500);

pub(crate) struct Watch {
    meter: Meter,
    max_evaluations: Option<u64>,
    lines: u32,
    last_line: Instant,
}

impl Watch {
    pub(crate) fn new(meter: Meter, max_evaluations: Option<u64>) -> Self {
        Self { meter, max_evaluations, lines: 0, last_line: Instant::now() }
    }

    fn log(&mut self, event: Event, progress: &Progress) {
        let Counters { iterations, evaluations, restarts, .. } = progress.counters;
        let penalty = progress.best_penalty;
        let (what, is_news) = match event {
            Event::NewBest => ("new best", true),
            Event::Restart => ("restart", true),
            _ => ("searching", false),
        };
        if is_news && self.lines < LOGGED_IN_FULL || self.last_line.elapsed() >= LOG_INTERVAL {
            (self.lines, self.last_line) = (self.lines.saturating_add(1), Instant::now());
            tracing::info!(penalty, iterations, evaluations, restarts, "{what}");
        } else if is_news {
            tracing::debug!(penalty, iterations, evaluations, restarts, "{what}");
        }
    }
}

impl Observer for Watch {
    fn wants_steps(&self) -> bool {
        false
    }

    fn event(&mut self, event: Event, progress: &Progress) {
        if tracing::enabled!(tracing::Level::INFO) {
            self.log(event, progress);
        } else if event == Event::Pulse {
            let Counters { iterations, evaluations, .. } = progress.counters;
            self.meter.show(evaluations, self.max_evaluations, || match progress.best_penalty {
                Some(penalty) => format!(
                    "best penalty {}, {} evaluations",
                    Grouped(penalty),
                    Grouped(evaluations)
                ),
                None if iterations == 0 => "setting up".to_owned(),
                None => format!("{} placements", Grouped(iterations)),
            });
        }
    }
}

/// The progress bar of a batch.
pub(crate) struct BatchMeter {
    meter: Meter,
    runs: u64,
    done: AtomicU64,
}

impl BatchMeter {
    pub(crate) fn new(meter: Meter, batch: Batch) -> Self {
        Self { meter, runs: batch.runs, done: AtomicU64::new(0) }
    }

    pub(crate) fn count_run(&self) {
        self.done.fetch_add(1, Ordering::Relaxed);
    }

    /// An observer that updates the bar. Every run has a pulse, and a long one has many.
    pub(crate) fn observer(&self) -> impl Observer + '_ {
        move |event: Event, _: &Progress| {
            if event == Event::Pulse {
                let done = self.done.load(Ordering::Relaxed);
                self.meter.show(done, Some(self.runs), || {
                    format!("{} of {} runs", Grouped(done), Grouped(self.runs))
                });
            }
        }
    }
}

/// One observer for a run's events, and perhaps another for its steps.
pub(crate) struct Both<'a, E, S> {
    pub(crate) events: E,
    pub(crate) steps: Option<&'a mut S>,
}

impl<E: Observer, S: Observer> Observer for Both<'_, E, S> {
    fn event(&mut self, event: Event, progress: &Progress) {
        self.events.event(event, progress);
    }

    fn wants_steps(&self) -> bool {
        self.steps.is_some()
    }

    fn wants_census(&self) -> bool {
        self.steps.as_ref().is_some_and(|observer| observer.wants_census())
    }

    fn step(&mut self, step: &Step, progress: &Progress) {
        self.steps.iter_mut().for_each(|observer| observer.step(step, progress));
    }
}
