use std::time::{Duration, Instant};

use nqueens_toolkit::{Counters, Event, Limit, Observer, Progress};

use crate::meter::Meter;
use crate::text::Grouped;

/// A short search is logged in full. After this many lines, `-v` logs one every `LOG_INTERVAL`.
const LOGGED_IN_FULL: u32 = 50;
const LOG_INTERVAL: Duration = Duration::from_millis(500);

/// Shows how one run goes: in the log under `-v`, and otherwise in a progress bar.
pub(super) struct ProgressDisplay {
    meter: Meter,
    max_evaluations: Option<u64>,
    lines: u32,
    last_line: Instant,
}

impl ProgressDisplay {
    pub(super) fn new(meter: Meter, budget: Limit) -> Self {
        let max_evaluations = match budget {
            Limit::AtMost(limit) => Some(limit),
            Limit::Unlimited => None,
        };
        Self { meter, max_evaluations, lines: 0, last_line: Instant::now() }
    }

    fn log(&mut self, event: Event, progress: &Progress) {
        let Counters { iterations, evaluations, restarts, .. } = progress.counters;
        let penalty = progress.best_penalty;
        let (what, is_news) = match event {
            Event::NewBest => ("new best", true),
            // The library itself logs every restart under `-vv`.
            Event::Restart if tracing::enabled!(tracing::Level::DEBUG) => return,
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

impl Observer for ProgressDisplay {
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
