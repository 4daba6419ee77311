"""Other people's readers open what the service writes."""

import io
import os
import subprocess
import sys
from pathlib import Path

import junitparser
import numpy
import pytiled_parser
from PIL import Image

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


def pixels_of(picture):
    with Image.open(picture) as image:
        return numpy.asarray(Image.alpha_composite(Image.new("RGBA", image.size, "white"), image.convert("RGBA")))


def test_tiled_shows_the_walls_and_the_path(service, tmp_path):
    maze = "/mazes/prim-5x7-1_braid-100?solution=true&doors=true&format="
    (tmp_path / "maze.tmj").write_bytes(service.fetch(maze + "tiled"))
    env = {**os.environ, "QT_QPA_PLATFORM": "offscreen"}
    subprocess.run(
        ["tmxrasterizer", "--hide-layer", "markers", "maze.tmj", "maze.png"], cwd=tmp_path, env=env, check=True
    )

    def kind(red, green, _blue, _alpha):
        return " " if green > 240 else "*" if red > green + 15 else "#"

    middles = pixels_of(tmp_path / "maze.png")[8::16, 8::16].astype(int)
    shown = ["".join(kind(*pixel) for pixel in row) for row in middles]
    assert shown == service.fetch(maze + "blocks").decode().splitlines()


def test_imagemagick_adds_no_frame_to_the_svg(service, tmp_path):
    for extension in ["svg", "png"]:
        (tmp_path / f"maze.{extension}").write_bytes(
            service.fetch(f"/mazes/prim-5x7-1?wall_color=white&markers=false&format={extension}")
        )
    subprocess.run(["convert", f"MSVG:{tmp_path}/maze.svg", "drawn.png"], cwd=tmp_path, check=True)
    assert numpy.array_equal(pixels_of(tmp_path / "drawn.png"), pixels_of(tmp_path / "maze.png"))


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
