//! An operator of your own: a mutation that rotates three queens' columns.
//!
//! `cargo run --release -p nqueens-evolution --example custom_mutation`

use std::error::Error;

use nqueens_core::{Board, Budget, Rng, Run, Solution};
use nqueens_evolution::{Engine, Evolution, Queens};

fn rotate_three(genes: &mut [u32], rng: &mut Rng) {
    let [first, second] = rng.distinct_pair(genes.len());
    genes.swap(first, second);
    genes.swap(second, rng.below(genes.len()));
}

fn main() -> Result<(), Box<dyn Error>> {
    let (design, n) = (Evolution::default(), 16);
    let engine = Engine::new(&design, n)?.mutation(rotate_three);
    let evolved = engine
        .minimise(&mut Queens::new(n, &design), Run::new(1).budget(Budget::evaluations(100_000)));

    let (genes, penalty) = evolved.best.ok_or("nothing was evaluated")?;
    match Solution::verify(Board::from_columns(genes)?) {
        Ok(solution) => {
            println!("{} after {} evaluations", solution.board(), evolved.counters.evaluations)
        }
        Err(board) => println!("{board} still has {penalty} attacking pairs"),
    }
    Ok(())
}
