"""Our .npy files against NumPy's own."""

import json
import subprocess

import numpy as np
import pytest


def test_numpy_loads_a_solution(program, tmp_path):
    subprocess.run([program, "solve", "1000", "--output", tmp_path / "board.npy"], check=True)
    board, rows = np.load(tmp_path / "board.npy").astype(int), np.arange(1000)
    assert sorted(board) == list(rows + 1)
    assert len(set(board + rows)) == len(set(board - rows)) == 1000


def check(program, folder, array):
    np.save(folder / "board.npy", array)
    command = [program, "check", folder / "board.npy", "--format", "json"]
    return subprocess.run(command, capture_output=True, text=True, check=False)


@pytest.mark.parametrize("dtype", ["i1", "u1", "<i2", ">u4", ">i8", "<u8"])
@pytest.mark.parametrize("base", [0, 1])
def test_we_read_every_integer_type(program, tmp_path, dtype, base):
    ran = check(program, tmp_path, (np.array([1, 3, 0, 2]) + base).astype(dtype))
    assert json.loads(ran.stdout)["squares"] == [[1, 2], [2, 4], [3, 1], [4, 3]]


@pytest.mark.parametrize(
    "array", [np.eye(4, dtype=int), np.ones(4), np.array([1, -1]), np.array(1)]
)
def test_other_arrays_are_refused(program, tmp_path, array):
    assert check(program, tmp_path, array).returncode == 2
