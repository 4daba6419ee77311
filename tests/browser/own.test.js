import assert from "node:assert/strict";
import { clickCell, expectColoured, expectPath, expectWalls, look } from "./canvas.js";
import { api, expectText, openMaze, pageTest, paste } from "./harness.js";

const WALLED_IN_CELL = " _ _ _ _\n|    _  |\n| | |_| |\n|_|_ _|_|\n";
const TILES = "#######\n#S..#E#\n#.#.#.#\n#.#...#\n#######\n";

pageTest("a pasted maze is drawn with its fault highlighted and listed", async (page) => {
  await openMaze(page, "prim-5x5-1");
  await paste(page, WALLED_IN_CELL);
  const maze = await api("/render", WALLED_IN_CELL);
  const { faults } = await api("/check", WALLED_IN_CELL);
  await expectColoured(page, maze, "faulty-floor", [[1, 2]]);
  await expectWalls(page, maze);
  assert.deepEqual(
    await page.locator("#faults li").allTextContents(),
    faults.map(({ message, line, column }) => `${message}Line ${line}, column ${column}`),
  );

  await page.reload();
  await expectColoured(page, maze, "faulty-floor", [[1, 2]]);
  await page.uncheck("#show-faults");
  await expectColoured(page, maze, "faulty-floor", []);
  await clickCell(page, maze, [1, 2]);
  await expectText(page, "#status", "No path leads from 1,2 to the exit.");
});

pageTest("a dropped tile map has solid cells, and a click solves it", async (page) => {
  await openMaze(page, "prim-5x5-1");
  const dataTransfer = await page.evaluateHandle((text) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([text], "maze.txt"));
    return transfer;
  }, TILES);
  await page.dispatchEvent("#board", "drop", { dataTransfer });
  await expectText(page, "#maze-name", "Your maze: 5x7, read as tiles");
  const maze = await api("/render", TILES);
  assert.equal((await look(page, maze)).coloured("wall").length, TILES.match(/#/g).length);
  await clickCell(page, maze, [3, 1]);
  await expectPath(page, maze, (await api("/path?from=3,1", TILES)).path);
});

pageTest(
  "naming the wall settles an ambiguous text",
  async (page) => {
    const text = "0110\n0010\n1000\n";
    await openMaze(page, "prim-5x5-1");
    await page.click("#own summary");
    await page.focus("#own-text");
    await paste(page, text);
    await expectText(page, "#own-error", (await api("/render", text)).detail);
    await page.fill("#own-wall", "1");
    await page.keyboard.press("Enter");
    await expectColoured(page, { rows: 3, cols: 4 }, "wall", [[0, 1], [0, 2], [1, 2], [2, 0]]);
    assert.ok(await page.isHidden("#own-error"));
  },
  { refusals: [422] },
);

pageTest("a text too long for a link survives Back, and a reload says that it is gone", async (page) => {
  await openMaze(page, "prim-5x5-1");
  const { cells } = await api("/mazes/prim-100x120-1");
  await paste(page, JSON.stringify(cells));
  await expectText(page, "#maze-name", /100x120/);
  await page.goBack();
  await expectText(page, "#maze-name", "prim-5x5-1");
  await page.goForward();
  await expectText(page, "#maze-name", /100x120/);
  await page.reload();
  await expectText(page, "#board-error", /too long/);
});

pageTest("choosing a fault in the list zooms to it", async (page) => {
  const maze = await openMaze(page, "prim-200x300-4_fault-one-sided-wall");
  const { faults } = await api(maze.links.check);
  await page.click("#faults button");
  await page.waitForURL(/view=/);
  await expectColoured(page, maze, "faulty-floor", faults[0].cells);
});
