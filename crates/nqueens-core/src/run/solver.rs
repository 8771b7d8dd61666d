use crate::{
    Board, Finding, Limit, NotAPermutation, Outcome, Permutation, Problem, Run, SizeError, Solution,
};

/// A search method with its parameters.
///
/// Implement [`profile`](Self::profile) and [`search`](Self::search), and call
/// [`solve`](Self::solve):
///
/// ```
/// use nqueens_core::*;
///
/// struct Guess;
///
/// impl Solver for Guess {
///     fn profile(&self) -> Profile {
///         Profile::new("guess", 10)
///     }
///
///     fn search(&self, problem: &Problem, run: &mut Run<'_>) -> Finding {
///         loop {
///             match run.evaluate().and_then(|()| Permutation::random(problem.size(), run)) {
///                 Err(stop) => return Finding::Stopped { stop, best: None },
///                 Ok(guess) => {
///                     if let Ok(solution) = Solution::verify(guess.into()) {
///                         return Finding::Candidate(solution.into());
///                     }
///                 }
///             }
///         }
///     }
/// }
///
/// assert_eq!(Guess.solve(&Problem::new(6)?, Run::new(1))?.status(), Status::Solved);
/// assert_eq!(Guess.solve(&Problem::new(3)?, Run::new(1))?.status(), Status::Impossible);
/// # Ok::<(), SolveError>(())
/// ```
pub trait Solver: Send + Sync {
    /// The method's name and what it accepts.
    fn profile(&self) -> Profile;

    /// Refuses parameters that are out of range, contradict each other or do not suit `problem`.
    fn check_parameters(&self, _problem: &Problem) -> Result<(), SolveError> {
        Ok(())
    }

    /// The bytes that a search needs, rounded up. It may assume that the parameters are valid.
    fn memory(&self, problem: &Problem) -> u64 {
        problem.size() as u64 * self.profile().bytes_per_queen
    }

    /// The search itself. It may assume that [`check`](Self::check) has passed, and that
    /// the problem has no obstacle.
    fn search(&self, problem: &Problem, run: &mut Run<'_>) -> Finding;

    /// Says, before any work, whether the solver would refuse this problem and start board.
    fn check(&self, problem: &Problem, start: Option<&Board>) -> Result<(), SolveError> {
        let profile = self.profile();
        SizeError::check(problem.size(), profile.name, profile.max_size)?;
        if !problem.is_plain() && !profile.honours_constraints {
            return Err(SolveError::Constraints { method: profile.name });
        } else if !problem.is_plain() && start.is_some() {
            let reason = "a problem with constraints takes no start board".to_owned();
            return Err(SolveError::Start { method: profile.name, reason });
        }
        self.check_parameters(problem)?;
        SolveError::require_memory(profile.name, self.memory(problem))?;
        start.map_or(Ok(()), |board| profile.check_start(problem, board))
    }

    /// Searches, and verifies what was found. The boards too small to have a solution are proved
    /// impossible at once, since an incomplete search could wander on them for ever.
    fn solve(&self, problem: &Problem, mut run: Run<'_>) -> Result<Outcome, SolveError> {
        if !is_tiny_and_impossible(problem) {
            return self.attempt(problem, run);
        }
        self.check(problem, run.start)?;
        run.begin(&self.profile());
        let finding = run
            .work(1)
            .map_or_else(|stop| Finding::Stopped { stop, best: None }, |()| Finding::Exhausted);
        run.finish(problem, finding)
    }

    /// Like [`solve`](Self::solve), but searches on those boards too, to show how a method fails.
    fn attempt(&self, problem: &Problem, mut run: Run<'_>) -> Result<Outcome, SolveError> {
        self.check(problem, run.start)?;
        run.begin(&self.profile());
        let finding = if problem.obstacle().is_some() {
            Finding::Exhausted
        } else {
            self.search(problem, &mut run)
        };
        run.finish(problem, finding)
    }
}

/// A proof by exhaustion for n ≤ 3: the verifier rejects every board with one queen a row.
fn is_tiny_and_impossible(problem: &Problem) -> bool {
    let n = problem.size() as u32;
    n <= 3
        && (0..n.pow(n)).all(|code| {
            let columns = (0..n).map(|row| code / n.pow(row) % n).collect();
            Solution::verify(Board::from_valid_columns(columns)).is_err()
        })
}

/// A solver's name and what it accepts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Profile {
    /// The name, as the command line spells it.
    pub name: &'static str,
    /// The largest board it takes.
    pub max_size: usize,
    /// The kind of board it can start from, if any.
    pub start: Option<StartKind>,
    /// The evaluations it may use unless the budget says otherwise.
    pub default_evaluations: Limit,
    /// The memory that it needs for each queen, rounded up. 0 if no board of its can need much.
    pub bytes_per_queen: u64,
    /// Whether it takes problems with constraints.
    pub honours_constraints: bool,
}

/// What a start board must be like.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum StartKind {
    /// `n` queens anywhere.
    Anywhere,
    /// One queen in each row.
    OnePerRow,
    /// One queen in each row and each column.
    Permutation,
}

impl Profile {
    /// A solver that takes no start board and has no budget of its own.
    pub const fn new(name: &'static str, max_size: usize) -> Self {
        Self {
            name,
            max_size,
            start: None,
            default_evaluations: Limit::Unlimited,
            bytes_per_queen: 0,
            honours_constraints: false,
        }
    }

    /// Accepts start boards of this kind.
    #[must_use]
    pub const fn starting_from(mut self, kind: StartKind) -> Self {
        self.start = Some(kind);
        self
    }

    /// Stops after this many evaluations unless the budget says otherwise.
    #[must_use]
    pub const fn default_evaluations(mut self, limit: u64) -> Self {
        self.default_evaluations = Limit::AtMost(limit);
        self
    }

    /// Refuses a board for which the system will not grant this much memory.
    #[must_use]
    pub const fn bytes_per_queen(mut self, bytes: u64) -> Self {
        self.bytes_per_queen = bytes;
        self
    }

    /// Takes problems with constraints.
    #[must_use]
    pub const fn honouring_constraints(mut self) -> Self {
        self.honours_constraints = true;
        self
    }

    fn check_start(&self, problem: &Problem, board: &Board) -> Result<(), SolveError> {
        let (n, size, queens) = (problem.size(), board.size(), board.queen_count());
        let fault = match self.start {
            None => Some("this method always begins with an empty board".to_owned()),
            _ if size != n => Some(format!("it is {size}×{size}, but n is {n}")),
            _ if queens != n => Some(format!("it has {queens} queens, but needs {n}")),
            Some(StartKind::Anywhere) => None,
            Some(StartKind::OnePerRow) => {
                (!board.is_one_per_row()).then(|| NotAPermutation::UnevenRows.to_string())
            }
            Some(StartKind::Permutation) => Permutation::check(board)
                .err()
                .map(|cause| format!("it must be a permutation, but {cause}")),
        };
        fault.map_or(Ok(()), |reason| Err(SolveError::Start { method: self.name, reason }))
    }
}

/// Why a solver gave no [`Outcome`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SolveError {
    /// The board is empty, or too large for the solver.
    #[error(transparent)]
    Size(#[from] SizeError),
    /// A parameter is out of range.
    #[error("{name} {reason}")]
    Parameter {
        /// The parameter, as the command line spells it.
        name: &'static str,
        /// What is wrong, as the rest of a sentence that starts with the name.
        reason: String,
    },
    /// The start board does not suit the solver.
    #[error("{method} cannot start from this board: {reason}")]
    Start {
        /// The solver.
        method: &'static str,
        /// What is wrong with the board.
        reason: String,
    },
    /// The solver knows only the plain problem.
    #[error(
        "{method} cannot honour fixed queens, blocked squares or excluded diagonals; use auto or propagate"
    )]
    Constraints {
        /// The solver.
        method: &'static str,
    },
    /// The system will not grant the memory that the search needs.
    #[error("{method} needs about {} MB for this board, which is more than the system grants", bytes.div_ceil(1_000_000))]
    Memory {
        /// The solver.
        method: &'static str,
        /// The memory it needs.
        bytes: u64,
    },
    /// The solver has a bug: it claimed a solution that the verifier rejected.
    #[error("{method} claimed a solution that the verifier rejected; please report this bug")]
    Unsound {
        /// The solver.
        method: &'static str,
    },
}

impl SolveError {
    /// Asks the system for a large amount of memory without touching it, so that a refusal comes as
    /// an error now and not as an abort later.
    pub fn require_memory(method: &'static str, bytes: u64) -> Result<(), Self> {
        const ALWAYS_GRANTED: u64 = 1 << 24;
        let is_granted = |bytes: usize| {
            let mut probe: Vec<u8> = Vec::new();
            let granted = probe.try_reserve_exact(bytes).is_ok();
            // An allocation that is never used could be optimised away.
            std::hint::black_box(&probe);
            granted
        };
        if bytes <= ALWAYS_GRANTED || bytes.try_into().is_ok_and(is_granted) {
            Ok(())
        } else {
            Err(Self::Memory { method, bytes })
        }
    }

    /// Refuses the parameter `name` unless `holds`. `reason` continues the sentence after the name.
    pub fn require(
        holds: bool,
        name: &'static str,
        reason: std::fmt::Arguments<'_>,
    ) -> Result<(), Self> {
        if holds { Ok(()) } else { Err(Self::Parameter { name, reason: reason.to_string() }) }
    }
}
