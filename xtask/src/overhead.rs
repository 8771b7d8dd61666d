//! What an experiment adds to the cost of short runs: the journal, the statistics and the report.

use std::fs;

use crate::race::{Rounds, median, seconds};
use crate::workspace::Release;

/// Descent takes about 100 µs at this size, and improves its best board hundreds of times, so its
/// runs have the longest journal lines for their length.
const SIZE: u32 = 500;
const RUNS: u32 = 20_000;

pub(crate) fn run(Rounds { rounds }: Rounds) -> anyhow::Result<()> {
    let (release, scratch) = (Release::build()?, tempfile::tempdir()?);
    let (plan, folder) = (scratch.path().join("plan.toml"), scratch.path().join("results"));
    fs::write(&plan, format!("runs = {RUNS}\nsizes = [{SIZE}]\n[[algorithms]]\nname = 'descent'"))?;
    let bare = format!("nqueens solve {SIZE} -a descent --runs {RUNS} --seed 1");
    let experiment =
        format!("nqueens experiment '{}' --output '{}'", plan.display(), folder.display());
    println!("| Threads | A bare run, µs | Overhead |\n|--:|--:|--:|");
    for threads in [1, 2] {
        let time = |command: &str| seconds(&release, &format!("{command} --threads {threads}"));
        let (mut run_times, mut ratios) = (Vec::new(), Vec::new());
        for _ in 0..rounds {
            let bare = time(&bare)?;
            run_times.push(1e6 * bare * f64::from(threads) / f64::from(RUNS));
            ratios.push(time(&experiment)? / bare);
            fs::remove_dir_all(&folder)?;
        }
        let overhead = 100.0 * (median(ratios) - 1.0);
        println!("| {threads} | {:.0} | {overhead:.1}% |", median(run_times));
    }
    Ok(())
}
