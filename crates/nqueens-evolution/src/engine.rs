//! The generation loop. It allocates nothing: children are made in spare slots of the population,
//! and survivor selection only exchanges slots.

use nqueens_core::{Board, Counters, Limit, Run, SizeError, SolveError, Solver, Step, Stop};

use crate::crossover::Scratch;
use crate::judge::{Judge, grant};
use crate::selection::Tournament;
use crate::{
    Crossover, Evolution, Mutate, Objective, Population, Recombine, Select, Selection, Survivors,
};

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
    design: &'a Evolution,
    n: usize,
    selection: Box<dyn Select + 'a>,
    crossover: Option<Box<dyn Recombine + 'a>>,
    mutation: Option<Box<dyn Mutate + 'a>>,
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
        let (design, n) = (self.design, self.n);
        // Children come in pairs, of which the last may be one too many.
        let parents = vec![0; design.children().next_multiple_of(2)];
        let mut search = Search {
            population: Population::new(
                n,
                design.population + parents.len(),
                objective.perfect_fitness(),
            ),
            judge: Judge::new(objective, n),
            scratch: Scratch::new(n),
            knock_out: Tournament::new(design.tournament.min(design.population), design.population),
            tally: vec![0; n],
            parents,
            batch: self.selection.batch().max(1),
            engine: self,
        };
        let stop = search.generations(run).err();
        if search.population.len > 0 {
            search.report(run);
        }
        Evolved { best: search.judge.into_best(), stop, counters: run.progress().counters }
    }
}

struct Search<'a, O> {
    engine: Engine<'a>,
    population: Population,
    judge: Judge<'a, O>,
    scratch: Scratch,
    /// Finds members to replace, for a selection that has no contestants of its own.
    knock_out: Tournament,
    parents: Vec<usize>,
    batch: usize,
    tally: Vec<u64>,
}

impl<O: Objective> Search<'_, O> {
    /// Returns `Ok` as soon as any candidate reaches the target.
    fn generations(&mut self, run: &mut Run<'_>) -> Result<(), Stop> {
        let restart_after = self.engine.design.restart_after;
        while !self.populate(run)? {
            while restart_after.allows_another(self.judge.stagnation(run)) {
                if self.breed(run)? {
                    return Ok(());
                }
                self.choose_survivors(run)?;
            }
            run.check_budget()?;
            self.report(run);
            run.restart(Limit::Unlimited)?;
            self.judge.restart();
        }
        Ok(())
    }

    /// Makes a random population, and says whether it stopped at a member that is good enough.
    fn populate(&mut self, run: &mut Run<'_>) -> Result<bool, Stop> {
        self.population.len = 0;
        for member in 0..self.engine.design.population {
            grant(self.engine.n, run)?;
            let genes = self.population.genes_mut(member);
            match run.take_start().and_then(Board::columns) {
                Some(columns) => genes.copy_from_slice(&columns),
                None => self.engine.design.representation.randomise(genes, run.rng()),
            }
            let cost = self.judge.score(genes, run);
            self.population.settle(member, cost, run.progress().counters.evaluations);
            self.population.len += 1;
            if self.judge.is_enough(cost) {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Makes a generation's children, and says whether it stopped at one that is good enough.
    #[inline]
    fn breed(&mut self, run: &mut Run<'_>) -> Result<bool, Stop> {
        let design = self.engine.design;
        // A run that can afford no child has no further generation.
        run.check_budget()?;
        self.report(run);
        run.iterate();
        for parents in self.parents.chunks_mut(self.batch) {
            run.work((design.population + parents.len() * self.knock_out.size()) as u64)?;
            self.engine.selection.select(&self.population, parents, run.rng());
        }
        for birth in 0..design.children() {
            grant(self.engine.n, run)?;
            let index = design.population + birth;
            if birth % 2 == 0 {
                self.recombine([self.parents[birth], self.parents[birth + 1]], index, run);
            }
            let cost = self.raise(index, run)?;
            self.population.settle(index, cost, run.progress().counters.evaluations);
            if self.judge.is_enough(cost) {
                // It takes the worst member's place, so that the last census shows it.
                let worst = self.population.worst();
                self.population.entries.swap(worst, index);
                return Ok(true);
            }
        }
        Ok(false)
    }

    #[inline]
    fn recombine(&mut self, parents: [usize; 2], first_child: usize, run: &mut Run<'_>) {
        let (design, rng) = (self.engine.design, run.rng());
        let (parents, children) = self.population.family(parents, first_child);
        match (rng.chance(design.crossover_rate), &mut self.engine.crossover) {
            (true, Some(crossover)) => crossover.recombine(parents, children, rng),
            (recombines, _) => {
                let crossover = if recombines { design.crossover } else { Crossover::None };
                crossover.apply(parents, children, &mut self.scratch, rng);
            }
        }
    }

    /// Mutates, scores and improves the child at `index`, and returns its cost.
    #[inline]
    fn raise(&mut self, index: usize, run: &mut Run<'_>) -> Result<u64, Stop> {
        let (design, genes) = (self.engine.design, self.population.genes_mut(index));
        if run.rng().chance(design.mutation_rate) {
            match &mut self.engine.mutation {
                Some(mutation) => mutation.mutate(genes, run.rng()),
                None => design.mutation.apply(genes, self.judge.objective, run.rng()),
            }
        }
        let mut cost = self.judge.score(genes, run);
        for _ in 0..design.local_search {
            if self.judge.is_enough(cost) || genes.len() < 2 {
                break;
            }
            cost = self.judge.improve(genes, cost, design.representation, run)?;
        }
        Ok(cost)
    }

    #[inline]
    fn choose_survivors(&mut self, run: &mut Run<'_>) -> Result<(), Stop> {
        let (design, children) = (self.engine.design, self.engine.design.children());
        let contestants = match self.engine.selection.contestants() {
            _ if design.survivors != Survivors::WorstContestants => &[],
            Some(contestants) if contestants.len() >= children => contestants,
            _ => self.knock_out.hold(&self.population, run.rng()),
        };
        design.survivors.admit(&mut self.population, children, contestants, run)
    }

    #[inline]
    fn report(&mut self, run: &mut Run<'_>) {
        run.step(|| Step::Generation(self.population.census(&mut self.tally)));
    }
}
