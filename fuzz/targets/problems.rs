//! Whatever is read can be written, and reads back the same.
#![no_main]

use nqueens_formats::{read_problem, read_square, write_problem};

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let _ = read_square(&String::from_utf8_lossy(input), 8);
    let diagonals = Some(input.len() % 16).filter(|&count| count < 3);
    if let Ok(problem) = read_problem(input, diagonals) {
        let mut text = Vec::new();
        write_problem(problem.size(), problem.constraints(), &mut text)
            .expect("memory takes any write");
        assert_eq!(read_problem(text, None).expect("we read what we write"), problem);
    }
});
