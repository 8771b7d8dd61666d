use crate::{Board, Counters, Square};

/// Watches a run. Progress bars, logs, convergence curves and replays are all observers.
///
/// [`Event`]s are rare. [`Step`]s come from a search's inner loop, so none is even built unless
/// [`wants_steps`](Self::wants_steps) says so.
///
/// A closure that takes an event and the progress is an observer of events.
pub trait Observer {
    /// Called at each event.
    fn event(&mut self, _event: Event, _progress: &Progress) {}

    /// Whether to call [`step`](Self::step). Asked once, before the run.
    fn wants_steps(&self) -> bool {
        false
    }

    /// Called after each step.
    fn step(&mut self, _step: &Step, _progress: &Progress) {}
}

impl<F: FnMut(Event, &Progress)> Observer for F {
    fn event(&mut self, event: Event, progress: &Progress) {
        self(event, progress);
    }
}

/// Where a run stands.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Progress {
    /// The work done so far.
    pub counters: Counters,
    /// The lowest penalty so far, once a full board has been scored.
    pub best_penalty: Option<u64>,
}

/// A milestone that any search can reach.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// The first board was scored, or the best penalty fell.
    NewBest,
    /// The search started afresh.
    Restart,
    /// The run is about to look at the clock and the cancel flag. Pulses are spaced by work, not
    /// by time, so they fall at the same points whenever a seed is replayed.
    Pulse,
}

/// A change to what a search holds. If that is one board, the steps in order rebuild it.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Step {
    /// The search begins, or begins again, from this board.
    Began(Board),
    /// A queen moved.
    Moved {
        /// The square it left.
        from: Square,
        /// The square it took.
        to: Square,
        /// The penalty afterwards.
        penalty: u64,
    },
    /// The queens of two rows exchanged columns.
    Swapped {
        /// The two rows.
        rows: [usize; 2],
        /// The penalty afterwards.
        penalty: u64,
    },
    /// A queen was put down.
    Placed(Square),
    /// A queen was taken back.
    Lifted(Square),
    /// A population is about to breed, or its run has ended.
    Generation(Census),
}

/// The state of a population.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Census {
    /// The highest fitness of a member.
    pub best: f64,
    /// The members' mean fitness.
    pub mean: f64,
    /// The lowest fitness of a member.
    pub worst: f64,
    /// The share of genes in which two members differ, on average: 0 if all are the same.
    pub diversity: f64,
}

impl Step {
    /// The step that begins a search from the board that has only a problem's fixed queens.
    pub fn began_empty(problem: &crate::Problem) -> Self {
        Self::Began(
            Board::from_squares(problem.size(), problem.queens()).expect("they are on the board"),
        )
    }
}
