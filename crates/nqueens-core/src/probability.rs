use std::fmt;
use std::str::FromStr;

use crate::error::explain_as;

/// A number from 0 to 1.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub struct Probability(f64);

/// The error for a value that is not a [`Probability`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("expected a probability from 0 to 1")]
#[non_exhaustive]
pub struct InvalidProbability;

explain_as!(Invalid: InvalidProbability);

impl Probability {
    /// Probability 0.
    pub const NEVER: Self = Self(0.0);
    /// Probability 1.
    pub const ALWAYS: Self = Self(1.0);

    /// Accepts `0.0..=1.0`, which leaves out NaN.
    pub const fn new(value: f64) -> Result<Self, InvalidProbability> {
        if value >= 0.0 && value <= 1.0 { Ok(Self(value.abs())) } else { Err(InvalidProbability) }
    }

    /// The probability as a number.
    #[inline]
    pub const fn get(self) -> f64 {
        self.0
    }
}

impl FromStr for Probability {
    type Err = InvalidProbability;

    fn from_str(text: &str) -> Result<Self, InvalidProbability> {
        Self::new(text.parse().map_err(|_| InvalidProbability)?)
    }
}

impl fmt::Display for Probability {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
