use nqueens_core::{Rng, seed};
use rayon::prelude::*;

use super::Estimate;

const RESAMPLES: usize = 1_000;

/// The expected running time (ERT), which is the cost of all runs divided by the number solved,
/// with bootstrap resamples from fixed seeds.
#[derive(Clone, Debug, PartialEq)]
pub struct RunningTime {
    value: f64,
    resamples: Vec<f64>,
}

impl RunningTime {
    /// From the costs of the solved and the unsolved runs. `None` if none was solved.
    pub fn of(solved: &[f64], unsolved: &[f64]) -> Option<Self> {
        let costs = [solved, unsolved].concat();
        let resample = |number: usize| {
            let mut rng = Rng::new(seed::derive(0, number as u64));
            // This loop is most of an experiment's own cost, so it has a copy that counts nothing.
            if unsolved.is_empty() {
                return sum_of_draws(&costs, &mut rng, |_| ()) / costs.len() as f64;
            }
            let mut successes = 0_u64;
            let count = |drawn: usize| successes += u64::from(drawn < solved.len());
            let total = sum_of_draws(&costs, &mut rng, count);
            if successes == 0 { f64::INFINITY } else { total / successes as f64 }
        };
        (!solved.is_empty()).then(|| Self {
            value: costs.iter().sum::<f64>() / solved.len() as f64,
            resamples: (0..RESAMPLES).into_par_iter().map(resample).collect(),
        })
    }

    /// With its percentile interval, whose high end is infinite if enough resamples solve no run.
    pub fn estimate(&self) -> Estimate {
        with_percentile_interval(self.value, self.resamples.clone())
    }

    /// How many times `other` this one is.
    pub fn ratio_to(&self, other: &Self) -> Estimate {
        // Resamples of the same number share a seed, so each is paired with the other's next.
        let pairs = self.resamples.iter().zip(other.resamples.iter().cycle().skip(1));
        let ratios = pairs.map(|(ours, theirs)| if ours == theirs { 1.0 } else { ours / theirs });
        with_percentile_interval(self.value / other.value, ratios.collect())
    }
}

/// Draws as many costs as there are, with replacement, and tells `note` the index of each.
#[inline]
fn sum_of_draws(costs: &[f64], rng: &mut Rng, mut note: impl FnMut(usize)) -> f64 {
    let mut total = 0.0;
    for _ in 0..costs.len() {
        let drawn = rng.below(costs.len());
        total += costs[drawn];
        note(drawn);
    }
    total
}

fn with_percentile_interval(value: f64, mut resamples: Vec<f64>) -> Estimate {
    resamples.sort_by(f64::total_cmp);
    let tail = RESAMPLES / 40;
    Estimate { value, interval: [resamples[tail], resamples[RESAMPLES - 1 - tail]] }
}
