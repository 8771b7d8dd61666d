/// Adjusts a family of p-values by Holm's step-down method, and returns them in the same order.
/// A NaN stays one.
pub fn holm(p_values: &[f64]) -> Vec<f64> {
    let mut order: Vec<usize> = (0..p_values.len()).collect();
    order.sort_by(|&a, &b| p_values[a].total_cmp(&p_values[b]));
    let mut adjusted = vec![0.0; p_values.len()];
    let mut highest: f64 = 0.0;
    for (rank, index) in order.into_iter().enumerate() {
        highest = highest.max((p_values.len() - rank) as f64 * p_values[index]);
        adjusted[index] = if p_values[index].is_nan() { f64::NAN } else { highest.min(1.0) };
    }
    adjusted
}
