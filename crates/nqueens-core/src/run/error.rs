use crate::SizeError;

/// Why a solver gave no [`Outcome`](crate::Outcome).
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
