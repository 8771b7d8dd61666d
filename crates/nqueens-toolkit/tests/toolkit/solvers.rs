//! Algorithms that are not built in.

use nqueens_toolkit::local::Descent;
use nqueens_toolkit::*;

/// Descent under another name, after it has wasted some evaluations.
#[derive(Clone)]
pub(crate) struct Dawdle {
    pub(crate) delay: u64,
    /// It panics in about one run of this many.
    pub(crate) panics_in: Option<usize>,
}

impl Solver for Dawdle {
    fn profile(&self) -> Profile {
        Profile::new("dawdle", 100).default_evaluations(5_000)
    }

    fn search(&self, problem: &Problem, run: &mut Run<'_>) -> Finding {
        let die = run.rng().bits() as usize;
        assert!(self.panics_in.is_none_or(|odds| !die.is_multiple_of(odds)), "bad luck");
        match (0..self.delay).try_for_each(|_| run.evaluate()) {
            Ok(()) => Descent::default().search(problem, run),
            Err(stop) => Finding::Stopped { stop, best: None },
        }
    }
}

pub(crate) fn registry_with(dawdle: Dawdle) -> Registry {
    let mut registry = Registry::built_in();
    let entry = Entry::like("Descent, but <later>", dawdle);
    registry.add(entry.parameter("delay", "Evaluations to waste", |it| &mut it.delay)).unwrap();
    registry
}

pub(crate) fn registry() -> Registry {
    registry_with(Dawdle { delay: 0, panics_in: None })
}
