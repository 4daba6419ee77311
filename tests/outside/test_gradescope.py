"""The scripts that instructors copy, run in Gradescope's folder layout on Java submissions."""

import json
import os
import shutil
import subprocess

import pytest

from conftest import BINARY, ROOT

PROGRAM = """
import java.util.*;

public class Maze1 {
    static int size = 30;
    static int[][] cells = new int[size][size];

    static void carve(int row, int col) {
        List<Integer> sides = new ArrayList<>(List.of(0, 1, 2, 3));
        SHUFFLE
        for (int side : sides) {
            int r = row + new int[] {-1, 0, 1, 0}[side], c = col + new int[] {0, -1, 0, 1}[side];
            if (r >= 0 && c >= 0 && r < size && c < size && cells[r][c] == 15) {
                cells[row][col] -= 1 << side;
                cells[r][c] -= 1 << (side ^ 2);
                carve(r, c);
            }
        }
    }

    public static void main(String[] arguments) {
        for (int[] row : cells) Arrays.fill(row, 15);
        carve(3, 4);
        System.out.println("All cells reachable: true");
        for (int[] row : cells) System.out.println(Arrays.toString(row));
    }
}
"""


def run_autograder(root, source, edit=lambda script: script):
    for folder in ["source", "submission", "results"]:
        (root / folder).mkdir()
    # As unzipped: with no right to run anything.
    shutil.copyfile(BINARY, root / "source/mazed")
    shutil.copyfile(ROOT / "docs/gradescope/setup.sh", root / "source/setup.sh")
    (root / "run_autograder").write_text(edit((ROOT / "docs/gradescope/run_autograder").read_text()))
    (root / "submission/Maze1.java").write_text(source)
    env = {**os.environ, "AUTOGRADER": str(root)}
    subprocess.run(["bash", "source/setup.sh"], cwd=root, env=env, check=True)
    return subprocess.run(["bash", "run_autograder"], cwd=root, env=env).returncode


@pytest.mark.parametrize(
    ("line", "score", "failed"),
    [
        ("Collections.shuffle(sides, new Random(31 * row + col * col));", 100, []),
        ("", 50, ["Neighbours chosen at random"]),
        ("this does not compile", 0, ["Submission can be read"]),
        ('while (row > 0) System.out.println("again and again");', 0, ["Submission can be read"]),
    ],
)
def test_a_submission_gets_its_score(line, score, failed, tmp_path):
    assert run_autograder(tmp_path, PROGRAM.replace("SHUFFLE", line)) == 0
    results = json.loads((tmp_path / "results/results.json").read_text())
    assert results["score"] == score == pytest.approx(sum(test["score"] for test in results["tests"]))
    assert [test["name"] for test in results["tests"] if test["status"] == "failed"] == failed


def test_the_instructors_mistake_gives_no_score(tmp_path):
    assert run_autograder(tmp_path, PROGRAM, lambda script: script.replace("--points 100", "--points -1")) != 0
    assert not (tmp_path / "results/results.json").exists()
