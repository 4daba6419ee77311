"""Pictures and booklets on every grid, as other programs draw them."""

import itertools
import math
import re
import subprocess

import numpy
import pytest
from PIL import Image

RING_LENGTHS = [1, 6, 12, 24, 24]


def sides_of(grid, row, col):
    """Each side of a cell as its middle, in the picture's own proportions."""
    if grid == "polar":
        if row == 0:
            return [on_ring(1, (place + 0.5) / 6) for place in range(6)]
        length = RING_LENGTHS[row]
        halves = [0.25, 0.75] if row + 1 < len(RING_LENGTHS) and RING_LENGTHS[row + 1] > length else [0.5]
        spots = [(row, 0.5), (row + 0.5, 0), (row + 0.5, 1), *((row + 1, half) for half in halves)]
        return [on_ring(radius, (col + part) / length) for radius, part in spots]
    corners = corners_of(grid, row, col)
    return [((a[0] + b[0]) / 2, (a[1] + b[1]) / 2) for a, b in zip(corners, corners[1:] + corners[:1], strict=True)]


def on_ring(radius, turns):
    return radius * math.sin(math.tau * turns), -radius * math.cos(math.tau * turns)


def corners_of(grid, row, col):
    if grid == "hex":
        x, y = 2 * col + row % 2, 3 * row
        return [(x, y - 2), (x + 1, y - 1), (x + 1, y + 1), (x, y + 2), (x - 1, y + 1), (x - 1, y - 1)]
    if grid == "triangle":
        tip, base = (row, row + 1) if (row + col) % 2 == 0 else (row + 1, row)
        return [(col, tip), (col + 1, base), (col - 1, base)]
    return [(col, row), (col + 1, row), (col + 1, row + 1), (col, row + 1)]


def rasterized(file):
    png = file.with_name("drawn.png")
    if file.suffix == ".svg":
        subprocess.run(["rsvg-convert", "--output", png, file], check=True)
    if file.suffix == ".pdf":
        subprocess.run(["qpdf", "--check", file], check=True)
        drawn = subprocess.run(
            ["pdftoppm", "-r", "200", "-singlefile", "-png", file, png.with_suffix("")], capture_output=True
        )
        assert (drawn.returncode, drawn.stderr) == (0, b"")
    with Image.open(png if png.exists() else file) as image:
        return numpy.asarray(image.convert("RGB")).astype(int)


@pytest.mark.parametrize("extension", ["svg", "png", "pdf"])
@pytest.mark.parametrize(
    "maze",
    [
        "prim-7x9-1",
        "prim-11x11-1_shape-ring",
        "wilson-7x9-1_grid-hex_braid-50",
        "prim-11x11-2_grid-hex_shape-heart",
        "kruskal-6x11-1_grid-triangle",
        "prim-9x17-1_grid-triangle_shape-diamond",
        "backtracker-5x24-1_grid-polar",
    ],
)
def test_a_pictures_walls_agree_with_the_edges(maze, extension, service, tmp_path):
    described = service.json(f"/mazes/{maze}")
    grid = described.get("grid", "square")
    passages = [tuple(map(tuple, edge)) for edge in service.json(f"/mazes/{maze}?format=edges")]
    cells = set(itertools.chain(*passages))
    sides = {cell: {(round(x, 5), round(y, 5)) for x, y in sides_of(grid, *cell)} for cell in cells}
    openings = set().union(*(sides[one] & sides[other] for one, other in passages))
    assert len(openings) == len(passages)

    file = tmp_path / f"maze.{extension}"
    options = "scale=60&wall_size=3&wall_color=blue&background=yellow&markers=false&doors=true"
    file.write_bytes(service.fetch(f"/mazes/{maze}?format={extension}&{options}"))
    pixels = rasterized(file)
    rows, cols = numpy.nonzero((pixels[..., 0] > 200) & (pixels[..., 2] < 60))
    corners = (
        [(-5, -5), (5, 5)] if grid == "polar" else [corner for cell in cells for corner in corners_of(grid, *cell)]
    )
    (left, top), (right, bottom) = numpy.min(corners, axis=0), numpy.max(corners, axis=0)

    def has_wall(x, y):
        row = round(numpy.interp(y, [top, bottom], [rows.min(), rows.max()]))
        col = round(numpy.interp(x, [left, right], [cols.min(), cols.max()]))
        return (pixels[max(row - 3, 0) : row + 4, max(col - 3, 0) : col + 4, 0] < 128).any()

    assert not any(has_wall(*side) for side in openings)
    doors = [side for side in set().union(*sides.values()) - openings if not has_wall(*side)]
    ends = [sides[tuple(described[end])] for end in ["start", "exit"]]
    assert len(doors) <= 2 and all(door in ends[0] | ends[1] for door in doors)
    # In a PDF an arrow stands in each door.
    assert extension == "pdf" or len(doors) == (1 if grid == "polar" else 2)


def test_a_booklet_has_its_title_numbers_ids_and_answers_in_rising_difficulty(service, tmp_path):
    recipe = {"size": 12, "seed": 1, "grid": "hex", "count": 7}
    options = {"format": "pdf", "per_page": 4, "paper": "letter", "title": "Zoë's (big) mazes – €1", "solutions": True}
    (tmp_path / "booklet.pdf").write_bytes(service.fetch("/mazes/batch", recipe | options))
    assert rasterized(tmp_path / "booklet.pdf").shape == (2200, 1700, 3)

    pages = subprocess.check_output(["pdftotext", "-raw", tmp_path / "booklet.pdf", "-"], text=True).split("\f")[:-1]
    assert [page.split()[-1] for page in pages] == ["1", "2", "3", "4"]
    assert all(options["title"] in page for page in pages)
    assert [": answers" in page for page in pages] == [False, False, True, True]
    ids = re.findall(r"backtracker-\S+", "".join(pages))
    assert ids[:7] == ids[7:] and sorted(ids[:7]) == [f"backtracker-12x12-{seed}_grid-hex" for seed in range(1, 8)]
    decisions = [service.json(f"/mazes/{maze}/stats")["decisions"] for maze in ids[:7]]
    assert decisions == sorted(decisions)

    def has_path(page):
        subprocess.run(["pdftoppm", "-f", page, "-singlefile", "-png", "booklet.pdf", "page"], cwd=tmp_path, check=True)
        with Image.open(tmp_path / "page.png") as image:
            pixels = numpy.asarray(image.convert("RGB")).astype(int)
        return bool((pixels[..., 0] - pixels[..., 1] > 100).any())

    assert [has_path(page) for page in "1234"] == [False, False, True, True]
