//! The generation loop. Unless it is watched it allocates nothing: children are made in spare slots
//! of the population, and survivor selection only exchanges slots.

use nqueens_core::{Board, Limit, Run, Stall, Step, Stop};

use crate::crossover::{Cut, Scratch};
use crate::judge::{Judge, grant};
use crate::selection::Tournament;
use crate::witness::{Mating, Witness};
use crate::{Crossover, Engine, Evolved, Objective, Population, Survivors};

pub(crate) struct Search<'a, O, W> {
    engine: Engine<'a>,
    population: Population,
    judge: Judge<'a, O>,
    scratch: Scratch,
    /// Finds members to replace, for a selection that has no contestants of its own.
    knock_out: Tournament,
    parents: Vec<usize>,
    batch: usize,
    tally: Vec<u64>,
    witness: W,
}

impl<'a, O: Objective, W: Witness> Search<'a, O, W> {
    pub(crate) fn new(engine: Engine<'a>, objective: &'a mut O, witness: W) -> Self {
        let (design, n) = (engine.design, engine.n);
        // Children come in pairs, of which the last may be one too many.
        let parents = vec![0; design.children().next_multiple_of(2)];
        let capacity = design.population + parents.len();
        Self {
            population: Population::new(n, capacity, objective.perfect_fitness()),
            judge: Judge::new(objective, n),
            scratch: Scratch::new(n),
            knock_out: Tournament::new(design.tournament.min(design.population), design.population),
            tally: vec![0; n],
            parents,
            batch: engine.selection.batch().max(1),
            engine,
            witness,
        }
    }

    pub(crate) fn evolve(mut self, run: &mut Run<'_>) -> Evolved {
        let stop = self.generations(run).err();
        self.witness.testify(&self.population, false, run);
        if self.population.len > 0 {
            self.take_census(run);
        }
        Evolved { best: self.judge.into_best(), stop, counters: run.progress().counters }
    }

    /// Returns `Ok` as soon as any candidate reaches the target.
    fn generations(&mut self, run: &mut Run<'_>) -> Result<(), Stop> {
        let restart_after = self.engine.design.restart_after;
        while !self.populate(run)? {
            while restart_after.allows_another(self.judge.stagnation(run)) {
                if self.breed(run)? {
                    return Ok(());
                }
                self.choose_survivors(run)?;
                self.witness.testify(&self.population, true, run);
            }
            run.check_budget()?;
            self.take_census(run);
            run.stall(Stall::NoProgress);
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
        if run.wants_census() {
            self.take_census(run);
        }
        run.iterate();
        for parents in self.parents.chunks_mut(self.batch) {
            run.work((design.population + parents.len() * self.knock_out.size()) as u64)?;
            self.witness.select(&mut *self.engine.selection, &self.population, parents, run.rng());
        }
        for birth in 0..design.children() {
            grant(self.engine.n, run)?;
            let index = design.population + birth;
            if birth % 2 == 0 {
                let parents = [self.parents[birth], self.parents[birth + 1]];
                let mating = self.recombine(parents, index, run);
                self.witness.mated(&self.population, parents, index, mating);
            }
            let cost = self.raise(index, run)?;
            self.population.settle(index, cost, run.progress().counters.evaluations);
            self.witness.born(&self.population, index);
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
    fn recombine(&mut self, parents: [usize; 2], first_child: usize, run: &mut Run<'_>) -> Mating {
        let (design, rng) = (self.engine.design, run.rng());
        let (parents, children) = self.population.family(parents, first_child);
        match (rng.chance(design.crossover_rate), &mut self.engine.crossover) {
            (true, Some(crossover)) => {
                crossover.recombine(parents, children, rng);
                Mating { crossover: None, cut: Cut::Nowhere }
            }
            (recombines, _) => {
                let crossover = if recombines { design.crossover } else { Crossover::None };
                let cut = crossover.apply(parents, children, &mut self.scratch, rng);
                Mating { crossover: Some(crossover), cut }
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
            self.witness.mutated(genes);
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
            _ => {
                let ranked = self.knock_out.hold(&self.population, run.rng());
                self.witness.knocked_out(&self.population, ranked);
                ranked
            }
        };
        design.survivors.admit(&mut self.population, children, contestants, run)
    }

    fn take_census(&mut self, run: &mut Run<'_>) {
        run.step(|| Step::Generation(self.population.census(&mut self.tally)));
    }
}
