use nqueens_core::Rng;

/// What an [`Engine`](crate::Engine) minimises. A closure from genes to their cost is one.
pub trait Objective {
    /// The cost of a candidate. Each call is one evaluation.
    fn cost(&mut self, genes: &[u32]) -> u64;

    /// A cost that is low enough to end the run.
    fn target(&self) -> u64 {
        0
    }

    /// The fitness at cost 0, from which the cost is subtracted. It matters only to
    /// fitness-proportional selection, and to observers.
    fn perfect_fitness(&self) -> f64 {
        0.0
    }

    /// A position that adds to the cost, for aimed mutation and local search. By default, any.
    fn culprit(&mut self, genes: &[u32], rng: &mut Rng) -> usize {
        rng.below(genes.len())
    }
}

impl<F: FnMut(&[u32]) -> u64> Objective for F {
    fn cost(&mut self, genes: &[u32]) -> u64 {
        self(genes)
    }
}
