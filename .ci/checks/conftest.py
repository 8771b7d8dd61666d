"""Checks that need programs from outside Rust. `.ci/run` installs those and runs them."""

import os
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]


@pytest.fixture(scope="module")
def program():
    """The release build."""
    return Path(os.environ.get("CARGO_TARGET_DIR", ROOT / "target")) / "release" / "nqueens"


@pytest.fixture(scope="module")
def experiment(tmp_path_factory, program):
    """Runs a plan, and returns its folder."""

    def run(plan, *flags):
        folder = tmp_path_factory.mktemp("experiment")
        command = [program, "experiment", "-", "--output", folder, *flags]
        subprocess.run(command, input=plan.encode(), check=True, stdout=subprocess.DEVNULL)
        return folder

    return run
