use crate::{algorithm_names, assert_transcript, command, nqueens, records, run};

const REFUSED: &[&str] = &[
    "slove",
    "count",
    "solve 0",
    "solve -1",
    "solve eight",
    "solve 1e30",
    "solve 2000000001",
    "solve 1001 -a hill-climb-free",
    "count 0",
    "count 29",
    "count 8 --shard 0/4",
    "count 8 --checkpoint no-such-folder/8.json",
    "count 8 --checkpoint Cargo.toml",
    "count 8 --checkpoint same --output ./same",
    "count 8 --forecast --shard 1/2",
    "count 8 --seed 1",
    "count 8 --checkpoint ../nqueens-cli/same --output same",
    "solve --trace same --output same",
    "check Cargo.toml --output Cargo.toml",
    "check '[2, 4, 1'",
    "solve -a evolution --elites 101",
    "solve 8 --queen i9",
    "solve 8 --queen a1 --block a1",
    "solve 8 --queen a1 -a annealing",
    "solve 8 --queen a1 --start 15863724",
    "solve --problem Cargo.toml",
    "count 8 --queen a1 --unique",
    "count 2000 --queen a1",
    "generate queens 8 9",
    "export 2001",
    "merge no-such-file",
    "slurm count 8",
    "slurm count 29 --output job",
    "list 0",
    "list 33",
    "climb --size 0",
    "climb --numrun=0",
    "solve --runs 0",
    "solve --threads 0",
    "solve --max-evaluations 0",
    "solve --time-limit soon",
    "solve -a evolutoin",
    "solve --population 50",
    "solve -a evolution --mutation-rate 1.5",
    "solve -a evolution --crossover-rate NaN",
    "solve -a evolution --crossover pmz",
    "solve -a evolution --population 4",
    "solve -a evolution --parents 6",
    "solve -a evolution --offspring 6",
    "solve 250000 -a evolution --population 1001",
    "solve -a evolution --crossover one-point",
    "solve -a evolution --representation free --mutation swap",
    "solve -a evolution --survivors comma --offspring 99",
    "solve -a evolution --survivors generational --elites 101",
    "solve -a evolution --trace no-such-folder/trace.csv",
    "solve --runs 2 --trace trace.csv",
    "irace 1 1 1 eight",
    "solve -a annealing --temperature -1",
    "solve -a annealing --cooling NaN",
    "solve -a annealing --schedule fast",
    "solve -a tabu --patience 0",
    "solve --runs 2 --output board.npy",
    "solve 8 -a descent --start 2413",
    "solve -a descent --start 2411",
    "solve -a backtrack --start 2413",
    "check no-such-file.txt",
    "check '1 2 9'",
    "check 2413 --size 8",
    "check 2413 --from fen",
    "check 2413 --from prose",
    "solve --base 0",
    "solve -a descent --start '2413 3142'",
    "count --problem 'n = 4' --base 0",
    "convert 'a1 b1' --to list",
    "convert 'a1' --size 27 --to algebraic",
    "convert 2413 --to fen --to-base 0",
    "convert '2413 3142' --to npy",
    "draw 'a1 a2 b1' --view moves",
    "draw 'a1' --size 101 --view matrix",
    "check 2413 --view moves --format json",
    "solve --output board.svg",
    "solve --replay -",
    "completions dos",
    "check 2 4 1 3",
    "check 2413 --problem grid.txt",
    "draw 2413 --output board.png",
    "count 8 --checkpoint 8.json --time-limit 2s",
    "count 8 --shard 1/2 --samples 3",
    "count 8 --unique --seed 1",
    "count 8 --forecast --checkpoint-interval 1s",
];

#[test]
fn bad_input_gets_one_line_and_exit_code_2() {
    for arguments in REFUSED {
        let ran = nqueens(arguments);
        assert_eq!((ran.code, &*ran.stdout, ran.stderr.lines().count()), (2, "", 1), "{arguments}");
    }
    assert_transcript("bad_input", REFUSED);
}

#[test]
fn every_algorithm_answers_the_smallest_boards() {
    for name in algorithm_names() {
        for (n, code, status) in [(1, 0, "solved"), (2, 1, "impossible"), (3, 1, "impossible")] {
            let arguments = format!("solve {n} -a {name}");
            assert_eq!(nqueens(&arguments).code, code, "{arguments}");
            assert_eq!(records(&arguments)[0]["status"], status, "{arguments}");
        }
    }
}

#[test]
fn a_hopeless_search_ends_at_its_time_limit() {
    assert_eq!(nqueens("solve 100000 -a backtrack --time-limit 20ms --no-board").code, 3);
}

#[test]
fn a_parameter_without_effect_gets_a_warning() {
    let warning = "warning: pressure has no effect without selection rank\n";
    assert_eq!(nqueens("solve -a evolution --pressure 1.5").stderr, warning);
    assert_eq!(nqueens("solve -a evolution --pressure 1.5 --selection rank").stderr, "");
    for (selections, expected) in [("['best-of', 'sus']", warning), ("['best-of', 'rank']", "")] {
        let plan = format!(
            "[[algorithms]]\nname = 'evolution'\nruns = 1\nsizes = [8]\npressure = 1.5\nselection = {selections}"
        );
        assert_eq!(run(&mut command("experiment - --dry-run"), &plan).stderr, expected);
    }
}
