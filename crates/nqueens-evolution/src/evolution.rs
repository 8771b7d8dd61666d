use nqueens_core::{Finding, Probability, Problem, Profile, Run, SolveError, Solver, StartKind};

use crate::{Crossover, Survivors, engine};

/// The most members, and the most children a generation.
const MAX_MEMBERS: usize = 10_000_000;
/// The most genes in the population, and in a generation's children: a gigabyte of each.
const MAX_GENES: usize = 250_000_000;

/// A steady-state evolutionary algorithm over permutations. The default is Table 3.4.
///
/// A run ends at the first solution, or by default after 10,000 evaluations, of which the first
/// population's count. A start board becomes the first member.
#[derive(Clone, Debug, PartialEq)]
pub struct Evolution {
    /// The number of members.
    pub population: usize,
    /// The number of distinct random members that compete in each generation.
    pub tournament: usize,
    /// How many of the best contestants become parents. They pair off in order of rank, going
    /// round again if more children are needed.
    pub parents: usize,
    /// The number of children in each generation. A pair of parents has two.
    pub offspring: usize,
    /// How two parents recombine.
    pub crossover: Crossover,
    /// The chance that a pair of parents recombines. Otherwise the children are their copies.
    pub crossover_rate: Probability,
    /// The chance that a child has two of its genes swapped.
    pub mutation_rate: Probability,
    /// Whose places the children take.
    pub survivors: Survivors,
}

impl Default for Evolution {
    fn default() -> Self {
        Self {
            population: 100,
            tournament: 5,
            parents: 2,
            offspring: 2,
            crossover: Crossover::CutAndCrossfill,
            crossover_rate: Probability::ALWAYS,
            mutation_rate: Probability::new(0.8).expect("0.8 is a probability"),
            survivors: Survivors::WorstContestants,
        }
    }
}

impl Solver for Evolution {
    fn profile(&self) -> Profile {
        Profile::new("evolution", 1_000_000)
            .starting_from(StartKind::Permutation)
            .default_evaluations(10_000)
    }

    fn check_parameters(&self, problem: &Problem) -> Result<(), SolveError> {
        let Self { population, tournament, parents, offspring, .. } = *self;
        let n = problem.size();
        let most = MAX_MEMBERS.min(MAX_GENES / n);
        let in_range = |name, value: usize, limit: usize, why: &str| {
            let reason = format_args!("must be from 1 to {limit} ({why}), not {value}");
            SolveError::require((1..=limit).contains(&value), name, reason)
        };
        in_range("population", population, most, "the memory limit at this n")?;
        in_range("tournament", tournament, population, "the population")?;
        in_range("parents", parents, tournament, "the tournament")?;
        if self.survivors == Survivors::WorstContestants {
            in_range(
                "offspring",
                offspring,
                tournament,
                "the tournament, whose worst they replace",
            )?;
        }
        in_range("offspring", offspring, most, "the memory limit at this n")?;
        SolveError::require_memory(
            "evolution",
            (population + offspring) as u64 * (4 * n as u64 + 16),
        )
    }

    fn search(&self, problem: &Problem, run: &mut Run<'_>) -> Finding {
        engine::evolve(self, problem.size(), run)
    }
}
