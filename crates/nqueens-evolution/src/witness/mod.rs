//! What the generation loop shows to an observer. The loop is compiled once for each witness, so
//! the one that does nothing costs nothing. That gives each operator two callers, and so it must
//! insist on being inlined.

mod chronicle;
mod mating;

pub(crate) use chronicle::Chronicle;
pub(crate) use mating::Mating;
use nqueens_core::{Rng, Run};

use crate::{Population, Select};

/// Is told of each part of a generation, in this order.
pub(crate) trait Witness {
    /// Lets `selection` fill the next of the generation's `parents`.
    #[inline]
    fn select(
        &mut self,
        selection: &mut dyn Select,
        population: &Population,
        parents: &mut [usize],
        rng: &mut Rng,
    ) {
        selection.select(population, parents, rng);
    }

    /// Two parents have made the children at `_first_child` and after it.
    fn mated(&mut self, _: &Population, _parents: [usize; 2], _first_child: usize, _: Mating) {}

    /// The next child has mutated into these genes.
    fn mutated(&mut self, _genes: &[u32]) {}

    /// That child has its cost.
    fn born(&mut self, _: &Population, _child: usize) {}

    /// These members, best first, have competed not to be replaced.
    fn knocked_out(&mut self, _: &Population, _ranked: &[usize]) {}

    /// Reports the generation that has just ended, if it had a child.
    fn testify(&mut self, _: &Population, _is_complete: bool, _: &mut Run<'_>) {}
}

pub(crate) struct Nobody;

impl Witness for Nobody {}
