use std::collections::BTreeMap;
use std::fmt;
use std::sync::LazyLock;

use nqueens_core::{Profile, Solver};

use crate::registry;

/// A registered algorithm: its description, and a way to build it from parameters given as text.
pub struct Algorithm {
    pub(crate) profile: Profile,
    pub(crate) summary: &'static str,
    pub(crate) parameters: Vec<Parameter>,
    pub(crate) build: Build,
}

/// Makes a solver from a valid value, or none, for each parameter.
pub(crate) type Build = Box<dyn Fn(&[Option<String>]) -> Built + Send + Sync>;

pub(crate) struct Built {
    pub(crate) solver: Box<dyn Solver>,
    /// The value that each parameter then has.
    pub(crate) values: Vec<String>,
    pub(crate) idle: Vec<Idle>,
}

/// A parameter that is given, but that the other settings leave without effect.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub struct Idle {
    /// The parameter.
    pub name: &'static str,
    /// What it needs, as a phrase.
    pub needs: &'static str,
}

impl fmt::Display for Idle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} has no effect without {}", self.name, self.needs)
    }
}

/// A parameter of an [`Algorithm`].
#[derive(Clone, Debug, serde::Serialize)]
#[non_exhaustive]
pub struct Parameter {
    /// Its name, which is also its flag without the dashes.
    pub name: &'static str,
    /// What it means.
    pub help: &'static str,
    /// The valid values, as a phrase.
    pub accepts: String,
    /// The value that it has unless set.
    pub default: String,
    #[serde(skip)]
    pub(crate) respell: fn(&str) -> Option<String>,
}

impl Parameter {
    /// The one spelling of `value`, so that `0.50` and `.5` are known to be the same.
    pub fn canonical(&self, value: &str) -> Result<String, ConfigError> {
        let Self { name, accepts, respell, .. } = self;
        respell(value).ok_or_else(|| ConfigError::InvalidValue {
            name,
            value: value.to_owned(),
            accepts: accepts.clone(),
        })
    }
}

/// Why names and values do not make a solver.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ConfigError {
    /// No algorithm has this name.
    #[error("there is no algorithm {name:?} (the nearest name is {nearest})")]
    UnknownAlgorithm {
        /// The name given.
        name: String,
        /// The most similar name in the registry.
        nearest: &'static str,
    },
    /// The algorithm has no parameter of this name.
    #[error("{algorithm} has no parameter {name:?}; {hint}")]
    UnknownParameter {
        /// The algorithm.
        algorithm: &'static str,
        /// The name given.
        name: String,
        /// What may have been meant, as a clause.
        hint: String,
    },
    /// A value is not of the parameter's type.
    #[error("{name} must be {accepts}, not {value:?}")]
    InvalidValue {
        /// The parameter.
        name: &'static str,
        /// The value given.
        value: String,
        /// The valid values.
        accepts: String,
    },
}

impl Algorithm {
    /// Every algorithm.
    pub fn all() -> &'static [Self] {
        static ALL: LazyLock<Vec<Algorithm>> = LazyLock::new(registry::algorithms);
        &ALL
    }

    /// The algorithm called `name`.
    pub fn named(name: &str) -> Result<&'static Self, ConfigError> {
        Self::all().iter().find(|algorithm| algorithm.name() == name).ok_or_else(|| {
            let nearest = nearest(name, Self::all().iter().map(Self::name)).unwrap_or_default();
            ConfigError::UnknownAlgorithm { name: name.to_owned(), nearest }
        })
    }

    /// Its name.
    pub fn name(&self) -> &'static str {
        self.profile.name
    }

    /// Its limits, and the start boards that it takes.
    pub fn profile(&self) -> &Profile {
        &self.profile
    }

    /// What it does, in a line.
    pub fn summary(&self) -> &'static str {
        self.summary
    }

    /// Its parameters.
    pub fn parameters(&self) -> &[Parameter] {
        &self.parameters
    }

    /// The solver with these `(name, value)` settings, and defaults for the rest. Whether the
    /// values suit each other and a problem is for [`Solver::check`] to say.
    pub fn configure<'a>(
        &self,
        settings: impl IntoIterator<Item = (&'a str, &'a str)>,
    ) -> Result<Box<dyn Solver>, ConfigError> {
        Ok((self.build)(&self.given(settings)?).solver)
    }

    /// The value of each parameter under these settings. A preset changes more than its own.
    pub fn values<'a>(
        &self,
        settings: impl IntoIterator<Item = (&'a str, &'a str)>,
    ) -> Result<BTreeMap<&'static str, String>, ConfigError> {
        Ok(self.parameter_names().zip((self.build)(&self.given(settings)?).values).collect())
    }

    /// Those of these settings that have no effect.
    pub fn idle<'a>(
        &self,
        settings: impl IntoIterator<Item = (&'a str, &'a str)>,
    ) -> Result<Vec<Idle>, ConfigError> {
        Ok((self.build)(&self.given(settings)?).idle)
    }

    fn given<'a>(
        &self,
        settings: impl IntoIterator<Item = (&'a str, &'a str)>,
    ) -> Result<Vec<Option<String>>, ConfigError> {
        let mut given = vec![None; self.parameters.len()];
        for (name, value) in settings {
            let index = self.index_of(name)?;
            given[index] = Some(self.parameters[index].canonical(value)?);
        }
        Ok(given)
    }

    /// The parameter called `name`.
    pub fn parameter(&self, name: &str) -> Result<&Parameter, ConfigError> {
        self.index_of(name).map(|index| &self.parameters[index])
    }

    fn parameter_names(&self) -> impl Iterator<Item = &'static str> {
        self.parameters.iter().map(|parameter| parameter.name)
    }

    fn index_of(&self, name: &str) -> Result<usize, ConfigError> {
        self.parameter_names().position(|known| known == name).ok_or_else(|| {
            let has_it = |other: &&Self| other.parameter_names().any(|known| known == name);
            let owners: Vec<&str> = Self::all().iter().filter(has_it).map(Self::name).collect();
            let hint = match nearest(name, self.parameter_names()) {
                _ if !owners.is_empty() => {
                    format!("choose one that has it: {}", owners.join(", "))
                }
                Some(nearest) => format!("the nearest name is {nearest}"),
                None => "it has none at all".to_owned(),
            };
            ConfigError::UnknownParameter { algorithm: self.name(), name: name.to_owned(), hint }
        })
    }
}

/// The one of the `known` names that a misspelt `name` is most like.
pub fn nearest<'a>(name: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let name = name.to_lowercase();
    let likeness = |known: &str| strsim::jaro_winkler(&name, known);
    known.into_iter().max_by(|a, b| likeness(a).total_cmp(&likeness(b)))
}

impl fmt::Debug for Algorithm {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Algorithm").field(&self.name()).finish()
    }
}
