import assert from "node:assert/strict";
import { expectColoured, lookAtPoints } from "./canvas.js";
import { api, desktopAndPhoneTest, dropFile, eventually, expectInView, expectText, openMaze, paste, served, unfold } from "./harness.js";

const ID = "backtracker-3x4-42";

async function pasteSolution(page, text) {
  await unfold(page, "Your solution");
  await page.locator("#solution-text").selectText();
  await paste(page, text);
}

desktopAndPhoneTest("a solution is drawn with its score and its first wrong move, on its own maze only", async (page) => {
  const maze = await openMaze(page, ID, "&view=1.5,2,60");
  await pasteSolution(page, "NWW");
  const { score } = await api(`/mazes/${ID}/grade`, "NWW");
  const percent = `${Math.floor(100 * score)}%`;
  await expectText(page, "#status", `Your solution scores ${percent}. Move 2 goes west from [1,3] through a wall.`);
  await expectText(page, "#score", percent);
  await expectColoured(page, maze, "walker", [[1, 3], [1, 2], [1, 1]]);
  await expectInView(page, "#board");

  await page.selectOption("#algorithm", "prim");
  await expectText(page, "#maze-name", "prim-3x4-42");
  assert.equal(await page.textContent("#score"), "");
  await expectColoured(page, maze, "walker", []);
});

desktopAndPhoneTest("a marked drawing is dropped as the solution of a pasted maze", async (page) => {
  const maze = await openMaze(page, ID);
  await paste(page, String(await served(`/mazes/${ID}?format=numbers`)));
  await expectText(page, "#maze-name", /^Your maze/);
  await unfold(page, "Your solution");
  await page.fill("#solution-from", "1,2");
  await dropFile(page, "#drop-zones [data-takes=solution]", "mine.txt", await served(`/mazes/${ID}?format=boxes&from=1,2`));
  await expectText(page, "#status", "Your solution is right: 100%.");
  await expectColoured(page, maze, "walker", [[1, 2], [1, 1], [0, 1]]);

  await page.click("#new-maze");
  await expectText(page, "#maze-name", /^backtracker/);
  assert.equal(await page.inputValue("#solution-from"), "");
});

desktopAndPhoneTest(
  "a solution that was pasted as a maze is one click from its grade",
  async (page) => {
    await openMaze(page, ID);
    await paste(page, "2,3\n1,3\n0,3\n0,2\n1,2\n1,1\n0,1\n0,0\n");
    await page.getByRole("button", { name: "It solves the last maze" }).click();
    await expectText(page, "#score", "100%");
    await expectText(page, "#maze-name", ID);
  },
  { refusals: [422] },
);

desktopAndPhoneTest("positions are graded on hexagons", async (page) => {
  const { id, links } = await openMaze(page, "prim-5x5-3_grid-hex");
  const { path } = await api(links.path);
  await pasteSolution(page, JSON.stringify(path.slice(0, -1)));
  await expectText(page, "#status", /^Your solution scores \d\d%. The path ends at/);
  const geometry = await api(`/mazes/${id}?format=geometry`);
  const { middle } = geometry.polygons.find(({ at }) => String(at) === String(path[1]));
  await eventually(async () => assert.equal((await lookAtPoints(page, geometry, [middle]))[0].colour, "walker"));
});
