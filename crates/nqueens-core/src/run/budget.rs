use std::time::Duration;

use crate::Limit;

/// How much a run may spend. The default leaves it to the solver, and most then go on until solved.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Budget {
    /// The candidates it may score, exactly. `None` means the solver's default.
    pub evaluations: Option<Limit>,
    /// The time it may take. A run that the clock ends cannot be repeated from its seed.
    pub time: Option<Duration>,
}

impl Budget {
    /// A budget with either limit, or both.
    pub const fn new(evaluations: Option<Limit>, time: Option<Duration>) -> Self {
        Self { evaluations, time }
    }

    /// At most `limit` evaluations.
    pub const fn evaluations(limit: u64) -> Self {
        Self::new(Some(Limit::AtMost(limit)), None)
    }

    /// At most about `limit` of wall-clock time.
    pub const fn time(limit: Duration) -> Self {
        Self::new(None, Some(limit))
    }
}
