import assert from "node:assert/strict";
import { expectColoured, expectWalls, look } from "./canvas.js";
import { api, desktopAndPhoneTest, expectText, openMaze, pageTest } from "./harness.js";

const ID = "kruskal-6x9-3";

function expectCarved(page, maze, steps) {
  const opened = new Set(steps.flat().map(String));
  const everyCell = maze.cells.flatMap((line, row) => line.map((_, col) => [row, col]));
  return expectColoured(page, maze, "uncarved", everyCell.filter((cell) => !opened.has(String(cell))));
}

pageTest("carving plays in the API's order and ends on the maze", async (page) => {
  await page.clock.install({ time: 0 });
  const maze = await openMaze(page, ID);
  const { steps } = await api(maze.links.steps);
  await page.clock.pauseAt(3_600_000);
  await page.click("#carve");
  await expectText(page, "#play", "Pause");
  await page.waitForSelector("#player");
  await page.clock.runFor(1000);
  await page.click("#play");
  await page.clock.resume();

  const carved = Number(await page.inputValue("#progress"));
  assert.ok(carved > 0 && carved < steps.length);
  await expectCarved(page, maze, steps.slice(0, carved));

  await page.click("#play");
  await page.waitForSelector("#player", { state: "hidden" });
  await expectWalls(page, maze);
  await expectColoured(page, maze, "exit", [maze.exit]);
});

pageTest(
  "with reduced motion, carving waits for the slider",
  async (page) => {
    const maze = await openMaze(page, ID);
    const { steps } = await api(maze.links.steps);
    await page.click("#carve");
    await page.waitForSelector("#player");
    assert.equal(await page.textContent("#play"), "Play");
    assert.equal((await look(page, maze)).coloured("uncarved").length, maze.rows * maze.cols);
    for (const count of [30, 8]) {
      await page.fill("#progress", String(count));
      await expectCarved(page, maze, steps.slice(0, count));
    }
    await page.fill("#progress", String(steps.length));
    await expectWalls(page, maze);
  },
  { reducedMotion: "reduce" },
);

desktopAndPhoneTest(
  "a paused carving outlasts the arrows and the heat map, and ends with its planted fault",
  async (page) => {
    const maze = await openMaze(page, `${ID}_fault-loop`);
    const { steps } = await api(maze.links.steps);
    await page.click("#carve");
    await page.fill("#progress", "20");
    await page.focus("#board");
    await page.keyboard.press("ArrowRight");
    await page.check("#heat");
    await page.waitForSelector("#heat-legend");
    await expectText(page, "#carved", "21 of 53");
    await expectCarved(page, maze, steps.slice(0, 21));
    await page.fill("#progress", String(steps.length));
    await expectWalls(page, maze);
  },
  { reducedMotion: "reduce" },
);
