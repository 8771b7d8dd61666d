//! What an experiment adds to the time of short runs: the journal, the statistics and the report.
//!
//! The whole program's time is set against the sum of its own runs' times. A noisy machine slows
//! both alike, which it would not for two commands.

use std::fs;

use anyhow::Context;

use crate::race::{Rounds, median, seconds};
use crate::workspace::Release;

/// Each plan's sizes, and its runs on each. Descent takes about 100 µs on these boards, and improves
/// its best one over a hundred times, so few runs have longer journal lines for their length.
const PLANS: [(&[u32], u32); 2] =
    [(&[280], 20_000), (&[245, 255, 265, 275, 285, 295, 305, 315], 5_000)];

pub(crate) fn run(Rounds { rounds }: Rounds) -> anyhow::Result<()> {
    let (release, scratch) = (Release::build()?, tempfile::tempdir()?);
    let (plan, folder) = (scratch.path().join("plan.toml"), scratch.path().join("results"));
    let command = format!("nqueens experiment '{}' -o '{}'", plan.display(), folder.display());
    println!("| Cells | Runs in each | Threads | A run, µs | Overhead |\n|--:|--:|--:|--:|--:|");
    for ((sizes, runs), threads) in PLANS.into_iter().flat_map(|plan| [(plan, 1), (plan, 2)]) {
        let text = format!("runs = {runs}\nsizes = {sizes:?}\n[[algorithms]]\nname = 'descent'");
        fs::write(&plan, text)?;
        let (mut run_times, mut overheads) = (Vec::new(), Vec::new());
        for _ in 0..rounds {
            let whole = seconds(&release, &format!("{command} --threads {threads}"))?;
            let in_runs = total_seconds(&fs::read_to_string(folder.join("timings.csv"))?)?;
            run_times.push(1e6 * in_runs / (f64::from(runs) * sizes.len() as f64));
            overheads.push(100.0 * (whole * f64::from(threads) / in_runs - 1.0));
            fs::remove_dir_all(&folder)?;
        }
        let (cells, run_time, overhead) = (sizes.len(), median(run_times), median(overheads));
        println!("| {cells} | {runs} | {threads} | {run_time:.0} | {overhead:.1}% |");
    }
    Ok(())
}

/// The sum of that column. No field of these plans has a comma.
fn total_seconds(timings: &str) -> anyhow::Result<f64> {
    let mut rows = timings.lines().map(|row| row.split(','));
    let column = rows.next().and_then(|mut header| header.position(|it| it == "total_seconds"));
    let column = column.context("timings.csv has no total_seconds")?;
    rows.map(|mut row| Ok(row.nth(column).context("a row is short")?.parse::<f64>()?)).sum()
}
