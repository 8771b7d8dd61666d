//! Parent selection.

mod proportional;
mod rank;
mod tournament;

use nqueens_core::Rng;
pub use proportional::{Roulette, Universal};
pub use rank::Rank;
use strum::{Display, EnumString, VariantArray, VariantNames};
pub use tournament::BestOf;
pub(crate) use tournament::Tournament;

use crate::{Evolution, Population};

/// A way to choose parents. Implement it to give a [`CustomEvolution`](crate::CustomEvolution) or an
/// [`Engine`](crate::Engine) one of your own.
pub trait Select {
    /// Fills `parents` with members, which then mate in pairs: the first with the second, and so on.
    ///
    /// # Panics
    /// Those that are built in may panic on an empty population, and [`BestOf`] on a smaller one
    /// than it was made for. An evolution gives them neither.
    fn select(&mut self, population: &Population, parents: &mut [usize], rng: &mut Rng);

    /// The most parents to ask for at once, so that a run can be stopped between two calls.
    fn batch(&self) -> usize {
        usize::MAX
    }

    /// The members that competed last, best first, if this selection has contestants.
    fn contestants(&self) -> Option<&[usize]> {
        None
    }

    /// How many parents each tournament gives, if the parents come from one tournament after
    /// another. Asking for that many at a time must then choose the same ones.
    fn winners(&self) -> Option<usize> {
        None
    }
}

/// The selections that are built in.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[derive(Display, EnumString, VariantNames, VariantArray)]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum Selection {
    /// [`BestOf`]: the best `parents` of `tournament` random members.
    #[default]
    BestOf,
    /// [`BestOf`] with one winner: each parent is the best of a `tournament` of its own.
    Tournament,
    /// [`Roulette`].
    Roulette,
    /// [`Universal`]: stochastic universal sampling.
    Sus,
    /// [`Rank`], with the design's `pressure`.
    Rank,
    /// [`Uniform`].
    Uniform,
}

impl Selection {
    /// Whether it draws `tournament` members.
    pub(crate) fn holds_tournaments(self) -> bool {
        matches!(self, Self::BestOf | Self::Tournament)
    }

    pub(crate) fn build(design: &Evolution) -> Box<dyn Select> {
        let Evolution { population, tournament, parents, pressure, .. } = *design;
        match design.selection {
            Self::BestOf => Box::new(BestOf::new(parents, tournament, population)),
            Self::Tournament => Box::new(BestOf::new(1, tournament, population)),
            Self::Roulette => Box::new(Roulette::new(population)),
            Self::Sus => Box::new(Universal::new(population)),
            Self::Rank => Box::new(Rank::new(pressure)),
            Self::Uniform => Box::new(Uniform),
        }
    }
}

/// Every member is equally likely, whatever its fitness.
#[derive(Clone, Copy, Debug)]
pub struct Uniform;

impl Select for Uniform {
    fn select(&mut self, population: &Population, parents: &mut [usize], rng: &mut Rng) {
        parents.fill_with(|| rng.below(population.size()));
    }
}
