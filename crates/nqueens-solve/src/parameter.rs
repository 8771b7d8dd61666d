use std::fmt;

use crate::config_error::ConfigError;

/// A parameter of an [`Algorithm`](crate::Algorithm).
#[derive(Clone, Debug, serde::Serialize)]
#[non_exhaustive]
pub struct Parameter {
    /// Its name, which is its key in a plan.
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
