//! Every command that writes, where writing is hard.

use std::fs::{self, Permissions};
use std::os::unix::fs::{MetadataExt, PermissionsExt};
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::{Command, Stdio};

use tempfile::{TempDir, tempdir};

use crate::{Ran, command, limited, nqueens_in, run};

/// These write to stdout, or to `--output`.
const PRINTERS: &[&str] = &[
    "solve",
    "solve --runs 3",
    "count 8",
    "count 8 --shard 1/2",
    "count 8 --forecast --samples 5",
    "merge shard.json",
    "list 8",
    "check 2413",
    "check '2413 3142'",
    "draw 2413",
    "convert 2413 --to fen",
    "generate queens 8 2",
    "export 8",
    "climb --seed 1",
    "irace 1 1 1 8",
    "algorithms",
    "completions bash",
    "man",
];

/// The others, each with the end of the name that it writes to.
const SAVERS: &[(&str, &str)] = &[
    ("solve --output", ".npy"),
    ("solve --trace", ".csv"),
    ("solve --replay", ".html"),
    ("draw 2413 --output", ".svg"),
    ("list 8 --output", ".svg"),
    ("count 8 --checkpoint", ".json"),
    ("experiment plan.toml --output", ""),
    ("merge part --output", ""),
    ("slurm count 8 --output", ""),
];

/// Each writer's arguments and path, for paths in `folder`.
fn writers(folder: &str) -> impl Iterator<Item = (String, String)> {
    let printers = PRINTERS.iter().map(|it| (format!("{it} --output"), ".txt"));
    let all = printers.chain(SAVERS.iter().map(|&(it, ending)| (it.to_owned(), ending)));
    all.enumerate().map(move |(index, (arguments, ending))| {
        let path = format!("{folder}/{index} é ♛{ending}");
        (format!("{arguments} '{path}'"), path)
    })
}

/// A folder with what the writers read, and an empty folder `out`.
fn scratch() -> TempDir {
    let scratch = tempdir().unwrap();
    fs::write(scratch.path().join("plan.toml"), include_str!("sweep.toml")).unwrap();
    fs::create_dir(scratch.path().join("out")).unwrap();
    for arguments in ["count 8 --shard 1/1 -o shard.json", "experiment plan.toml -o part"] {
        assert_eq!(nqueens_in(&scratch, arguments).code, 0);
    }
    scratch
}

#[track_caller]
fn assert_fails(ran: &Ran, arguments: &str, parts: [&str; 2]) {
    let is_clear =
        ran.stderr.lines().count() == 1 && parts.iter().all(|it| ran.stderr.contains(it));
    assert!(ran.code == 2 && is_clear, "{arguments}: exit {}: {}", ran.code, ran.stderr);
}

#[test]
fn paths_may_have_spaces_and_any_letters() {
    let scratch = scratch();
    fs::create_dir(scratch.path().join("Größe 八")).unwrap();
    for (arguments, path) in writers("Größe 八") {
        // With an empty `PATH`, so that no real cluster is asked.
        let ran = run(command(&arguments).current_dir(&scratch).env("PATH", ""), "");
        let written = fs::metadata(scratch.path().join(path)).unwrap();
        assert!(ran.code == 0 && written.len() > 0, "{arguments}: {}", ran.stderr);
    }
}

#[test]
fn a_full_disk_is_named_and_the_old_file_stays() {
    let scratch = scratch();
    for (arguments, path) in writers("out") {
        let is_replaced =
            [".txt", ".npy", ".csv", ".html", ".svg"].iter().any(|it| path.ends_with(it));
        let old = is_replaced.then(|| scratch.path().join(&path));
        old.iter().for_each(|old| fs::write(old, "precious").unwrap());
        let ran = run(limited("-f 0", &arguments).current_dir(&scratch), "");
        assert_fails(&ran, &arguments, [&path, "make room"]);
        old.iter().for_each(|old| assert_eq!(fs::read_to_string(old).unwrap(), "precious"));
    }
}

#[test]
fn a_read_only_folder_is_named() {
    const NOBODY: u32 = 65_534;
    let scratch = scratch();
    let set_mode = |path: &Path, mode| fs::set_permissions(path, Permissions::from_mode(mode));
    // Root writes anywhere, so another user runs a copy of the program.
    let is_root = fs::metadata(&scratch).unwrap().uid() == 0;
    let mut copy = Command::new("cp");
    assert!(
        copy.arg(env!("CARGO_BIN_EXE_nqueens")).arg(scratch.path()).status().unwrap().success()
    );
    set_mode(scratch.path(), 0o755).unwrap();
    set_mode(&scratch.path().join("out"), 0o555).unwrap();
    for (arguments, path) in writers("out") {
        let mut command = Command::new(scratch.path().join("nqueens"));
        command.args(shlex::split(&arguments).unwrap()).current_dir(&scratch);
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        if is_root {
            command.uid(NOBODY);
        }
        assert_fails(&run(&mut command, ""), &arguments, [&path, "change its permissions"]);
    }
}

#[test]
fn a_full_stdout_is_an_error_and_a_closed_one_is_not() {
    let scratch = scratch();
    for &arguments in PRINTERS.iter().chain(&["experiment plan.toml -o part", "--help"]) {
        let full = fs::File::options().write(true).open("/dev/full").unwrap();
        let ran = run(command(arguments).current_dir(&scratch).stdout(full), "");
        assert_fails(&ran, arguments, ["error", "make room"]);

        let (_, closed) = std::io::pipe().unwrap();
        let ran = run(command(arguments).current_dir(&scratch).stdout(closed), "");
        assert!(ran.code == 0 && !ran.stderr.contains("error"), "{arguments}: {}", ran.stderr);
    }
}
