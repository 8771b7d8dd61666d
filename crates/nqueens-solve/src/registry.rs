//! The list of algorithms. An entry here makes one appear everywhere, with its parameters.

use nqueens_complete::{Backtrack, MostConstrained, RandomShift};
use nqueens_core::Solver;
use nqueens_evolution::Evolution;
use nqueens_local::{
    Annealing, Descent, FocusedAnnealing, GreedyRepair, HillClimb, HillClimbFree, Schedule,
};

use crate::algorithm::Entry;
use crate::{Algorithm, Auto};

const RESTARTS: &str = "How often the search may start again, or reheat";

#[rustfmt::skip]
pub(crate) fn algorithms() -> Vec<Algorithm> {
    vec![
        Entry::<Auto>::new("The fastest method: greedy-repair, or descent from a start board").into(),
        Entry::<Evolution>::new("The evolutionary algorithm of Eiben and Smith's Table 3.4")
            .parameter("population", "The number of members", |s| &mut s.population)
            .parameter("tournament", "How many random members compete in a generation", |s| &mut s.tournament)
            .parameter("parents", "How many of the best contestants become parents", |s| &mut s.parents)
            .parameter("offspring", "The number of children in a generation", |s| &mut s.offspring)
            .parameter("crossover", "How two parents recombine", |s| &mut s.crossover)
            .parameter("crossover-rate", "The chance that two parents recombine", |s| &mut s.crossover_rate)
            .parameter("mutation-rate", "The chance that a child mutates", |s| &mut s.mutation_rate)
            .parameter("survivors", "Whom the children replace", |s| &mut s.survivors)
            .into(),
        Entry::<HillClimb>::new("Russell and Norvig's hill climbing: the best move within a row")
            .parameter("sideways", "How many moves in a row may leave the penalty as it is", |s| &mut s.sideways)
            .parameter("restarts", RESTARTS, |s| &mut s.restarts)
            .into(),
        Entry::<HillClimbFree>::new("Hill climbing that moves any queen to any empty square")
            .parameter("restarts", RESTARTS, |s| &mut s.restarts)
            .into(),
        Entry::<Descent>::new("Takes every improving swap of an attacked queen")
            .parameter("restarts", RESTARTS, |s| &mut s.restarts)
            .into(),
        annealing::<Annealing>("Simulated annealing over random swaps", |s| &mut s.schedule),
        annealing::<FocusedAnnealing>("Annealing over swaps of an attacked queen", |s| &mut s.schedule),
        Entry::<GreedyRepair>::new("Sosič and Gu's QS4: greedy placement, then a few swaps")
            .parameter("restarts", RESTARTS, |s| &mut s.restarts)
            .into(),
        Entry::<Backtrack>::new("Backtracking with rows in order and columns from the left").into(),
        Entry::<RandomShift>::new("Backtracking that scans each row from a random column")
            .parameter("restarts", RESTARTS, |s| &mut s.restarts)
            .into(),
        Entry::<MostConstrained>::new("Backtracking on the row with the fewest free squares")
            .parameter("restarts", RESTARTS, |s| &mut s.restarts)
            .into(),
    ]
}

#[rustfmt::skip]
fn annealing<S: Solver + Default + 'static>(summary: &'static str, schedule: fn(&mut S) -> &mut Schedule) -> Algorithm {
    Entry::<S>::new(summary)
        .parameter("temperature", "The temperature at the start and after a reheat", move |s| &mut schedule(s).temperature)
        .parameter("cooling", "The temperature's factor after each stage of n proposals", move |s| &mut schedule(s).cooling)
        .parameter("patience", "The stages without a change of penalty before a reheat", move |s| &mut schedule(s).patience)
        .parameter("restarts", RESTARTS, move |s| &mut schedule(s).restarts)
        .into()
}
