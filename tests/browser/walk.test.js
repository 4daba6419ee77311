import assert from "node:assert/strict";
import { clickCell, expectColoured, expectPath, look } from "./canvas.js";
import { api, desktopAndPhoneTest, expectInView, expectText, openMaze, pageTest, parameter } from "./harness.js";

const ID = "backtracker-3x4-42";

async function press(page, ...arrows) {
  for (const arrow of arrows) await page.keyboard.press(`Arrow${arrow}`);
}

desktopAndPhoneTest("the arrow keys walk to the exit, and walls stop them", async (page) => {
  const maze = await openMaze(page, ID);
  await press(page, "Down");
  await expectText(page, "#status", "No way south from 2,3.");
  await press(page, "Up", "Left");
  await expectText(page, "#status", "No way west from 1,3.");
  await expectColoured(page, maze, "walker", [[1, 3]]);
  await press(page, "Up", "Left", "Down", "Left", "Up", "Left");
  await expectColoured(page, maze, "walker", (await api(maze.links.path)).path.slice(1));

  await press(page, "Left", "Left", "Right");
  await expectText(page, "#status", "You reached the exit in 7 moves!");
  await expectInView(page, "#arrival");
  await page.getByRole("button", { name: "Walk again" }).click();
  await press(page, "Up");
  await expectText(page, "#status", "At 1,3 after 1 move.");
});

desktopAndPhoneTest("asking for the way keeps the walk and its count", async (page) => {
  await openMaze(page, ID);
  await press(page, "Up", "Up");
  for (const ask of [() => page.keyboard.press("Enter"), () => page.click("#solve")]) {
    await ask();
    await expectText(page, "#status", "5 moves from 0,3 to the exit.");
  }
  await press(page, "Left");
  await expectText(page, "#status", "At 0,2 after 3 moves.");
});

desktopAndPhoneTest("an arrow just after a click walks from that cell", async (page) => {
  const maze = await openMaze(page, ID);
  await page.route(/\/path/, () => {});
  await clickCell(page, maze, [2, 1]);
  await press(page, "Right");
  await expectText(page, "#status", "At 2,2 after 1 move.");
});

desktopAndPhoneTest("Solve takes a typed cell, and brings its path into view", async (page) => {
  const maze = await openMaze(page, "backtracker-12x19-42", "&view=2,2,90");
  await page.fill("#from", "11,12");
  await page.click("#solve");
  await expectText(page, "#status", /from 11,12 /);
  await page.waitForURL((url) => !url.searchParams.has("view"));
  assert.equal((await look(page, maze)).cells.length, 12 * 19);
  await expectPath(page, maze, (await api(`${maze.links.path}?from=11,12`)).path);
  await expectInView(page, "#board");
});

desktopAndPhoneTest(
  "the error about a typed cell goes when it is typed anew",
  async (page) => {
    await openMaze(page, ID);
    await page.fill("#from", "9,9");
    await page.keyboard.press("Enter");
    await expectText(page, "#board-error", /^Path from is 9,9, outside/);
    await page.fill("#from", "1,");
    assert.ok(await page.isHidden("#board-error"));
    assert.deepEqual([parameter(page, "from"), await page.inputValue("#from")], [null, "1,"]);
  },
  { refusals: [422] },
);

pageTest("the status line invites a walk only when the arrows would walk", async (page) => {
  await openMaze(page, ID);
  await page.focus("#algorithm");
  await page.selectOption("#algorithm", "prim");
  await expectText(page, "#maze-name", "prim-3x4-42");
  await expectText(page, "#status", /walk with the arrow keys/);
  await press(page, "Down");
  await expectText(page, "#status", "No way south from 2,3.");
  assert.equal(parameter(page, "maze"), "prim-3x4-42");

  await page.focus("#algorithm");
  await press(page, "Down");
  await expectText(page, "#status", "Click any cell to see its way out.");
  await page.keyboard.press("Escape");
  await expectText(page, "#status", /walk with the arrow keys/);
});
