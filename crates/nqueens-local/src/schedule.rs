use std::fmt;
use std::num::ParseFloatError;
use std::str::FromStr;

use nqueens_core::{Limit, Probability, SolveError};
use strum::{Display, EnumString, VariantNames};

/// How an annealing search cools and reheats.
///
/// Time passes in stages of n proposals, and the temperature falls after each. The search is
/// frozen once `patience` stages in a row leave the penalty unchanged. It then reheats, or starts
/// from a new random board if the last reheat was too cool to change anything.
#[derive(Clone, Debug, PartialEq, derive_setters::Setters)]
#[non_exhaustive]
pub struct Schedule {
    /// The temperature at the start and after a reheat.
    pub temperature: Temperature,
    /// The share of worse moves that a [calibrated](Temperature::Calibrated) temperature accepts.
    pub acceptance: Probability,
    /// The shape of the fall.
    pub shape: Cooling,
    /// The factor, from 0 to 1, that the first stage multiplies the temperature by.
    pub cooling: f64,
    /// The stages without a change of penalty after which the search is frozen.
    pub patience: u64,
    /// How often to reheat a frozen search.
    pub restarts: Limit,
}

/// The temperature after k stages, as a share of the first, with the factor c.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Display, EnumString, VariantNames)]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum Cooling {
    /// cᵏ.
    #[default]
    Geometric,
    /// 1 − (1 − c)k, down to 0.
    Linear,
    /// 1/log₂(k + 2), whatever the factor.
    Logarithmic,
}

/// A starting temperature. Written as a number, or as `auto`.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub enum Temperature {
    /// Found from up to 100 trial swaps on the first board, each an evaluation.
    #[default]
    Calibrated,
    /// This one. At 0 no worse move is accepted.
    Fixed(f64),
}

impl FromStr for Temperature {
    type Err = ParseFloatError;

    fn from_str(text: &str) -> Result<Self, ParseFloatError> {
        if text == "auto" { Ok(Self::Calibrated) } else { text.parse().map(Self::Fixed) }
    }
}

impl fmt::Display for Temperature {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Calibrated => f.pad("auto"),
            Self::Fixed(temperature) => temperature.fmt(f),
        }
    }
}

/// The schedule of [`Annealing`](crate::Annealing).
impl Default for Schedule {
    fn default() -> Self {
        Self {
            temperature: Temperature::Calibrated,
            acceptance: Probability::new(0.04).expect("0.04 is a probability"),
            shape: Cooling::Geometric,
            cooling: 0.9,
            patience: 30,
            restarts: Limit::Unlimited,
        }
    }
}

impl Schedule {
    /// The temperature after this many stages from `start`.
    pub fn temperature_at(&self, stage: u64, start: f64) -> f64 {
        let stage = stage as f64;
        start
            * match self.shape {
                Cooling::Geometric => libm::pow(self.cooling, stage),
                Cooling::Linear => (1.0 - (1.0 - self.cooling) * stage).max(0.0),
                Cooling::Logarithmic => 1.0 / libm::log2(stage + 2.0),
            }
    }

    pub(crate) fn check(&self) -> Result<(), SolveError> {
        let Self { temperature, cooling, patience, .. } = *self;
        SolveError::require(
            !matches!(temperature, Temperature::Fixed(it) if !(0.0..f64::INFINITY).contains(&it)),
            "temperature",
            format_args!("must be a number from 0 up, not {temperature}"),
        )?;
        SolveError::require(
            (0.0..=1.0).contains(&cooling),
            "cooling",
            format_args!("must be from 0 to 1, not {cooling}"),
        )?;
        SolveError::require(patience > 0, "patience", format_args!("must be at least 1"))
    }
}
