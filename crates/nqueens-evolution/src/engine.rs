use nqueens_core::{Counters, Run, SizeError, SolveError, Solver, Stop};

use crate::reporting::{BreedingReporter, NoReporter};
use crate::search::Search;
use crate::{Evolution, Mutate, Objective, Recombine, Select, Selection};

/// Runs a design on `n` genes, for any [`Objective`], with any operator replaced by your own.
///
/// ```
/// use nqueens_core::Run;
/// use nqueens_evolution::{Engine, Evolution};
///
/// let mut misplaced = |genes: &[u32]| (0..).zip(genes).filter(|&(at, &gene)| at != gene).count() as u64;
/// let evolved = Engine::new(&Evolution::default(), 6)?.minimise(&mut misplaced, Run::new(1));
/// assert_eq!(evolved.best, Some((vec![0, 1, 2, 3, 4, 5], 0)));
/// # Ok::<(), nqueens_core::SolveError>(())
/// ```
pub struct Engine<'a> {
    pub(crate) design: &'a Evolution,
    pub(crate) n: usize,
    pub(crate) selection: Box<dyn Select + 'a>,
    pub(crate) crossover: Option<Box<dyn Recombine + 'a>>,
    pub(crate) mutation: Option<Box<dyn Mutate + 'a>>,
}

/// The result of [`Engine::minimise`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Evolved {
    /// The best genes and their cost, unless the budget allowed no evaluation.
    pub best: Option<(Vec<u32>, u64)>,
    /// Why it stopped, unless it reached the objective's target.
    pub stop: Option<Stop>,
    /// The work it took.
    pub counters: Counters,
}

impl<'a> Engine<'a> {
    /// Checks that the design's choices suit each other and `n` genes.
    pub fn new(design: &'a Evolution, n: usize) -> Result<Self, SolveError> {
        SizeError::check(n, "evolution", design.profile().max_size)?;
        design.check_for(n)?;
        SolveError::require_memory("evolution", design.memory_for(n))?;
        Ok(Self::checked(design, n))
    }

    pub(crate) fn checked(design: &'a Evolution, n: usize) -> Self {
        Self { design, n, selection: Selection::build(design), crossover: None, mutation: None }
    }

    /// Chooses parents with `selection` instead.
    #[must_use]
    pub fn selection(self, selection: impl Select + 'a) -> Self {
        Self { selection: Box::new(selection), ..self }
    }

    /// Recombines with `crossover` instead, at the design's rate.
    #[must_use]
    pub fn crossover(self, crossover: impl Recombine + 'a) -> Self {
        Self { crossover: Some(Box::new(crossover)), ..self }
    }

    /// Mutates with `mutation` instead, at the design's rate.
    #[must_use]
    pub fn mutation(self, mutation: impl Mutate + 'a) -> Self {
        Self { mutation: Some(Box::new(mutation)), ..self }
    }

    /// Evolves until the objective's target is reached, or the run's budget is spent. Without a
    /// budget, the design's own applies.
    ///
    /// # Panics
    /// If the run has a start board that is not `n` genes.
    pub fn minimise(self, objective: &mut impl Objective, mut run: Run<'_>) -> Evolved {
        run.begin(&self.design.profile());
        self.evolve(objective, &mut run)
    }

    pub(crate) fn evolve(self, objective: &mut impl Objective, run: &mut Run<'_>) -> Evolved {
        if run.wants_steps() {
            Search::new(self, objective, BreedingReporter::default()).evolve(run)
        } else {
            Search::new(self, objective, NoReporter).evolve(run)
        }
    }
}
