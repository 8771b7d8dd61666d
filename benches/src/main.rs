//! Runs one baseline, so that it can be timed as a whole program: `baseline count-plain|qs4 N`.

use std::process::ExitCode;

use nqueens_benches::{count_plain, qs4};

fn main() -> ExitCode {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    match (arguments.first().map(String::as_str), arguments.get(1).and_then(|n| n.parse().ok())) {
        (Some("count-plain"), Some(n @ 1..32)) => println!("{}", count_plain(n)),
        (Some("qs4"), Some(n @ 1000..)) => {
            println!("{}", std::hint::black_box(qs4(n as usize, 1)).len())
        }
        _ => {
            eprintln!("usage: baseline count-plain N (below 32), or baseline qs4 N (from 1000)");
            return ExitCode::from(2);
        }
    }
    ExitCode::SUCCESS
}
