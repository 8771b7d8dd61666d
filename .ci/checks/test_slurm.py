"""Jobs on a real two-node Slurm, whose arrays hold at most four tasks."""

import json
import os
import subprocess
import tempfile
import time
from pathlib import Path

import pytest

SCRIPT = Path(__file__).parents[1] / "slurm-cluster"
AS_ROOT = [] if os.geteuid() == 0 else ["sudo"]
PLAN = "runs = 50\nsizes = [8, 20]\n[[algorithms]]\nname = 'descent'\nrestarts = [0, 9]\n"


@pytest.fixture(scope="module")
def cluster():
    """Runs a command on the cluster, and returns what it prints."""
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:

        def control(action, *command):
            arguments = [*AS_ROOT, SCRIPT, action, folder, *map(str, command)]
            return subprocess.run(arguments, check=True, stdout=subprocess.PIPE, text=True).stdout

        try:
            control("start")
            yield lambda *command: control("run", *command)
        finally:
            control("stop")


def wait_until(condition):
    deadline = time.monotonic() + 600
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.05)


def worker_of(cluster, folder, shard):
    """The process that works on a shard in this folder, once it has opened its checkpoint."""
    wait_until((folder / "checkpoints" / str(shard)).exists)
    candidates = cluster("pgrep", "--full", f"checkpoints/{shard} [-]-shard").split()
    return next(
        pid for pid in candidates if cluster("readlink", f"/proc/{pid}/cwd") == f"{folder}\n"
    )


def test_a_count_survives_a_killed_task_and_a_time_limit(cluster, program, tmp_path):
    folder = tmp_path / "100%j of 'q' $HOME \\ é"

    def submit():
        arguments = ["count", 20, "--shards", 5, "--output", folder, "--submit", "--format", "json"]
        return json.loads(cluster(program, "slurm", *arguments))

    assert submit()["missing"] == 5
    cluster("kill", "-KILL", worker_of(cluster, folder, 1))
    # Before a time limit, Slurm sends the task's script this signal.
    script = cluster("ps", "-o", "ppid=", worker_of(cluster, folder, 3))
    cluster("kill", "-USR1", script.strip())
    wait_until(lambda: "Interrupted" in (folder / "logs" / "3").read_text())

    wait_until(lambda: not cluster("squeue", "-h"))
    assert "1 of 5 shards missing: 1;" in (folder / "logs" / "merge").read_text()
    assert not (folder / "total.txt").exists()

    again = submit()
    assert (again["finished"], again["missing"], again["submitted"]) == (4, 1, True)
    assert not submit()["submitted"]
    wait_until(lambda: not cluster("squeue", "-h"))
    assert (folder / "total.txt").read_text() == "39029188884\n"
    assert submit()["merged"]


def test_the_printed_commands_run_an_experiment(cluster, program, experiment, tmp_path):
    plan, folder = tmp_path / "plan.toml", tmp_path / "a study"
    plan.write_text(PLAN)
    script = cluster(program, "slurm", "experiment", plan, "--shards", 6, "--output", folder)
    cluster("bash", "-c", script)
    wait_until(lambda: not cluster("squeue", "-h"))
    summary = (folder / "results" / "summary.csv").read_text()
    assert summary == (experiment(PLAN) / "summary.csv").read_text()
