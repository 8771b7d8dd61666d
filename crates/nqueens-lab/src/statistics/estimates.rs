use nqueens_core::{Rng, seed};
use nqueens_solve::wilson_interval;
use rayon::prelude::*;

const Z_95: f64 = 1.959_963_984_540_054;
const RESAMPLES: usize = 1_000;

/// A figure with its 95% interval.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Estimate {
    /// The figure.
    pub value: f64,
    /// The low and the high end of its interval.
    pub interval: [f64; 2],
}

/// The share of successes, with Wilson's interval. `None` without trials.
pub fn rate(successes: u64, trials: u64) -> Option<Estimate> {
    wilson_interval(successes, trials)
        .map(|interval| Estimate { value: successes as f64 / trials as f64, interval })
}

/// The mean, with the normal interval, which wants a few dozen values. `None` below two.
pub fn mean(values: &[f64]) -> Option<Estimate> {
    let count = values.len() as f64;
    let value = values.iter().sum::<f64>() / count;
    let variance = values.iter().map(|it| (it - value) * (it - value)).sum::<f64>() / (count - 1.0);
    let radius = Z_95 * (variance / count).sqrt();
    (values.len() > 1).then_some(Estimate { value, interval: [value - radius, value + radius] })
}

/// The median of `sorted`, with the interval between two order statistics. `None` without values.
pub fn median(sorted: &[f64]) -> Option<Estimate> {
    let count = sorted.len() as f64;
    let outside = ((count - Z_95 * count.sqrt() - 1.0) / 2.0).max(0.0) as usize;
    let value = quantile(sorted, 0.5)?;
    Some(Estimate { value, interval: [sorted[outside], sorted[sorted.len() - 1 - outside]] })
}

/// The value below which `share` of `sorted` lies, interpolated as NumPy and R do by default.
pub fn quantile(sorted: &[f64], share: f64) -> Option<f64> {
    let position = sorted.len().checked_sub(1)? as f64 * share.clamp(0.0, 1.0);
    let (below, above) = (sorted[position.floor() as usize], sorted[position.ceil() as usize]);
    Some(if below == above { below } else { below + (above - below) * position.fract() })
}

/// The cost of all runs divided by the number solved, with a percentile bootstrap interval from a
/// fixed seed. `None` if no run was solved. The high end is infinite if enough resamples solve none.
pub fn expected_running_time(solved: &[f64], unsolved: &[f64]) -> Option<Estimate> {
    if solved.is_empty() {
        return None;
    }
    let costs = [solved, unsolved].concat();
    let resample = |number: usize| {
        let mut rng = Rng::new(seed::derive(0, number as u64));
        let (mut total, mut successes) = (0.0, 0_u64);
        for _ in 0..costs.len() {
            let drawn = rng.below(costs.len());
            total += costs[drawn];
            successes += u64::from(drawn < solved.len());
        }
        if successes == 0 { f64::INFINITY } else { total / successes as f64 }
    };
    let mut resamples: Vec<f64> = (0..RESAMPLES).into_par_iter().map(resample).collect();
    resamples.sort_by(f64::total_cmp);
    let tail = RESAMPLES / 40;
    let interval = [resamples[tail], resamples[RESAMPLES - 1 - tail]];
    Some(Estimate { value: costs.iter().sum::<f64>() / solved.len() as f64, interval })
}
