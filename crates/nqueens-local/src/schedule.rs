use nqueens_core::{Limit, Rng, SolveError};

/// How an annealing search cools and reheats.
///
/// Time passes in stages of n proposals, and the temperature falls after each. The search is
/// frozen once `patience` stages in a row leave the penalty unchanged. It then reheats, or starts
/// from a new random board if the last reheat was too cool to change anything.
#[derive(Clone, Debug, PartialEq)]
pub struct Schedule {
    /// The temperature at the start and after a reheat. At 0 no worse move is accepted.
    pub temperature: f64,
    /// The factor, from 0 to 1, that each stage multiplies the temperature by.
    pub cooling: f64,
    /// The stages without a change of penalty after which the search is frozen.
    pub patience: u64,
    /// How often to reheat a frozen search.
    pub restarts: Limit,
}

impl Schedule {
    pub(crate) fn check(&self) -> Result<(), SolveError> {
        let Self { temperature, cooling, patience, .. } = *self;
        SolveError::require(
            temperature.is_finite() && temperature >= 0.0,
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

/// The Metropolis rule at one temperature.
#[derive(Clone, Copy)]
pub(crate) struct Metropolis {
    /// exp(−1/T): the chance of accepting one more attacking pair.
    chance_per_pair: f64,
}

impl Metropolis {
    pub(crate) fn at(temperature: f64) -> Self {
        // The platform's `exp` differs in the last bit from one system to another.
        let chance_per_pair = if temperature > 0.0 { libm::exp(-1.0 / temperature) } else { 0.0 };
        Self { chance_per_pair }
    }

    /// Accepts a change of `delta` in the penalty with probability min(1, exp(−delta/T)).
    #[inline]
    pub(crate) fn accepts(self, delta: i64, rng: &mut Rng) -> bool {
        if delta <= 0 {
            return true;
        }
        let (draw, mut chance) = (rng.fraction(), 1.0);
        (0..delta).all(|_| {
            chance *= self.chance_per_pair;
            draw < chance
        })
    }
}

#[cfg(test)]
mod tests {
    use nqueens_testkit::assert_frequencies;

    use super::*;

    #[test]
    fn worse_moves_are_accepted_with_the_boltzmann_probability() {
        let mut rng = Rng::new(0);
        for (temperature, delta, chance) in [
            (1.0, 1, 0.367_879),
            (2.0, 3, 0.223_130),
            (0.0, 1, 0.0),
            (1e-300, 1, 0.0),
            (0.0, 0, 1.0),
        ] {
            let mut counts = [0; 2];
            for _ in 0..100_000 {
                counts[usize::from(Metropolis::at(temperature).accepts(delta, &mut rng))] += 1;
            }
            assert_frequencies(&counts, &[1.0 - chance, chance]);
        }
    }
}
