use nqueens_core::{Error, Explain};

/// Why some text is not a plan.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.explain())]
pub struct PlanError {
    /// The line at fault, from 1, unless it is the plan as a whole.
    pub(super) line: Option<usize>,
    pub(super) cause: Error,
}

impl Explain for PlanError {
    fn explain(&self) -> Error {
        match self.line {
            Some(line) => self.cause.clone().within(format_args!("line {line}")),
            None => self.cause.clone(),
        }
    }
}
