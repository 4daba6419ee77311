"""Clients generated with default settings create, fetch, draw, solve, check and grade, with no casts."""

import importlib
import io
import os
import subprocess
import sys
from pathlib import Path

from conftest import ROOT

TOOLS = Path(sys.executable).parent
NODE_MODULES = Path(__file__).parent / "node_modules"

FETCH_CLIENT = """
import assert from "node:assert/strict";
import { Configuration, StoredApi, SubmittedApi } from "./generated";

async function main() {
  const configuration = new Configuration({ basePath: process.argv[2] });
  const stored = new StoredApi(configuration);
  const submitted = new SubmittedApi(configuration);
  const id: string = (await stored.createMaze({ recipeRequest: { rows: 3, cols: 4, seed: 42, start: [2, 3] } })).id;
  const cells: number[][] = (await stored.getMaze({ id })).cells ?? [];
  assert.deepEqual(cells[0], [35, 9, 3, 9]);
  assert.equal((await stored.drawMaze({ id, format: "png" })).type, "image/png");
  const drawing: string = await (await stored.drawMaze({ id, format: "ascii" })).text();
  const moves: string = (await stored.getPath({ id })).moves ?? "";
  const verdicts: boolean[] = [
    (await stored.getCheck({ id })).checks.noLoops,
    (await submitted.checkMaze({ body: drawing })).valid,
    (await stored.gradePath({ id, body: moves })).valid,
    (await submitted.gradeMazeAndPath({ gradeBody: { maze: cells, path: moves } })).valid,
  ];
  assert.deepEqual(verdicts, [true, true, true, true]);
}
main();
"""

TYPED_PATHS = """
import assert from "node:assert/strict";
import createClient from "openapi-fetch";
import type { paths } from "./generated";

async function main() {
  const client = createClient<paths>({ baseUrl: process.argv[2] });
  const asText = { bodySerializer: (body: string) => body, headers: { "content-type": "text/plain" } };
  const created = await client.POST("/mazes", { body: { rows: 3, cols: 4, seed: 42 } });
  assert.ok(created.data);
  const id: string = created.data.id;
  const params = { path: { id } };
  const maze = await client.GET("/mazes/{id}", { params });
  const picture = await client.GET("/mazes/{id}/render", {
    params: { ...params, query: { format: "png" } },
    parseAs: "blob",
  });
  const path = await client.GET("/mazes/{id}/path", { params });
  assert.ok(maze.data && picture.data && path.data);
  const cells: number[][] = maze.data.cells ?? [];
  assert.equal(picture.data.type, "image/png");
  const check = await client.POST("/check", { body: JSON.stringify(cells), ...asText });
  const grade = await client.POST("/mazes/{id}/grade", { params, body: path.data.moves ?? "", ...asText });
  assert.ok(check.data && grade.data);
  const verdicts: boolean[] = [check.data.valid, grade.data.valid];
  assert.deepEqual(verdicts, [true, true]);
}
main();
"""


def openapi_generator(generator, folder):
    command = [TOOLS / "openapi-generator-cli", "generate", "-i", ROOT / "openapi.yaml", "-g", generator, "-o", folder]
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL)


def compile_and_run(program, folder, service):
    (folder / "node_modules").symlink_to(NODE_MODULES)
    (folder / "main.ts").write_text(program)
    options = ["--strict", "--target", "es2022", "--module", "nodenext", "--types", "node"]
    subprocess.run([NODE_MODULES / ".bin/tsc", *options, "main.ts"], cwd=folder, check=True)
    subprocess.run(["node", "main.js", service.url], cwd=folder, check=True)


def test_openapi_generators_typescript_fetch(service, tmp_path):
    openapi_generator("typescript-fetch", tmp_path / "generated")
    compile_and_run(FETCH_CLIENT, tmp_path, service)


def test_openapi_typescript(service, tmp_path):
    subprocess.run(
        [NODE_MODULES / ".bin/openapi-typescript", ROOT / "openapi.yaml", "-o", tmp_path / "generated.ts"], check=True
    )
    compile_and_run(TYPED_PATHS, tmp_path, service)


def test_openapi_generators_python(service, tmp_path, monkeypatch):
    openapi_generator("python", tmp_path)
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setenv("no_proxy", "*")
    api = importlib.import_module("openapi_client")
    client = api.ApiClient(api.Configuration(host=service.url))
    stored, submitted = api.StoredApi(client), api.SubmittedApi(client)

    maze = stored.create_maze(api.RecipeRequest(rows=3, cols=4, seed=42, start=[2, 3], algorithm="backtracker")).id
    cells = stored.get_maze(maze).cells
    assert cells == [[35, 9, 3, 9], [10, 6, 12, 10], [14, 7, 5, 12]]
    for name in ["png", "svg", "ascii", "tiled"]:
        assert stored.draw_maze(maze, format=name) == service.fetch(f"/mazes/{maze}?format={name}")
    assert stored.create_maze(api.RecipeRequest(size=2, seed=2**64 - 1)).seed == 2**64 - 1
    moves = stored.get_path(maze).moves
    assert stored.get_check(maze).checks.no_loops and stored.grade_path(maze, moves).score == 1
    assert submitted.check_maze(stored.draw_maze(maze, format="ascii").decode()).valid
    assert b"<testsuites" in stored.grade_path_report(maze, moves, format="junit")
    assert submitted.grade_maze_and_path(api.GradeBody(maze=cells, path=moves)).valid


def test_openapi_python_client(service, tmp_path, monkeypatch):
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
    assert call("draw_maze", created.id, format_=models.DrawMazeFormat.PNG).payload.read(4) == b"\x89PNG"
    assert call(
        "grade_path", created.id, body=importlib.import_module("generated.types").File(io.BytesIO(b"NNWSWNW"))
    ).valid
    printed = importlib.import_module("generated.types").File(io.BytesIO(b"35 9\n6 12"))
    assert call("check_maze", tag="submitted", body=printed).counts.loops == 1
