"""Other people's readers open what the service writes."""

import importlib
import io
import os
import subprocess
import sys
from pathlib import Path

import junitparser
import numpy
import pytiled_parser

from conftest import ROOT, serving

TOOLS = Path(sys.executable).parent


def test_numpy_loads_a_batch(service):
    batch = service.fetch("/mazes/batch", {"rows": 7, "cols": 9, "seed": 5, "count": 5000, "format": "npy"})
    array = numpy.load(io.BytesIO(batch))
    assert array.shape == (5000, 7, 9) and array.dtype == numpy.uint8
    assert array[4321].tolist() == service.json("/mazes/backtracker-7x9-4326")["cells"]


def test_a_tiled_reader_opens_the_map(service, tmp_path):
    maze = "/mazes/prim-4x6-1?from=3,5&format="
    (tmp_path / "maze.json").write_bytes(service.fetch(maze + "tiled"))
    tiled = pytiled_parser.parse_map(tmp_path / "maze.json")
    kinds = {number + 1: tile.class_ for number, tile in tiled.tilesets[1].tiles.items()}
    drawn = [
        "".join({"floor": " ", "wall": "#", "path": "*"}[kinds[tile]] for tile in row) for row in tiled.layers[0].data
    ]
    assert drawn == service.fetch(maze + "blocks").decode().splitlines()
    assert {point.name: tuple(point.coordinates) for point in tiled.layers[1].tiled_objects} == {
        "start": (184, 120),
        "exit": (24, 24),
    }


def test_a_junit_reader_sees_one_test_per_check(service):
    (suite,) = junitparser.JUnitXml.fromstring(service.fetch("/check?format=junit", b"[[35,9],[6,12]]"))
    assert [case.name for case in suite if not case.is_passed] == ["no_loops", "no_open_areas"] and suite.tests == 6


def test_a_generated_client_creates_fetches_solves_and_checks(service, tmp_path, monkeypatch):
    command = [
        TOOLS / "openapi-python-client",
        "generate",
        "--meta",
        "none",
        "--path",
        ROOT / "openapi.yaml",
        "--output-path",
        tmp_path / "generated",
    ]
    subprocess.run(command, check=True, env={**os.environ, "PATH": f"{TOOLS}:{os.environ['PATH']}"})
    monkeypatch.syspath_prepend(tmp_path)
    models = importlib.import_module("generated.models")
    client = importlib.import_module("generated").Client(service.url, httpx_args={"trust_env": False})

    def call(operation, *arguments, tag="stored", **options):
        return importlib.import_module(f"generated.api.{tag}.{operation}").sync(*arguments, client=client, **options)

    created = call(
        "create_maze", body=models.RecipeRequest(rows=3, cols=4, seed=42, algorithm=models.Algorithm.BACKTRACKER)
    )
    assert created.id == "backtracker-3x4-42"
    assert call("get_maze", created.id).cells == [[35, 9, 3, 9], [10, 6, 12, 10], [14, 7, 5, 12]]
    assert call("get_path", created.id, from_="1,1").moves == "NW"
    assert call("get_check", created.id).checks.no_loops is True
    assert call("get_path", created.id, from_="9,9").code == "invalid_value"
    printed = importlib.import_module("generated.types").File(io.BytesIO(b"35 9\n6 12"))
    assert call("check_maze", tag="submitted", body=printed).counts.loops == 1


def test_schemathesis_finds_nothing(tmp_path):
    # Low limits keep the random recipes quick.
    with serving(env={"MAZED_MAX_CELLS": "2500", "MAZED_MAX_BATCH": "100"}) as service:
        config = ["--config-file", ROOT / "tests/outside/schemathesis.toml"]
        command = [
            TOOLS / "schemathesis",
            *config,
            "run",
            ROOT / "openapi.yaml",
            "--url",
            service.url,
            "--checks",
            "all",
        ]
        assert subprocess.run(command, cwd=tmp_path, env={**os.environ, "no_proxy": "*"}).returncode == 0
