//! The generation loop.

use nqueens_core::{Best, Board, Finding, Run, Stop};
use nqueens_fitness::PermutationScorer;

use crate::crossover::Child;
use crate::population::Population;
use crate::selection::Tournament;
use crate::{Crossover, Evolution, mutation};

pub(crate) fn evolve(design: &Evolution, n: usize, run: &mut Run<'_>) -> Finding {
    let mut judge =
        Judge { scorer: PermutationScorer::new(n), best: vec![0; n], best_penalty: None };
    let ending = generations(design, n, &mut judge, run);
    let best = judge.best_penalty.map(|penalty| Best::Full {
        board: Board::from_columns(judge.best).expect("the operators keep permutations"),
        penalty,
    });
    Finding::from_best(ending, best)
}

/// Returns `Ok` as soon as any candidate is a solution.
fn generations(
    design: &Evolution,
    n: usize,
    judge: &mut Judge,
    run: &mut Run<'_>,
) -> Result<(), Stop> {
    let mut population = Population::with_capacity(design.population, n);
    let mut genes: Vec<u32> = (0..n as u32).collect();
    for _ in 0..design.population {
        run.evaluate()?;
        match run.take_start().and_then(Board::columns) {
            Some(columns) => genes.copy_from_slice(columns),
            None => run.rng().shuffle(&mut genes),
        }
        match judge.score(&genes, run)? {
            0 => return Ok(()),
            penalty => population.push(&genes, penalty),
        }
    }

    let mut tournament = Tournament::new(design.tournament, design.population);
    let mut children = Population::with_capacity(design.offspring, n);
    let mut child = Child::new(n);
    let (mut crossover, mut cut) = (Crossover::None, 0);
    loop {
        run.work(design.tournament as u64)?;
        let contestants = tournament.hold(population.penalties(), run.rng());
        children.clear();
        for birth in 0..design.offspring {
            run.evaluate()?;
            if birth == 0 {
                run.iterate();
            }
            // Siblings share one cut, with their parents in opposite roles.
            if birth % 2 == 0 {
                let recombines = run.rng().chance(design.crossover_rate);
                crossover = if recombines { design.crossover } else { Crossover::None };
                cut = 1 + run.rng().below(n - 1);
            }
            let parent = |rank: usize| population.genes(contestants[rank % design.parents]);
            crossover.apply([parent(birth), parent(birth ^ 1)], cut, &mut child);
            if run.rng().chance(design.mutation_rate) {
                mutation::swap(child.genes_mut(), run.rng().distinct_pair(n));
            }
            match judge.score(child.genes(), run)? {
                0 => return Ok(()),
                penalty => children.push(child.genes(), penalty),
            }
        }
        design.survivors.admit(&children, contestants, &mut population, run)?;
    }
}

/// Scores candidates and keeps the best, which the population itself may lose.
struct Judge {
    scorer: PermutationScorer,
    best: Vec<u32>,
    best_penalty: Option<u64>,
}

impl Judge {
    #[inline]
    fn score(&mut self, genes: &[u32], run: &mut Run<'_>) -> Result<u64, Stop> {
        let penalty = self.scorer.penalty(genes);
        if self.best_penalty.is_none_or(|best| penalty < best) {
            self.best.copy_from_slice(genes);
            self.best_penalty = Some(penalty);
            run.reach(penalty);
        }
        if penalty > 0 {
            run.work(genes.len() as u64)?;
        }
        Ok(penalty)
    }
}
