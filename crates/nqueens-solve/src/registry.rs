//! The list of algorithms. An entry here makes one appear everywhere, with its parameters.

use nqueens_complete::{Backtrack, Construct, MostConstrained, Propagate, RandomShift};
use nqueens_core::Solver;
use nqueens_evolution::{Crossover, Evolution, Mutation, Preset, Selection, Survivors};
use nqueens_local::{
    Annealing, Cooling, Descent, FocusedAnnealing, GreedyRepair, HillClimb, HillClimbFree,
    MinConflicts, Schedule, Tabu, Temperature,
};

use crate::entry::Entry;
use crate::{Algorithm, Auto};

const RESTARTS: &str = "How often the search may start again, or reheat";
const PATIENCE: &str = "The steps, or annealing's stages, without progress before a restart";

#[rustfmt::skip]
pub(crate) fn algorithms() -> Vec<Algorithm> {
    vec![
        Entry::<Auto>::new("The fastest method for this size").into(),
        Entry::<Evolution>::new("The evolutionary algorithm of Eiben and Smith's Table 3.4")
            .bundle("preset", "A whole design, which other parameters then change", |s, preset: Preset| *s = preset.into())
            .bundle("representation", "What the genes are; the default operators follow", Evolution::set_representation)
            .parameter("population", "The number of members", |s| &mut s.population)
            .parameter("selection", "How parents are chosen", |s| &mut s.selection)
            .parameter("tournament", "How many random members compete in a tournament", |s| &mut s.tournament)
            .only_with("a selection or survivors that hold one", |s| s.holds_tournaments())
            .parameter("parents", "How many of the best contestants become parents, under best-of", |s| &mut s.parents)
            .only_with("selection best-of", |s| s.selection == Selection::BestOf)
            .parameter("pressure", "From 1 to 2: the best member's advantage, under rank", |s| &mut s.pressure)
            .only_with("selection rank", |s| s.selection == Selection::Rank)
            .parameter("fitness", "The form of fitness, for roulette, sus and traces", |s| &mut s.fitness)
            .parameter("offspring", "The number of children in a generation, unless generational", |s| &mut s.offspring)
            .only_with("survivors other than generational", |s| s.survivors != Survivors::Generational)
            .parameter("crossover", "How two parents recombine", |s| &mut s.crossover)
            .parameter("crossover-rate", "The chance that two parents recombine", |s| &mut s.crossover_rate)
            .only_with("a crossover", |s| s.crossover != Crossover::None)
            .parameter("mutation", "How a child mutates", |s| &mut s.mutation)
            .parameter("mutation-rate", "The chance that a child mutates", |s| &mut s.mutation_rate)
            .only_with("a mutation", |s| s.mutation != Mutation::None)
            .parameter("local-search", "How many moves each child tries, each an evaluation", |s| &mut s.local_search)
            .parameter("survivors", "Who makes up the next generation", |s| &mut s.survivors)
            .parameter("elites", "How many of the best members stay, under generational", |s| &mut s.elites)
            .only_with("survivors generational", |s| s.survivors == Survivors::Generational)
            .parameter("restart-after", "The evaluations without progress before a new population", |s| &mut s.restart_after)
            .into(),
        Entry::<HillClimb>::new("Russell and Norvig's hill climbing: the best move within a row")
            .parameter("moves", "Which improving move to make", |s| &mut s.moves)
            .parameter("sideways", "How many moves in a row may leave the penalty as it is", |s| &mut s.sideways)
            .parameter("restarts", RESTARTS, |s| &mut s.restarts)
            .into(),
        Entry::<HillClimbFree>::new("Hill climbing that moves any queen to any empty square")
            .parameter("restarts", RESTARTS, |s| &mut s.restarts)
            .into(),
        Entry::<Descent>::new("Takes every improving swap of an attacked queen")
            .parameter("improvement", "Which improving swap to take", |s| &mut s.improvement)
            .parameter("restarts", RESTARTS, |s| &mut s.restarts)
            .into(),
        annealing::<Annealing>("Simulated annealing over random swaps", |s| &mut s.schedule),
        annealing::<FocusedAnnealing>("Annealing over swaps of an attacked queen", |s| &mut s.schedule),
        Entry::<MinConflicts>::new("A greedy start, then attacked queens move to their best columns")
            .parameter("patience", PATIENCE, |s| &mut s.patience)
            .parameter("restarts", RESTARTS, |s| &mut s.restarts)
            .into(),
        Entry::<Tabu>::new("Tabu search: the best swap that undoes no recent one")
            .parameter("tenure", "The steps for which a queen may not return to a square", |s| &mut s.tenure)
            .parameter("aspiration", "Whether a tabu swap may be made to reach a new best", |s| &mut s.aspiration)
            .parameter("patience", PATIENCE, |s| &mut s.patience)
            .parameter("restarts", RESTARTS, |s| &mut s.restarts)
            .into(),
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
        Entry::<Propagate>::new("Complete search on rows and columns, for boards with constraints").into(),
        Entry::<Construct>::new("The closed-form solution, which is always the same board").into(),
    ]
}

#[rustfmt::skip]
fn annealing<S: Solver + Default + 'static>(summary: &'static str, schedule: fn(&mut S) -> &mut Schedule) -> Algorithm {
    Entry::<S>::new(summary)
        .parameter("temperature", "The temperature at the start and after a reheat", move |s| &mut schedule(s).temperature)
        .parameter("acceptance", "The share of worse moves that the automatic temperature accepts", move |s| &mut schedule(s).acceptance)
        .only_with("temperature auto", move |s| schedule(s).temperature == Temperature::Calibrated)
        .parameter("schedule", "How the temperature falls", move |s| &mut schedule(s).shape)
        .parameter("cooling", "The temperature's factor after the first stage of n proposals", move |s| &mut schedule(s).cooling)
        .only_with("schedule geometric or linear", move |s| schedule(s).shape != Cooling::Logarithmic)
        .parameter("patience", PATIENCE, move |s| &mut schedule(s).patience)
        .parameter("restarts", RESTARTS, move |s| &mut schedule(s).restarts)
        .into()
}
