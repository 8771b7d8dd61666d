use std::collections::BTreeMap;
use std::fs;
use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::time::Duration;

use tempfile::{TempDir, tempdir};

use crate::{assert_transcript, command, nqueens, records};

const SWEEP: &str = "tests/cli/sweep.toml";

fn arguments(plan: impl AsRef<Path>, folder: impl AsRef<Path>) -> String {
    format!("experiment '{}' --output '{}'", plan.as_ref().display(), folder.as_ref().display())
}

/// The rows of `runs.csv` without their times.
fn runs(folder: impl AsRef<Path>) -> Vec<BTreeMap<String, String>> {
    let mut reader = csv::Reader::from_path(folder.as_ref().join("runs.csv")).unwrap();
    let mut rows: Vec<BTreeMap<String, String>> =
        reader.deserialize().map(Result::unwrap).collect();
    rows.iter_mut().for_each(|row| drop(row.remove("seconds").unwrap()));
    rows
}

/// A plan that takes a moment, beside a folder `fresh` with its results.
fn long_plan() -> (TempDir, PathBuf) {
    let scratch = tempdir().unwrap();
    let plan = scratch.path().join("plan.toml");
    fs::write(&plan, "runs = 3000\nsizes = [8, 100]\n[[algorithms]]\nname = 'annealing'").unwrap();
    assert_eq!(nqueens(&arguments(&plan, scratch.path().join("fresh"))).code, 0);
    (scratch, plan)
}

#[test]
fn dry_runs_and_refusals() {
    let endings = [" --dry-run", " --dry-run --format json", ""];
    let commands = endings.map(|ending| format!("experiment {SWEEP}{ending}"));
    assert_transcript(
        "experiment",
        commands.into_iter().chain(["experiment Cargo.toml --dry-run".to_owned()]),
    );
}

#[test]
fn every_run_replays_from_its_row() {
    let folder = tempdir().unwrap();
    assert_eq!(nqueens(&arguments(SWEEP, &folder)).code, 0);
    let rows = runs(&folder);
    assert_eq!((rows.len(), &*rows[29]["label"]), (30, r#"'=1+1, "quoted""#));
    for row in rows {
        let given = ["algorithm", "seed", "crossover", "restarts", "max-evaluations"].into_iter();
        let flags: String = given
            .filter(|&name| !row[name].is_empty())
            .map(|name| format!(" --{name} {}", row[name]))
            .collect();
        let record = &records(&format!("solve {}{flags}", row["n"]))[0];
        for name in ["status", "penalty", "iterations", "improvements", "evaluations"] {
            assert_eq!(record[name].to_string().trim_matches('"'), row[name], "{row:?}");
        }
    }
}

#[test]
fn results_are_the_same_for_any_thread_count() {
    let folders = [1, 3].map(|threads| {
        let folder = tempdir().unwrap();
        assert_eq!(
            nqueens(&format!("{} --threads {threads} --ioh", arguments(SWEEP, &folder))).code,
            0
        );
        folder
    });
    assert_eq!(runs(&folders[0]), runs(&folders[1]));
    for name in [
        "summary.csv",
        "comparisons.csv",
        "tables/summary.tex",
        "plots/convergence-8.svg",
        "plots/cost.svg",
    ] {
        let [one, three] =
            folders.each_ref().map(|folder| fs::read_to_string(folder.path().join(name)).unwrap());
        assert_eq!(one, three, "{name}");
    }
}

#[test]
fn killed_again_and_again_it_ends_with_the_same_runs() {
    let (scratch, plan) = long_plan();
    let killed = scratch.path().join("killed");
    let start = || command(&format!("{} --threads 2 -v", arguments(&plan, &killed))).spawn();
    let saved_runs = || {
        let journal = fs::read(killed.join("journal.log")).unwrap_or_default();
        journal.iter().filter(|&&byte| byte == b'\n').count()
    };

    let mut killed_midway = 0;
    for reports_before_the_kill in [0, 1, 4, 2, 7, 3] {
        let before = saved_runs();
        let mut child = start().unwrap();
        let log = BufReader::new(child.stderr.as_mut().unwrap()).lines().map(Result::unwrap);
        log.filter(|line| line.contains("running")).take(reports_before_the_kill).for_each(drop);
        child.kill().unwrap();
        let was_killed = !child.wait().unwrap().success();
        let after = saved_runs();
        assert!(after >= before, "a kill lost {} saved runs", before - after);
        killed_midway += usize::from(was_killed && before < after && after < 6000);
    }
    // The first report comes before any run, so only four of the kills wait for new runs.
    assert!(killed_midway >= 3, "only {killed_midway} kills landed in the middle of the runs");

    // The last kill aims at the writing of the results.
    let mut child = start().unwrap();
    while saved_runs() < 6000 && child.try_wait().unwrap().is_none() {
        std::thread::sleep(Duration::from_millis(10));
    }
    child.kill().unwrap();
    child.wait().unwrap();

    assert_eq!(nqueens(&arguments(&plan, &killed)).code, 0);
    assert_eq!(runs(&killed), runs(scratch.path().join("fresh")));
    assert_eq!(fs::read_to_string(killed.join("journal.log")).unwrap().lines().count(), 6000);
}

#[cfg(target_os = "linux")]
#[test]
fn after_a_failed_write_it_resumes() {
    let (scratch, plan) = long_plan();
    let cramped = scratch.path().join("cramped");
    let ran = crate::run(&mut crate::limited("-f 100", &arguments(&plan, &cramped)), "");
    assert!(ran.code == 2 && ran.stderr.contains("journal.log"), "{}", ran.stderr);
    let result = &records(&arguments(&plan, &cramped))[0];
    assert!((1..6000).contains(&result["made_now"].as_u64().unwrap()));
    assert_eq!(runs(&cramped), runs(scratch.path().join("fresh")));
}

#[test]
fn merged_shards_give_the_results_of_one_run() {
    let scratch = tempdir().unwrap();
    let (path, shard) = (|name: &str| scratch.path().join(name), |i| format!("shards/{i}"));
    let merge = || {
        nqueens(&format!(
            "merge '{}' --output '{}'",
            path("shards").display(),
            path("merged").display()
        ))
    };
    assert_eq!(nqueens(&arguments(SWEEP, path("whole"))).code, 0);
    for i in [3, 1, 2] {
        assert!(i == 3 || merge().stderr.contains("shards missing"));
        assert_eq!(
            nqueens(&format!("{} --shard {i}/3", arguments(SWEEP, path(&shard(i))))).code,
            0
        );
    }
    assert!(nqueens(&arguments(SWEEP, path(&shard(1)))).stderr.contains("holds shard 1/3"));

    let journal = path(&shard(2)).join("journal.log");
    let sound = fs::read_to_string(&journal).unwrap();
    fs::write(&journal, sound.replacen(' ', "  ", 1)).unwrap();
    assert!(merge().stderr.contains("lacks 1 of its runs") && !path("merged").exists());
    fs::write(&journal, sound).unwrap();

    for _ in 0..2 {
        assert_eq!(merge().code, 0);
        assert_eq!(runs(path("merged")), runs(path("whole")));
    }
    assert_eq!(fs::read_to_string(path("merged/journal.log")).unwrap().lines().count(), 30);

    fs::write(
        path("other.toml"),
        fs::read_to_string(SWEEP).unwrap().replace("sizes = [", "sizes = [5, "),
    )
    .unwrap();
    assert_eq!(
        nqueens(&format!("{} --shard 3/3", arguments(path("other.toml"), path(&shard(3))))).code,
        0
    );
    assert!(merge().stderr.contains("is of another plan"));
}

#[test]
fn a_plan_takes_problem_files_from_its_own_folder() {
    let scratch = tempdir().unwrap();
    let path = |name: &str| scratch.path().join(name);
    fs::write(path("yes.param"), "n = 6\ninit = [[0,1]]").unwrap();
    fs::write(path("no.param"), "n = 6\ninit = [[0,0]]\ndiags = [[9,1]]").unwrap();
    let algorithms = "[[algorithms]]\nname = 'propagate'\n[[algorithms]]\nname = 'backtrack'";
    fs::write(
        path("plan.toml"),
        format!("runs = 3\nproblems = ['yes.param', 'no.param']\n{algorithms}"),
    )
    .unwrap();
    let shard = format!("{} --shard 1/1", arguments(path("plan.toml"), path("first")));
    assert!(nqueens(&shard).stdout.contains("At n = 6 (no.param), which has no solution"));
    let rows = runs(path("first"));
    assert_eq!(rows.len(), 12);
    assert!(rows.iter().all(|row| (row["problem"] == "yes.param") == (row["status"] == "solved")));
    assert!(rows.iter().all(|row| (row["problem"] == "no.param") == (row["diagonals"] == "1")));

    fs::write(path("no.param"), "n = 6\ninit = [[5,5]]").unwrap();
    assert!(nqueens(&shard).stderr.contains("which this plan does not have"));
    assert_eq!(crate::nqueens_in(&scratch, "merge first --output merged").code, 0);
    assert_eq!(runs(path("merged")), rows);
}

/// A folder as another program leaves it, with one run of its algorithm `own`.
#[test]
fn a_folder_with_another_programs_algorithm_is_reported_on_but_not_extended() {
    let (scratch, plan) =
        (tempdir().unwrap(), "runs = 1\nsizes = [8]\n[[algorithms]]\nname = 'own'\nnoise = '.5'");
    let path = |name: &str| scratch.path().join(name);
    let manifest = serde_json::json!({
        "format": 1, "seed": "0", "cells": ["8 -a own --noise 0.5"], "hosts": [], "plan": plan,
        "own_algorithms": [{
            "algorithm": "own",
            "written": { "noise": ".5" },
            "parameters": { "noise": "0.5" },
            "defaults": { "max-evaluations": "unlimited", "noise": "0" },
        }],
    });
    fs::create_dir(path("theirs")).unwrap();
    fs::write(path("theirs/experiment.json"), manifest.to_string()).unwrap();
    fs::write(path("theirs/journal.log"), "6cc532fb 0 0 solved 0 3 1 17 0 1000 BDQD\n").unwrap();

    assert_eq!(crate::nqueens_in(&scratch, "merge theirs --output merged").code, 0);
    let row = &runs(path("merged"))[0];
    assert_eq!([&row["label"], &row["evaluations"]], ["own noise=0.5", "17"]);
    let resume = |plan: &str| {
        crate::run(command("experiment - --output theirs").current_dir(&scratch), plan)
    };
    assert!(resume(plan).code == 0 && path("theirs/report.html").exists());
    let refused = resume(&plan.replace("runs = 1", "runs = 2"));
    assert_eq!(refused.code, 2);
    assert!(refused.stderr.contains("the folder needs the program that made it"));
}
