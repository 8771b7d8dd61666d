use std::fmt;
use std::sync::LazyLock;

use nqueens_core::{Profile, Solver};

use crate::registry;
use crate::value::Value;

/// A registered algorithm: its description, and a way to build it from parameters given as text.
pub struct Algorithm {
    profile: Profile,
    summary: &'static str,
    parameters: Vec<Parameter>,
    build: Build,
}

/// Builds a solver from values for some parameters, or returns the first one that does not parse.
type Build =
    Box<dyn for<'a> Fn(&[Setting<'a>]) -> Result<Box<dyn Solver>, Setting<'a>> + Send + Sync>;
/// The index of a parameter, and its value.
type Setting<'a> = (usize, &'a str);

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
    respell: fn(&str) -> Option<String>,
}

impl Parameter {
    /// The one spelling of `value`, so that `0.50` and `.5` are known to be the same.
    pub fn canonical(&self, value: &str) -> Result<String, ConfigError> {
        (self.respell)(value).ok_or_else(|| self.refuse(value))
    }

    fn refuse(&self, value: &str) -> ConfigError {
        ConfigError::InvalidValue {
            name: self.name,
            value: value.to_owned(),
            accepts: self.accepts.clone(),
        }
    }
}

/// Why names and values do not make a solver.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ConfigError {
    /// No algorithm has this name.
    #[error("there is no algorithm {name:?}; the nearest name is {nearest}")]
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
        let indexed = settings.into_iter().map(|(name, value)| Ok((self.index_of(name)?, value)));
        let settings: Vec<Setting<'_>> = indexed.collect::<Result<_, ConfigError>>()?;
        (self.build)(&settings).map_err(|(index, value)| self.parameters[index].refuse(value))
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
                _ if !owners.is_empty() => format!("it belongs to {}", owners.join(", ")),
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

/// An [`Algorithm`] in the making, which still knows its solver's type. The defaults come from
/// that type, so they are stated once.
pub(crate) struct Entry<S> {
    summary: &'static str,
    parameters: Vec<Parameter>,
    setters: Vec<Setter<S>>,
}

/// Sets one field from text, unless the text does not parse.
type Setter<S> = Box<dyn Fn(&mut S, &str) -> Option<()> + Send + Sync>;

impl<S: Solver + Default> Entry<S> {
    pub(crate) fn new(summary: &'static str) -> Self {
        Self { summary, parameters: Vec::new(), setters: Vec::new() }
    }

    pub(crate) fn parameter<V: Value>(
        mut self,
        name: &'static str,
        help: &'static str,
        field: impl Fn(&mut S) -> &mut V + Send + Sync + 'static,
    ) -> Self {
        let default = field(&mut S::default()).to_string();
        let respell = |text: &str| V::parse(text).map(|value| value.to_string());
        self.parameters.push(Parameter { name, help, accepts: V::accepts(), default, respell });
        self.setters
            .push(Box::new(move |solver, text| V::parse(text).map(|value| *field(solver) = value)));
        self
    }
}

impl<S: Solver + Default + 'static> From<Entry<S>> for Algorithm {
    fn from(Entry { summary, parameters, setters }: Entry<S>) -> Self {
        let build: Build = Box::new(move |settings| {
            let mut solver = S::default();
            for &(index, value) in settings {
                setters[index](&mut solver, value).ok_or((index, value))?;
            }
            Ok(Box::new(solver))
        });
        Self { profile: S::default().profile(), summary, parameters, build }
    }
}
