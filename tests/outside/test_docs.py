"""The examples in the docs run as they are written, and print what the docs say."""

import json
import os
import re
import subprocess
import sys

import networkx
import numpy
import pytest

from conftest import BINARY, ROOT


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", (ROOT / page).read_text(), re.S | re.M)


PAGES = ["README.md", *sorted(f"docs/{page.name}" for page in ROOT.glob("docs/*.md"))]


@pytest.mark.parametrize("page", [page for page in PAGES if blocks(page, "console")])
def test_the_examples_print_what_they_show(page, service, tmp_path):
    env = {**os.environ, "PATH": f"{BINARY.parent}:{os.environ['PATH']}", "no_proxy": "*"}
    steps = [step for block in blocks(page, "console") for step in re.split(r"^\$ ", block, flags=re.M)[1:]]
    assert steps
    for step in steps:
        command, shown = re.match(r"(.*\n(?:> .*\n)*)((?s:.*))", step).groups()
        command = command.replace("\n> ", "\n").replace("localhost:8080", service.url)
        ran = subprocess.run(["bash", "-c", command], cwd=tmp_path, env=env, capture_output=True, text=True)
        assert (ran.stdout, ran.stderr) == (shown, ""), command
        assert page != "docs/grading.md" or not re.search(r"\b(jq|for|while|xargs)\b", command)


@pytest.mark.parametrize(
    ("language", "name", "runner"), [("python", "maze.py", sys.executable), ("java", "Maze.java", "java")]
)
def test_the_seed_programs_reproduce_the_services_mazes(language, name, runner, service, tmp_path):
    (tmp_path / name).write_text(blocks("docs/generation.md", language)[0])
    for rows, cols, seed in [(3, 4, 42), (1, 1, 0), (7, 1, 5), (2, 2, 2**64 - 1), (60, 90, 9007199254740993)]:
        printed = subprocess.check_output([runner, tmp_path / name, str(rows), str(cols), str(seed)])
        assert json.loads(printed) == service.json(f"/mazes/backtracker-{rows}x{cols}-{seed}")["cells"]


def test_the_python_program_has_sound_types(tmp_path):
    (tmp_path / "maze.py").write_text(blocks("docs/generation.md", "python")[0])
    assert subprocess.run([sys.executable, "-m", "mypy", "--strict", "maze.py"], cwd=tmp_path).returncode == 0


def test_networkx_loads_the_edges_in_the_line_shown_and_agrees(service):
    maze = "/mazes/wilson-12x17-3"
    names = {"networkx": networkx, "edges": service.json(f"{maze}?format=edges&from=5,5")}
    exec(blocks("docs/api.md", "python")[0], names)
    graph = names["graph"]
    assert networkx.is_tree(graph) and len(graph) == 12 * 17
    assert [list(cell) for cell in networkx.shortest_path(graph, (11, 16), (0, 0))] == service.json(f"{maze}/path")[
        "path"
    ]
    assert networkx.diameter(graph) == service.json(f"{maze}/stats")["longest_path"]["length"]
    assert sum(len(edge) == 3 for edge in names["edges"]) == networkx.shortest_path_length(graph, (5, 5), (0, 0))


def test_the_training_and_test_sets_load_and_share_no_maze(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for command in blocks("docs/programs.md", "console")[0].splitlines():
        subprocess.run([BINARY, *command.split()[2:]], check=True)
    names = {"numpy": numpy}
    exec(blocks("docs/programs.md", "python")[0], names)
    assert names["walls"].shape == (8000, 5, 5)
    assert names["is_start"].sum() == names["is_start"][:, 4, 4].sum() == names["is_exit"][:, 0, 0].sum() == 8000
    train, test = ({maze.tobytes() for maze in numpy.load(file) & 15} for file in ["train.npy", "test.npy"])
    assert (len(train), len(test), len(train & test)) == (8000, 1000, 0)

    for walls, on_path in zip(names["walls"][:50], names["on_path"][:50], strict=True):
        graph = networkx.grid_2d_graph(5, 5)
        graph.remove_edges_from([(a, b) for a, b in graph.edges if walls[a] & (4 if b[0] > a[0] else 8)])
        assert set(networkx.shortest_path(graph, (4, 4), (0, 0))) == set(map(tuple, numpy.argwhere(on_path)))


def test_the_gallery_is_what_its_commands_make(tmp_path):
    env = {**os.environ, "PATH": f"{BINARY.parent}:{os.environ['PATH']}"}
    [commands] = [block for block in blocks("docs/shapes.md", "sh") if "gallery" in block]
    subprocess.run(["bash", "-ec", commands], cwd=tmp_path, env=env, check=True)
    made, kept = ({file.name: file.read_bytes() for file in root.glob("docs/gallery/*")} for root in [tmp_path, ROOT])
    assert made == kept and len(made) == 4


def test_every_link_between_the_pages_leads_somewhere():
    for page in [ROOT / "README.md", *ROOT.glob("docs/*.md")]:
        for path, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text()):
            target = page.parent / path if path else page
            assert target.exists(), (page, path)
            if anchor:
                headings = re.findall(r"^#+ (.*)", target.read_text(), re.M)
                anchors = [re.sub(r"[^\w -]", "", title).lower().replace(" ", "-") for title in headings]
                assert anchor in anchors, (page, anchor)
