"""The benchmark's verdicts, and our formulas in a real SAT solver."""

import csv
import json
import subprocess
from pathlib import Path

import pytest
from pysat.formula import CNF
from pysat.solvers import Cadical195

INSTANCES = Path(__file__).parents[3] / "shared" / "data" / "instances"


def output(program, *arguments, stdin=None):
    command = [program, *map(str, arguments)]
    return subprocess.run(command, input=stdin, capture_output=True, text=True, check=False).stdout


@pytest.mark.skipif(not INSTANCES.is_dir(), reason="the instances are not beside the checkout")
def test_every_verdict(program):
    with (INSTANCES / "verdicts.tsv").open() as table:
        rows = list(csv.DictReader(table, delimiter="\t"))
    assert len(rows) == 135
    for row in rows:
        flags = ["--diagonals", row["diagonals"]] if row["diagonals"] else []
        record = output(
            program, "solve", "--problem", INSTANCES / row["file"], *flags, "--format=json"
        )
        assert json.loads(record)["status"] == row["status"], record


@pytest.mark.parametrize("kind,n,m", [("queens", 14, 6), ("blocked", 11, 60), ("diagonals", 10, 8)])
def test_a_formula_has_a_model_for_each_solution(program, kind, n, m):
    counts = set()
    for seed in range(30):
        problem = output(program, "generate", kind, n, m, "--seed", seed)
        formula = output(program, "export", "--problem", "-", stdin=problem)
        notes = [line.split()[2:] for line in formula.splitlines() if line.startswith("c square")]
        squares = {int(variable): (int(row), column) for variable, row, column in notes}
        with Cadical195(bootstrap_with=CNF(from_string=formula)) as solver:
            boards = [
                sorted(squares[it] for it in model if it in squares)
                for model in solver.enum_models()
            ]
        lists = sorted(" ".join(column for _, column in board) for board in boards)
        assert lists == sorted(
            output(program, "list", "--problem", "-", stdin=problem).splitlines()
        )
        counts.add(len(lists))
    assert 0 in counts and len(counts) > 2


def test_fixed_queens_that_attack_make_a_formula_without_a_model(program):
    formula = output(program, "export", 8, "--queen", "a1", "--queen", "c3")
    assert not Cadical195(bootstrap_with=CNF(from_string=formula)).solve()
