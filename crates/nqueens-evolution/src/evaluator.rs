//! Scores candidates and improves them by local search. It keeps a copy of the best, because the
//! population may lose that member.

use nqueens_core::{Run, Stop};

use crate::{Objective, Representation};

pub(crate) struct Evaluator<'a, O> {
    pub(crate) objective: &'a mut O,
    best: Vec<u32>,
    best_cost: Option<u64>,
    /// The lowest cost since the last restart, and the evaluations when it was reached.
    recent_best: (u64, u64),
}

impl<'a, O: Objective> Evaluator<'a, O> {
    pub(crate) fn new(objective: &'a mut O, n: usize) -> Self {
        Self { objective, best: vec![0; n], best_cost: None, recent_best: (u64::MAX, 0) }
    }

    /// The cost of a candidate whose evaluation the run has already allowed.
    #[inline]
    pub(crate) fn score(&mut self, genes: &[u32], run: &mut Run<'_>) -> u64 {
        let cost = self.objective.cost(genes);
        if cost < self.recent_best.0 || self.best_cost.is_none() {
            self.recent_best = (cost, run.progress().counters.evaluations);
            if self.best_cost.is_none_or(|best| cost < best) {
                self.best.copy_from_slice(genes);
                self.best_cost = Some(cost);
                run.reach(cost);
            }
        }
        cost
    }

    #[inline]
    pub(crate) fn ends_the_search(&self, cost: u64) -> bool {
        cost <= self.objective.target()
    }

    /// Tries one small change at a position that adds to the cost, keeps it unless it is worse, and
    /// returns the cost that `genes` then have.
    pub(crate) fn improve(
        &mut self,
        genes: &mut [u32],
        cost: u64,
        representation: Representation,
        run: &mut Run<'_>,
    ) -> Result<u64, Stop> {
        let n = genes.len();
        request_evaluation(n, run)?;
        let position = self.objective.culprit(genes, run.rng());
        let other = match representation {
            Representation::Permutation => run.rng().below_except(n, position),
            Representation::Free => position,
        };
        let before = [genes[position], genes[other]];
        match representation {
            Representation::Permutation => genes.swap(position, other),
            Representation::Free => {
                genes[position] = run.rng().below_except(n, before[0] as usize) as u32
            }
        }
        let new_cost = self.score(genes, run);
        if new_cost > cost {
            [genes[position], genes[other]] = before;
        }
        Ok(new_cost.min(cost))
    }

    /// The evaluations since the lowest cost last fell.
    #[inline]
    pub(crate) fn stagnation(&self, run: &Run<'_>) -> u64 {
        run.progress().counters.evaluations - self.recent_best.1
    }

    pub(crate) fn restart(&mut self) {
        self.recent_best.0 = u64::MAX;
    }

    pub(crate) fn into_best(self) -> Option<(Vec<u32>, u64)> {
        self.best_cost.map(|cost| (self.best, cost))
    }
}

/// Asks the run for one evaluation of `n` genes.
#[inline]
pub(crate) fn request_evaluation(n: usize, run: &mut Run<'_>) -> Result<(), Stop> {
    run.work(n as u64)?;
    run.evaluate()
}
