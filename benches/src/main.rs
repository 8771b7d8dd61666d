//! Runs one baseline, so that it can be timed as a whole program.

use std::hint::black_box;
use std::process::ExitCode;

use nqueens_benches::{count_plain, evolution, qs4};

const USAGE: &str =
    "usage: baseline count-plain N (below 32) | qs4 N (from 1000) | evolution N RUNS";

fn main() -> ExitCode {
    let mut arguments = std::env::args().skip(1);
    let name = arguments.next().unwrap_or_default();
    let numbers: Option<Vec<u32>> = arguments.map(|text| text.parse().ok()).collect();
    match (name.as_str(), numbers.as_deref()) {
        ("count-plain", Some(&[n @ 1..32])) => println!("{}", count_plain(n)),
        ("qs4", Some(&[n @ (1000..)])) => println!("{}", black_box(qs4(n as usize, 1)).len()),
        ("evolution", Some(&[n @ (2..), runs])) => {
            let evaluations = (0..runs).map(|seed| evolution(n as usize, seed.into()));
            println!("{} evaluations", evaluations.sum::<u64>());
        }
        _ => {
            eprintln!("{USAGE}");
            return ExitCode::from(2);
        }
    }
    ExitCode::SUCCESS
}
