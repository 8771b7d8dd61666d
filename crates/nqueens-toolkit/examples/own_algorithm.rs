//! Compares an algorithm of your own with ours, and writes the report to the folder given:
//!
//! `cargo run --release -p nqueens-toolkit --example own_algorithm -- results`

use nqueens_toolkit::fitness::SwapCounters;
use nqueens_toolkit::*;

const PLAN: &str = "runs = 100\nsizes = [8, 16, 32]\nmax-evaluations = 20_000\n\
    algorithms = [{ name = 'own', noise = [0, 0.001] }, { name = 'annealing' }, { name = 'descent' }]";

/// Tries random swaps, and makes each that is no worse. Now and then it makes a worse one.
#[derive(Clone)]
struct Own {
    noise: Probability,
}

impl Own {
    /// Each `?` ends the walk when the run's budget is spent, or it is cancelled.
    fn walk(&self, n: usize, run: &mut Run<'_>, best: &mut Option<Best>) -> Result<(), Stop> {
        run.evaluate()?;
        let mut state = SwapCounters::new(Permutation::random(n, run)?);
        run.step(|| Step::Began(state.permutation().clone().into()));
        loop {
            let penalty = state.penalty();
            if run.reach(penalty) {
                *best = Some(Best::Full { board: state.permutation().clone().into(), penalty });
            }
            if penalty == 0 {
                return Ok(());
            }
            run.evaluate()?;
            let rows @ [first, second] = run.rng().distinct_pair(n);
            if state.swap_delta(first, second) <= 0 || run.rng().chance(self.noise) {
                state.swap(first, second);
                run.iterate();
                run.step(|| Step::Swapped { rows, penalty: state.penalty() }); // for replays
            }
        }
    }
}

impl Solver for Own {
    fn profile(&self) -> Profile {
        Profile::new("own", Problem::MAX_SIZE).bytes_per_queen(32)
    }

    fn search(&self, problem: &Problem, run: &mut Run<'_>) -> Finding {
        let mut best = None;
        Finding::from_best(self.walk(problem.size(), run, &mut best), best)
    }
}

fn main() -> Result<(), Error> {
    let folder =
        std::env::args_os().nth(1).ok_or(Error::invalid("name a folder for the results"))?;
    let entry = Entry::like("Random swaps that are no worse", Own { noise: Probability::NEVER })
        .parameter("noise", "The chance of making a worse swap", |own| &mut own.noise);
    let mut registry = Registry::built_in();
    registry.add(entry)?;
    check_contract(registry.get("own")?)?;

    let plan = PlanReader::new().registry(&registry).parse(PLAN)?;
    let result = ExperimentRequest::new(&plan, folder).run()?;
    println!("{}\n\nThe report is {}", result.findings.join("\n\n"), result.report().display());
    Ok(())
}
