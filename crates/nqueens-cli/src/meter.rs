//! A progress bar on stderr that appears only on a terminal, and only for work that takes a while.

use std::io::{self, IsTerminal};
use std::sync::OnceLock;
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use crate::arguments::Options;

const QUIET_START: Duration = Duration::from_millis(250);

pub(crate) struct Meter {
    /// `None` if the bar is never to be shown.
    began: Option<Instant>,
    bar: OnceLock<ProgressBar>,
}

impl Meter {
    /// A meter that gives way to logs, and to results that are `streaming_to_terminal`.
    pub(crate) fn new(options: &Options, streaming_to_terminal: bool) -> Self {
        let is_wanted =
            io::stderr().is_terminal() && options.verbose == 0 && !streaming_to_terminal;
        Self { began: is_wanted.then(Instant::now), bar: OnceLock::new() }
    }

    /// Shows `done` out of `total`, with the time left, or a spinner if there is no total.
    pub(crate) fn show(&self, done: u64, total: Option<u64>, message: impl FnOnce() -> String) {
        let Some(elapsed) =
            self.began.map(|began| began.elapsed()).filter(|&time| time > QUIET_START)
        else {
            return;
        };
        let bar = self.bar.get_or_init(|| {
            let template = match total {
                Some(_) => "{bar:20} {percent:>2}% {elapsed}, {eta} left  {wide_msg}",
                None => "{spinner} {elapsed}  {wide_msg}",
            };
            let bar = ProgressBar::new(total.unwrap_or(u64::MAX))
                .with_style(ProgressStyle::with_template(template).expect("the template is valid"))
                .with_finish(ProgressFinish::AndClear)
                .with_elapsed(elapsed)
                .with_position(done);
            bar.reset_eta();
            bar.enable_steady_tick(Duration::from_millis(100));
            bar
        });
        bar.set_position(done);
        bar.set_message(message());
    }
}
