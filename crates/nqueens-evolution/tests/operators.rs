//! The book's worked examples, and that operators keep permutations.

use nqueens_evolution::crossover::{Child, cut_and_crossfill, cut_and_crossfill_left};
use nqueens_evolution::mutation::swap;
use nqueens_testkit::{any_permutation, permutation};
use proptest::prelude::*;

type Operator = fn([&[u32]; 2], usize, &mut Child);

fn children(operator: Operator, first: &[u32], second: &[u32], cut: usize) -> [Vec<u32>; 2] {
    let mut child = Child::new(first.len());
    [[first, second], [second, first]].map(|parents| {
        operator(parents, cut, &mut child);
        child.genes().to_vec()
    })
}

#[test]
fn worked_crossovers() {
    let [first, second] = ["13526478", "87654321"].map(permutation);
    let wrapped = children(cut_and_crossfill, &first, &second, 3);
    assert_eq!(wrapped, ["13542876", "87624135"].map(permutation));
    let from_the_left = children(cut_and_crossfill_left, &first, &second, 3);
    assert_eq!(from_the_left, ["13587642", "87613524"].map(permutation));
}

#[test]
fn worked_mutation() {
    let mut genes = permutation("1 3 5 2 6 4 7 8");
    swap(&mut genes, [2, 6]);
    assert_eq!(genes, permutation("1 3 7 2 6 4 5 8"));
}

proptest! {
    #[test]
    fn operators_keep_permutations(
        (first, second) in (1..=40_u32).prop_flat_map(|n| (any_permutation(n..=n), any_permutation(n..=n))),
        choices: [usize; 3],
    ) {
        let n = first.len();
        let cut = choices[0] % (n + 1);
        for operator in [cut_and_crossfill, cut_and_crossfill_left] {
            let [mut child, _] = children(operator, &first, &second, cut);
            prop_assert_eq!(&child[..cut], &first[..cut]);
            swap(&mut child, [choices[1] % n, choices[2] % n]);
            child.sort_unstable();
            prop_assert!(child.into_iter().eq(0..n as u32));
        }
    }
}
