use nqueens_core::{Error, ErrorKind, Explain};

/// Why names and values do not make a solver.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.explain())]
#[non_exhaustive]
pub enum ConfigError {
    /// No algorithm has this name.
    UnknownAlgorithm {
        /// The name given.
        name: String,
        /// The most similar name in the registry.
        nearest: &'static str,
    },
    /// The algorithm has no parameter of this name.
    UnknownParameter {
        /// The algorithm.
        algorithm: &'static str,
        /// The name given.
        name: String,
        /// What may have been meant, as a clause.
        hint: String,
    },
    /// A value is not of the parameter's type.
    InvalidValue {
        /// The parameter.
        name: &'static str,
        /// The value given.
        value: String,
        /// The valid values.
        accepts: String,
    },
}

impl Explain for ConfigError {
    fn explain(&self) -> Error {
        let error = |message: String| Error::new(ErrorKind::Algorithm, message);
        match self {
            Self::UnknownAlgorithm { name, nearest } => {
                error(format!("there is no algorithm {name:?} (the nearest name is {nearest})"))
            }
            Self::UnknownParameter { algorithm, name, hint } => {
                error(format!("{algorithm} has no parameter {name:?}")).advise(hint.as_str())
            }
            Self::InvalidValue { name, value, accepts } => {
                error(format!("{name} must be {accepts}, not {value:?}"))
            }
        }
    }
}

/// The one of the `known` names that a misspelt `name` is most like.
pub fn nearest<'a>(name: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let name = name.to_lowercase();
    let likeness = |known: &str| strsim::jaro_winkler(&name, known);
    known.into_iter().max_by(|a, b| likeness(a).total_cmp(&likeness(b)))
}
