//! Statistics of samples that have none.

use nqueens_lab::statistics::{fisher_exact, holm, mann_whitney, quantile, rate};

#[test]
fn a_rank_test_needs_numbers_on_both_sides() {
    for odd in [&[][..], &[f64::NAN], &[1.0, f64::NAN, 3.0]] {
        for test in [mann_whitney(odd, &[2.0]), mann_whitney(&[2.0], odd)] {
            assert!([test.u, test.a12, test.p].iter().all(|figure| figure.is_nan()));
        }
    }
    let adjusted = holm(&[0.01, f64::NAN]);
    assert!(adjusted[0] == 0.02 && adjusted[1].is_nan());
}

#[test]
fn there_is_no_estimate_of_nonsense() {
    assert_eq!(quantile(&[1.0, 2.0], f64::NAN), None);
    assert_eq!(rate(3, 2), None);
}

#[test]
fn fishers_test_does_not_overflow() {
    assert_eq!(fisher_exact([1 << 40, 1], [1 << 40, 1]), 1.0);
    assert!(fisher_exact([u64::MAX, 1], [1, 1]).is_nan());
    assert!(fisher_exact([1 << 40; 2], [1 << 40; 2]).is_nan());
}
