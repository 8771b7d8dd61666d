//! Every back end against the published counts, and so against the others.

use nqueens_core::Cancel;
use nqueens_count::{Backend, Counter};
use nqueens_testkit::known_counts;

#[test]
fn every_back_end_gives_the_published_counts() {
    for backend in Backend::available() {
        let largest = match backend {
            Backend::Plain => 14,
            Backend::Auto => 18,
            _ => 16,
        };
        for known in known_counts().take(largest) {
            let count =
                Counter::new(known.n).unwrap().backend(backend).unwrap().unique(true).count();
            let expected = (known.total, Some(known.unique));
            assert_eq!((count.total, count.unique), expected, "{backend} at n = {}", known.n);
        }
    }
}

#[test]
fn progress_ends_at_the_total() {
    let mut reports = Vec::new();
    let count = Counter::new(11).unwrap().count_watched(&Cancel::new(), |done| reports.push(*done));
    let last = reports.last().unwrap();
    assert!(reports.iter().map(|done| done.units_done).eq(1..=last.units));
    assert_eq!(last.solutions_so_far, count.unwrap().total);
}

#[test]
fn a_cancelled_count_gives_no_total() {
    for backend in Backend::available() {
        let cancel = Cancel::new();
        let counter = Counter::new(13).unwrap().backend(backend).unwrap();
        let partial = counter.count_watched(&cancel, |_| cancel.raise()).unwrap_err();
        assert!((1..partial.units).contains(&partial.units_done), "{backend}");
    }
}

#[test]
fn sizes_out_of_range_are_refused() {
    assert!(Counter::new(0).is_err());
    let error = Counter::new(Counter::MAX_SIZE + 1).unwrap_err();
    assert_eq!(error.to_string(), "n = 25 is too large for counting: the limit is 24");
}
