//! Scores candidates, improves them by local search, and keeps the best, which the population may lose.

use nqueens_core::{Run, Stop};

use crate::{Objective, Representation};

pub(crate) struct Judge<'a, O> {
    pub(crate) objective: &'a mut O,
    best: Vec<u32>,
    best_cost: Option<u64>,
    /// The lowest cost since the last restart, and the evaluations when it was reached.
    recent_best: (u64, u64),
}

impl<'a, O: Objective> Judge<'a, O> {
    pub(crate) fn new(objective: &'a mut O, n: usize) -> Self {
        Self { objective, best: vec![0; n], best_cost: None, recent_best: (u64::MAX, 0) }
    }

    /// The cost of a candidate whose evaluation the run has already granted.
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
    pub(crate) fn is_enough(&self, cost: u64) -> bool {
        cost <= self.objective.target()
    }

    /// Tries one small change at a culprit's position, keeps it unless it is worse, and returns the
    /// cost that `genes` then have.
    pub(crate) fn improve(
        &mut self,
        genes: &mut [u32],
        cost: u64,
        representation: Representation,
        run: &mut Run<'_>,
    ) -> Result<u64, Stop> {
        let n = genes.len();
        grant(n, run)?;
        let culprit = self.objective.culprit(genes, run.rng());
        let other = match representation {
            Representation::Permutation => run.rng().below_except(n, culprit),
            Representation::Free => culprit,
        };
        let before = [genes[culprit], genes[other]];
        match representation {
            Representation::Permutation => genes.swap(culprit, other),
            Representation::Free => {
                genes[culprit] = run.rng().below_except(n, before[0] as usize) as u32
            }
        }
        let new_cost = self.score(genes, run);
        if new_cost > cost {
            [genes[culprit], genes[other]] = before;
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
pub(crate) fn grant(n: usize, run: &mut Run<'_>) -> Result<(), Stop> {
    run.work(n as u64)?;
    run.evaluate()
}
