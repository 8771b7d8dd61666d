use std::io;

use nqueens_core::Status;
use nqueens_fitness::Fitness;

use crate::convergence::Convergence;
use crate::statistics::{self, Estimate, RunningTime, quantile};
use crate::{Band, CONVERGENCE_RUNS, Cell, Folder};

/// The statistics of one cell's finished runs, of which there is at least one.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct CellSummary {
    /// The cell.
    pub cell: Cell,
    /// The number of runs that found a solution.
    pub solved: u64,
    /// Whether a run proved that there is no solution.
    pub impossible: bool,
    /// The success rate.
    pub success: Estimate,
    /// The evaluations to solution, if any run solved.
    pub costs: Option<Costs>,
    /// The mean penalty of the runs' best boards, if every run has one.
    pub mean_best_penalty: Option<f64>,
    /// The curve of the best penalty. Empty for a method that starts without a full board.
    pub convergence: Vec<Band>,
    /// The time of all runs together, in seconds. Unlike the rest, times differ between repeats.
    pub total_seconds: f64,
    /// The median time of a run.
    pub median_seconds: f64,
    /// Every run's evaluations in increasing order, with infinity for those that did not solve.
    pub run_lengths: Vec<f64>,
    /// The most evaluations that any run used.
    pub longest_run: u64,
    pub(crate) running_time: Option<RunningTime>,
}

/// The evaluations that it takes to find a solution.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Costs {
    /// The mean over solved runs (AES).
    pub mean: f64,
    /// The lower quartile, the median and the upper quartile, over solved runs.
    pub quartiles: [f64; 3],
    /// The expected running time (ERT): the evaluations of all runs for each solved run.
    pub expected: Estimate,
}

impl CellSummary {
    /// The summary of the plan's cell number `index`, unless it has no runs yet.
    pub(crate) fn of(folder: &Folder<'_>, index: usize) -> io::Result<Option<Self>> {
        let (mut solved, mut unsolved, mut seconds) = (Vec::new(), Vec::new(), Vec::new());
        let (mut penalties, mut impossible, mut longest_run) = (Some(0.0), false, 0);
        for run in folder.runs(index) {
            let run = run?;
            // With constraints the question is whether there is a solution, so a proof answers it too.
            let is_refuted = run.status == Status::Impossible
                && !folder.plan().cells()[index].problem.is_plain();
            if run.is_solved() || is_refuted { &mut solved } else { &mut unsolved }
                .push(run.counters.evaluations as f64);
            seconds.push(run.elapsed.as_secs_f64());
            penalties = penalties.zip(run.penalty).map(|(sum, penalty)| sum + penalty as f64);
            impossible |= run.status == Status::Impossible;
            longest_run = longest_run.max(run.counters.evaluations);
        }
        let Some(success) = statistics::rate(solved.len() as u64, seconds.len() as u64) else {
            return Ok(None);
        };
        let mut convergence = Convergence::new(longest_run);
        for run in folder.runs(index).take(CONVERGENCE_RUNS) {
            convergence.add(&run?.trace());
        }
        solved.sort_unstable_by(f64::total_cmp);
        seconds.sort_unstable_by(f64::total_cmp);
        let running_time = RunningTime::of(&solved, &unsolved);
        let costs = running_time.as_ref().and_then(|time| Costs::of(&solved, time));
        let (solved_runs, mut run_lengths) = (solved.len() as u64, solved);
        run_lengths.resize(seconds.len(), f64::INFINITY);
        Ok(Some(Self {
            cell: folder.plan().cells()[index].clone(),
            solved: solved_runs,
            impossible,
            success,
            costs,
            mean_best_penalty: penalties.map(|sum| sum / seconds.len() as f64),
            convergence: convergence.bands(),
            total_seconds: seconds.iter().sum(),
            median_seconds: quantile(&seconds, 0.5).expect("there is a run"),
            run_lengths,
            longest_run,
            running_time,
        }))
    }

    /// The configuration's label.
    pub fn label(&self) -> &str {
        self.cell.configuration.label()
    }

    /// The number of finished runs.
    pub fn runs(&self) -> u64 {
        self.run_lengths.len() as u64
    }

    /// The evaluations of the solved runs, in increasing order.
    pub fn solved_run_lengths(&self) -> &[f64] {
        &self.run_lengths[..self.solved as usize]
    }

    /// The expected running time in evaluations, which is infinite if no run solved.
    pub fn expected_evaluations(&self) -> f64 {
        self.costs.map_or(f64::INFINITY, |costs| costs.expected.value)
    }

    /// The time of all runs for each solved run, if any solved.
    pub fn expected_seconds(&self) -> Option<f64> {
        (self.solved > 0).then(|| self.total_seconds / self.solved as f64)
    }

    /// The mean best fitness (MBF): n(n − 1)/2 less the mean best penalty.
    pub fn mean_best_fitness(&self) -> Option<f64> {
        let perfect = Fitness::SafePairs.from_penalty(self.cell.n, 0) as f64;
        self.mean_best_penalty.map(|penalty| perfect - penalty)
    }
}

impl Costs {
    fn of(solved: &[f64], running_time: &RunningTime) -> Option<Self> {
        let [low, median, high] = [0.25, 0.5, 0.75].map(|share| quantile(solved, share));
        Some(Self {
            quartiles: [low?, median?, high?],
            mean: solved.iter().sum::<f64>() / solved.len() as f64,
            expected: running_time.estimate(),
        })
    }
}
