import assert from "node:assert/strict";
import { clickCell, expectPath, lookAtPoints } from "./canvas.js";
import { api, desktopAndPhoneTest, dropFile, eventually, expectInView, expectText, openMaze, pageTest, parameter, served, unfold } from "./harness.js";

/** Each side between two cells, with the point half way along it. */
function innerSides({ polygons }) {
  return polygons.flatMap(({ at, sides }) =>
    sides.flatMap(({ from, radius, beyond }, nth) => {
      const to = sides[(nth + 1) % sides.length].from;
      const chord = [(from[0] + to[0]) / 2, (from[1] + to[1]) / 2];
      const middle = radius ? chord.map((value) => (value * radius) / Math.hypot(...chord)) : chord;
      return beyond ? [{ cells: String([at, beyond]), middle }] : [];
    }),
  );
}

function expectPassages(page, geometry, passages) {
  const sides = innerSides(geometry);
  const expected = passages.flatMap(([one, other]) => [String([one, other]), String([other, one])]).sort();
  return eventually(async () => {
    const seen = await lookAtPoints(page, geometry, sides.map(({ middle }) => middle));
    assert.deepEqual(sides.filter((_, nth) => seen[nth].colour !== "wall").map(({ cells }) => cells).sort(), expected);
  });
}

for (const [grid, shape, id] of [
  ["hex", "", "prim-6x10-3_grid-hex"],
  ["triangle", "diamond", "prim-6x10-3_grid-triangle_shape-diamond"],
  ["polar", "", "prim-6x24-3_grid-polar"],
]) {
  desktopAndPhoneTest(`the ${grid} grid is chosen, drawn, and solved by a click`, async (page) => {
    await openMaze(page, "prim-6x10-3");
    await unfold(page, "Grid");
    await page.selectOption("#grid", grid);
    if (shape) await page.selectOption("#shape", shape);
    await expectText(page, "#maze-name", id);
    const geometry = await api(`/mazes/${id}?format=geometry`);
    await expectPassages(page, geometry, await api(`/mazes/${id}?format=edges`));

    const middles = geometry.polygons.map(({ middle }) => middle);
    const nth = middles.length - 4;
    await page.mouse.click(...(await lookAtPoints(page, geometry, middles))[nth].onScreen);
    const { path } = await api(`/mazes/${id}/path?from=${geometry.polygons[nth].at}`);
    const unmarked = (cell) => ![geometry.start, geometry.exit].map(String).includes(cell);
    await eventually(async () => {
      const seen = await lookAtPoints(page, geometry, middles);
      const coloured = geometry.polygons.filter((_, nth) => seen[nth].colour === "path").map(({ at }) => String(at));
      assert.deepEqual(coloured.sort(), path.map(String).filter(unmarked).sort());
    });
  });
}

pageTest(
  "rings are carved step by step",
  async (page) => {
    const { id, links } = await openMaze(page, "kruskal-5x24-3_grid-polar");
    await page.click("#carve");
    await page.fill("#progress", "25");
    await expectPassages(page, await api(`/mazes/${id}?format=geometry`), (await api(links.steps)).steps.slice(0, 25));
  },
  { reducedMotion: "reduce" },
);

pageTest("a maze with too many polygons is not drawn, but is checked and offered", async (page) => {
  await openMaze(page, "prim-400x400-3_grid-hex");
  await expectText(page, "#status", /up to 100,000 cells/);
  await expectText(page, "#verdict", "Valid");
  assert.ok(await page.isEnabled("#download"));
});

desktopAndPhoneTest("a word becomes one maze with all of its letters", async (page) => {
  await openMaze(page, "prim-6x10-3");
  await unfold(page, "Grid");
  await page.selectOption("#shape", "word");
  await page.keyboard.type("Hit");
  await page.keyboard.press("Enter");
  await expectText(page, "#maze-name", /_mask$/);
  const { id, cells } = await api(`/mazes/${parameter(page, "maze")}`);
  const acrossTheStems = cells[Math.floor(0.7 * cells.length)].map((cell) => (cell & 64 ? " " : "#")).join("");
  assert.equal(acrossTheStems.trim().split(/ +/).length, 4, "two stems of H, and one each of I and T");
  await expectInView(page, "#board");

  await page.fill("#word", "Max");
  await page.keyboard.press("Enter");
  await page.waitForURL((url) => url.searchParams.get("maze") !== id);
  await page.goBack();
  await eventually(async () => assert.equal(await page.inputValue("#word"), "Hit"));
});

desktopAndPhoneTest("a dropped picture becomes the outline, and a click solves it", async (page) => {
  const drawFrame = async () => {
    const context = new OffscreenCanvas(128, 128).getContext("2d");
    context.fillStyle = "gold";
    context.fillRect(0, 0, 128, 128);
    context.clearRect(32, 32, 64, 32);
    return [...new Uint8Array(await (await context.canvas.convertToBlob()).arrayBuffer())];
  };
  await openMaze(page, "prim-6x10-3");
  await dropFile(page, "#drop-zones [data-takes=outline]", "frame.png", await page.evaluate(drawFrame));
  await expectText(page, "#maze-name", "prim-64x64-3_mask");
  await page.fill("#rows", "4");
  await page.fill("#cols", "4");
  await page.keyboard.press("Enter");
  await expectText(page, "#maze-name", "prim-4x4-3_mask");
  const maze = await api(`/mazes/${parameter(page, "maze")}`);
  assert.deepEqual(maze.cells.map((row) => row.map((cell) => cell >> 6).join("")), ["0000", "0110", "0000", "0000"]);
  await clickCell(page, maze, [2, 2]);
  await expectPath(page, maze, (await api(`${maze.links.path}?from=2,2`)).path);

  await dropFile(page, "#drop-zones [data-takes=outline]", "maze.txt", await served("/mazes/prim-2x2-1"));
  await expectText(page, "#recipe-error", /maze.txt is not a picture/);
});
