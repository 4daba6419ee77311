import assert from "node:assert/strict";
import { clickCell, expectColoured, expectPath, expectWalls, look } from "./canvas.js";
import { PHONE, api, eventually, expectText, openMaze, pageTest, parameter } from "./harness.js";

const ID = "backtracker-12x19-42";
const pathFrom = (cell, id = ID) => api(`/mazes/${id}/path?from=${cell}`);
const viewOf = (page) => parameter(page, "view")?.split(",").map(Number);

async function changeView(page, gesture) {
  const before = page.url();
  await gesture();
  await eventually(() => assert.notEqual(page.url(), before));
  return viewOf(page);
}

pageTest("a click draws the API's path and gives its length", async (page) => {
  const maze = await openMaze(page, ID);
  await expectWalls(page, maze);
  for (const cell of [[3, 17], [11, 2]]) {
    const { path, length } = await pathFrom(cell);
    await clickCell(page, maze, cell);
    await expectPath(page, maze, path);
    await expectText(page, "#status", `${length} moves from ${cell} to the exit.`);
  }
  await page.keyboard.press("Escape");
  await expectColoured(page, maze, "path", []);
});

pageTest("a click finds its cell after zooming and dragging", async (page) => {
  const maze = await openMaze(page, ID);
  const [x, y] = (await look(page, maze)).pointOf([4, 13]).map(Math.round);
  await page.mouse.move(x, y);
  await changeView(page, () => page.mouse.wheel(0, -300));
  const zoomed = await look(page, maze);
  assert.ok(zoomed.cells.length < (maze.rows * maze.cols) / 2);
  const [zoomedX, zoomedY] = zoomed.pointOf([4, 13]);
  assert.ok(Math.hypot(zoomedX - x, zoomedY - y) < 5, "the cell under the pointer stays there");

  await changeView(page, async () => {
    await page.mouse.down();
    await page.mouse.move(x - 150, y + 90);
    await page.mouse.up();
  });
  assert.equal(parameter(page, "from"), null, "a drag chooses no cell");
  await page.mouse.click(x - 150, y + 90);
  await expectText(page, "#status", /from 4,13 /);
  await expectPath(page, maze, (await pathFrom([4, 13])).path);
  await expectWalls(page, maze);
});

pageTest("a million cells are drawn and solved", async (page) => {
  const id = "backtracker-1000x1000-7";
  const maze = await openMaze(page, id, "&view=600,400,9");
  await expectWalls(page, maze);
  await clickCell(page, maze, [590, 420]);
  await expectPath(page, maze, (await pathFrom([590, 420], id)).path);
});

pageTest("panning gives the same pixels as drawing afresh", async (page) => {
  const picture = () =>
    page.evaluate(async () => {
      await new Promise(requestAnimationFrame);
      return document.querySelector("canvas").toDataURL();
    });
  await openMaze(page, "prim-300x300-1", "&from=200,250&view=150,150,4");
  await expectText(page, "#status", /moves/);
  await page.mouse.move(800, 400);
  await page.mouse.down();
  for (const [x, y] of [[837, 421], [790, 450], [760, 333], [811, 290]]) {
    await changeView(page, () => page.mouse.move(x, y));
  }
  await page.mouse.up();
  const panned = await picture();
  await page.reload();
  await expectText(page, "#status", /moves/);
  assert.ok((await picture()) === panned);
});

pageTest("keys and buttons zoom, pan and fit", async (page) => {
  await openMaze(page, ID);
  const [, col, size] = await changeView(page, () => page.keyboard.press("+"));
  assert.ok((await changeView(page, () => page.keyboard.press("Shift+ArrowRight")))[1] > col);
  assert.ok((await changeView(page, () => page.click("#zoom-in")))[2] > size);
  assert.equal(await changeView(page, () => page.keyboard.press("0")), undefined);
});

pageTest(
  "a dark phone fits the page, and takes taps and pinches",
  async (page) => {
    const maze = await openMaze(page, ID);
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), PHONE.viewport.width);
    await page.touchscreen.tap(...(await look(page, maze)).pointOf([2, 15]));
    await expectPath(page, maze, (await pathFrom([2, 15])).path);

    const fitted = (await look(page, maze)).cells.length;
    const [x, y] = (await look(page, maze)).pointOf([6, 9]);
    const touch = await page.context().newCDPSession(page);
    const fingers = (gap) => [{ id: 0, x: x - gap, y }, { id: 1, x: x + gap, y }];
    await changeView(page, async () => {
      await touch.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: fingers(30) });
      await touch.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: fingers(90) });
      await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    });
    assert.ok((await look(page, maze)).cells.length < fitted / 2);
    assert.equal(parameter(page, "from"), "2,15");
  },
  { ...PHONE, colorScheme: "dark" },
);

pageTest("the keyboard alone chooses a cell", async (page) => {
  const maze = await openMaze(page, "backtracker-3x4-42");
  await page.keyboard.press("ArrowUp");
  await page.keyboard.press("Enter");
  await expectPath(page, maze, (await pathFrom([1, 3], maze.id)).path);
  await page.fill("#from", "2,1");
  await page.keyboard.press("Enter");
  await expectPath(page, maze, (await pathFrom([2, 1], maze.id)).path);
});

pageTest("the heat map shades cells by their distance", async (page) => {
  const maze = await openMaze(page, "backtracker-3x4-42");
  await page.check("#heat");
  await expectText(page, "#heat-legend", "0 to 9 moves");
  const { cells } = await look(page, maze);
  const shade = (cell) => cells.find(({ at }) => String(at) === cell).middle;
  assert.equal(shade("0,1"), shade("1,0"));
  assert.notEqual(shade("0,1"), shade("2,1"));
});
