//! A checkpoint is refused, or resumes to its end.
#![no_main]

use std::ops::ControlFlow;

use nqueens_core::Cancel;
use nqueens_count::Counter;
use nqueens_jobs::CountFile;

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let _ = CountFile::parse(input);
    // Bare contents get past the checksum.
    let Ok(mut file) = serde_json::from_slice::<CountFile>(input) else { return };
    assert_eq!(CountFile::parse(file.to_text().as_bytes()).as_ref(), Ok(&file));
    let counter = Counter::new(file.progress.size().clamp(1, 12)).expect("it is a small board");
    if counter.advance(&mut file.progress, &Cancel::new(), |_| ControlFlow::Continue(())).is_ok() {
        assert!(file.progress.is_finished());
    }
});
