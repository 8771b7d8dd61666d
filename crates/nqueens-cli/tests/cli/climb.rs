use std::fs;

use crate::{assert_transcript, nqueens};

#[test]
fn each_published_start_board_gives_exactly_its_published_moves() {
    for (climb, solved, steps) in [(1, 0, 3), (2, 1, 2), (3, 1, 4)] {
        let moves = fs::read_to_string(format!("tests/climbs/{climb}.moves.txt")).unwrap();
        let expected = format!(
            "====================\nBOARD 0\n====================\n{moves}Total Runs: 1\n\
             Total Success: {solved}\nSuccess Percentage: {solved}.0\nAverage number of steps: {steps}.0\n"
        );
        let ran = nqueens(&format!("climb --start tests/climbs/{climb}.start.txt"));
        assert_eq!((ran.code, ran.stdout), (0, expected));
    }
}

#[test]
fn output() {
    let commands = ["climb -q --numrun=1000 --seed 1", "climb --size 3 --numrun 2 --seed 1"];
    assert_transcript("climb", commands);
}

#[test]
fn the_seed_on_stderr_repeats_the_climbs() {
    let first = nqueens("climb --numrun=3");
    assert_eq!(nqueens(&format!("climb --numrun=3 --{}", first.stderr)).stdout, first.stdout);
}
