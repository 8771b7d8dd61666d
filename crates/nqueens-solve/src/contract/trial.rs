//! Makes the runs that the rules look at, and words what is wrong with one.

use std::fmt;

use nqueens_core::{Budget, Limit, Outcome, Problem, Run, Solver};

use crate::algorithm::Algorithm;

/// What shows that a rule is broken, as a clause.
pub(super) type Evidence = String;

/// A solver under test.
pub(super) struct Trial {
    pub(super) algorithm: Algorithm,
    pub(super) solver: Box<dyn Solver>,
    budget: Budget,
}

/// One problem and one seed.
#[derive(Clone)]
pub(super) struct Case {
    pub(super) problem: Problem,
    pub(super) seed: u64,
    budget: Budget,
}

impl Trial {
    pub(super) fn new(
        algorithm: &Algorithm,
        settings: &[(String, String)],
        max_evaluations: Limit,
    ) -> Result<Self, Evidence> {
        let settings = settings.iter().map(|(name, value)| (name.as_str(), value.as_str()));
        let solver = algorithm.configure(settings).map_err(|error| error.to_string())?;
        let budget = Budget::new(Some(max_evaluations), None);
        Ok(Self { algorithm: algorithm.clone(), solver, budget })
    }

    /// The first `seeds` seeds on each of the plain boards that the solver takes. If it takes none
    /// of these `sizes`, the largest smaller one stands in, so that no rule passes untested.
    pub(super) fn cases(&self, sizes: &[usize], seeds: u64) -> Result<Vec<Case>, Evidence> {
        let taken =
            |n: usize| Problem::new(n).ok().filter(|it| self.solver.check(it, None).is_ok());
        let mut problems: Vec<Problem> = sizes.iter().copied().filter_map(taken).collect();
        if problems.is_empty() {
            let largest = sizes.iter().copied().max().unwrap_or(0);
            let stand_in = (4..largest).rev().find_map(taken);
            problems.push(stand_in.ok_or(format!("it refuses every n from 4 to {largest}"))?);
        }
        Ok(problems.iter().flat_map(|it| (0..seeds).map(|seed| self.case(it, seed))).collect())
    }

    pub(super) fn case(&self, problem: &Problem, seed: u64) -> Case {
        Case { problem: problem.clone(), seed, budget: self.budget }
    }

    pub(super) fn solve(&self, case: &Case, run: Run<'_>) -> Result<Outcome, Evidence> {
        case.solve_with(&*self.solver, run)
    }
}

impl Case {
    /// A run from its seed, under the contract's budget.
    pub(super) fn run<'a>(&self) -> Run<'a> {
        Run::new(self.seed).budget(self.budget)
    }

    pub(super) fn solve_with(
        &self,
        solver: &dyn Solver,
        run: Run<'_>,
    ) -> Result<Outcome, Evidence> {
        solver.solve_guarded(&self.problem, run).map_err(|error| self.evidence(error))
    }

    pub(super) fn require(
        &self,
        holds: bool,
        otherwise: impl fmt::Display,
    ) -> Result<(), Evidence> {
        if holds { Ok(()) } else { Err(self.evidence(otherwise)) }
    }

    pub(super) fn evidence(&self, what: impl fmt::Display) -> Evidence {
        format!("at n = {} with seed {}, {what}", self.problem.size(), self.seed)
    }
}
