import assert from "node:assert/strict";
import { clickCell, expectColoured, expectPath, expectWalls, look } from "./canvas.js";
import { api, desktopAndPhoneTest, download, dropFile, expectText, openMaze, pageTest, paste, served } from "./harness.js";

const WALLED_IN_CELL = " _ _ _ _\n|    _  |\n| | |_| |\n|_|_ _|_|\n";
const PERFECT = " _ _ _ _\n|   |   |\n| |_ _| |\n|_|_ _ _|\n";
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
  await dropFile(page, "#board", "maze.txt", TILES);
  await expectText(page, "#maze-name", "Your maze: 5x7, read as tiles");
  const maze = await api("/render", TILES);
  assert.equal((await look(page, maze)).coloured("wall").length, TILES.match(/#/g).length);
  await clickCell(page, maze, [3, 1]);
  await expectPath(page, maze, (await api("/path?from=3,1", TILES)).path);
});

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

desktopAndPhoneTest(
  "an unreadable paste leaves no maze and no verdict, and the next paste replaces it",
  async (page) => {
    await openMaze(page, "prim-5x5-1");
    await paste(page, "Segmentation fault\n");
    await expectText(page, "#own-error", /no line holds a maze/);
    await page.waitForSelector("#stage:not(.busy)");
    for (const part of ["#verdict", "#board-verdict", "#checks", "#stats"]) assert.equal(await page.textContent(part), "");
    const isBlank = (board) => board.getContext("2d").getImageData(0, 0, board.width, board.height).data.every((byte) => !byte);
    await page.waitForFunction(isBlank, await page.$("#board"));
    assert.ok(await page.isDisabled("#download"));

    await paste(page, PERFECT);
    await expectText(page, "#verdict", "Valid");
    assert.equal(await page.inputValue("#own-text"), PERFECT);
    assert.ok(await page.isHidden("#own-error"));
  },
  { refusals: [422, 422] },
);

desktopAndPhoneTest("the verdict follows an edit, and covers every maze in the text", async (page) => {
  await openMaze(page, "prim-5x5-1");
  await paste(page, PERFECT);
  await expectText(page, "#maze-name", /^Your maze: 3x4/);
  await page.focus("#own-text");
  await page.keyboard.press("ControlOrMeta+End");
  await page.keyboard.insertText(`\n${WALLED_IN_CELL}`);
  await expectText(page, "#verdict", "1 of 2 valid");
  await expectText(page, "#maze-name", /^Your maze 2 of 2/);
  await expectColoured(page, { rows: 3, cols: 4 }, "faulty-floor", [[1, 2]]);

  await page.selectOption("#pick", "1");
  await expectWalls(page, await api("/render", PERFECT));
  assert.equal(await page.getAttribute("#verdict", "class"), "badge fail");
  await page.reload();
  await expectText(page, "#maze-name", /^Your maze 1 of 2/);
});

desktopAndPhoneTest("a path that the text carries is on screen, as it is in the download", async (page) => {
  const maze = await openMaze(page, "backtracker-5x7-1");
  await paste(page, String(await served(`/mazes/${maze.id}?format=boxes&solution=true&markers=true`)));
  await expectText(page, "#status", "The path in the text is right: 100%.");
  await expectPath(page, maze, (await api(maze.links.path)).path.slice(1));
  assert.equal((await download(page, "svg")).name, "maze-solution.svg");
});

desktopAndPhoneTest("a gap that was taken for a door is said to be, and can be refused", async (page) => {
  await openMaze(page, "prim-5x5-1");
  await paste(page, PERFECT.replace(" _ _ _ _", " _ _   _"));
  await expectText(page, "#notes", /1 gap, taken for a door/);
  await page.getByRole("button", { name: "Allow no doors" }).click();
  await expectText(page, "#faults", /\[0,2\] has no north wall/);
});

desktopAndPhoneTest("a loop that is highlighted in part says so", async (page) => {
  await openMaze(page, "prim-5x5-1");
  const wall = "#".repeat(112);
  const corridor = `#${".".repeat(110)}#`;
  await paste(page, [wall, corridor, `#.${"#".repeat(108)}.#`, corridor, wall].join("\n"));
  await expectText(page, "#faults", /loop of 222 cells.*Only its first 200 cells are highlighted/);
});

desktopAndPhoneTest("a UTF-16 file and a PNG reach the server as bytes", async (page) => {
  const maze = await openMaze(page, "prim-5x7-1");
  await dropFile(page, "#board", "maze.txt", Buffer.from(`\ufeff${PERFECT}`, "utf16le"));
  await expectText(page, "#maze-name", "Your maze: 3x4, read as ascii");
  await dropFile(page, "#board", "maze.png", await served(`/mazes/${maze.id}?format=png&markers=false`));
  await expectText(page, "#maze-name", "Your maze: 5x7, read as png");
  await expectWalls(page, maze);
});

pageTest("moves in a footer are drawn and graded", async (page) => {
  const maze = await openMaze(page, "backtracker-5x7-1");
  await paste(page, String(await served(`/mazes/${maze.id}?format=hex&solution=true`)));
  await expectText(page, "#status", "The path in the text is right: 100%.");
  await expectColoured(page, maze, "walker", (await api(maze.links.path)).path.slice(1, -1));
});

pageTest("an edit and Back keep the user's place in their own maze", async (page) => {
  await openMaze(page, "prim-5x5-1");
  await paste(page, `${PERFECT}\n${WALLED_IN_CELL}`);
  await page.selectOption("#pick", "1");
  await expectText(page, "#maze-name", /^Your maze 1 of 2/);
  await page.click("#solve");
  await page.press("#own-text", "ControlOrMeta+End");
  await page.keyboard.insertText("The end");
  await expectText(page, "#notes", /not part of the maze: 10/);
  await expectText(page, "#status", "7 moves from 2,3 to the exit.");
  await expectText(page, "#maze-name", /^Your maze 1 of 2/);

  await page.press("#board", "ArrowUp");
  await page.check("#heat");
  await page.waitForSelector("#heat-legend");
  await page.goBack();
  await page.waitForSelector("#heat-legend", { state: "hidden" });
  await expectText(page, "#status", "At 1,3 after 1 move.");

  await page.fill("#own-text", "");
  await page.waitForURL((url) => url.search + url.hash === "");
});
