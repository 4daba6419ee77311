import assert from "node:assert/strict";
import { clickCell, expectColoured, expectPath, expectWalls } from "./canvas.js";
import { api, desktopAndPhoneTest, eventually, expectText, openMaze, pageTest, parameter } from "./harness.js";

const pressNewMaze = (page) => page.getByRole("button", { name: "New maze" }).click();

pageTest("the page opens on a maze, and New maze draws another", async (page) => {
  await page.goto("/");
  await expectText(page, "#verdict", "Valid");
  const first = await api(`/mazes/${await page.textContent("#maze-name")}`);
  await expectWalls(page, first);

  await pressNewMaze(page);
  await page.waitForURL((url) => url.searchParams.get("maze") !== first.id);
  const second = await api(`/mazes/${parameter(page, "maze")}`);
  assert.deepEqual([second.rows, second.cols], [first.rows, first.cols]);
  assert.equal(await page.inputValue("#seed"), String(second.seed));
  await expectWalls(page, second);
});

pageTest("the whole recipe reaches the server, with the largest seed exact", async (page) => {
  await openMaze(page, "growing-tree-5x5-1_start-farthest_fault-loop");
  await page.click("#recipe summary");
  const typed = { rows: "7", cols: "9", seed: "18446744073709551615", braid: "20", newest: "75" };
  for (const [field, value] of Object.entries(typed)) await page.fill(`#${field}`, value);
  await pressNewMaze(page);
  const id = "growing-tree-7x9-18446744073709551615_newest-75_start-farthest_braid-20_fault-loop";
  await expectText(page, "#maze-name", id);

  await page.reload();
  const maze = await api(`/mazes/${id}`);
  await expectColoured(page, maze, "start", [maze.start]);
  for (const [field, value] of Object.entries(typed)) assert.equal(await page.inputValue(`#${field}`), value);
});

pageTest("each of the eleven algorithms can be chosen, and keeps the seed", async (page) => {
  await openMaze(page, "prim-4x6-9");
  const algorithms = await page.locator("#algorithm option").allTextContents();
  assert.equal(new Set(algorithms).size, 11);
  for (const algorithm of algorithms) {
    await page.selectOption("#algorithm", algorithm);
    await expectText(page, "#maze-name", `${algorithm}-4x6-9`);
  }
});

pageTest("a shared link shows the same picture", async (page) => {
  const maze = await openMaze(page, "wilson-14x21-5");
  await clickCell(page, maze, [7, 11]);
  await page.check("#heat");
  await page.click("#zoom-in");
  await page.waitForURL(/view=/);
  const { path } = await api(`${maze.links.path}?from=7,11`);

  await page.reload();
  const other = await page.context().newPage();
  await other.goto(page.url());
  for (const shown of [page, other]) {
    await shown.bringToFront();
    await expectPath(shown, maze, path);
    await expectWalls(shown, maze);
    await expectText(shown, "#heat-legend", /^0 to \d+ moves$/);
    assert.deepEqual([...new URL(shown.url()).searchParams.keys()], ["maze", "from", "heat", "view"]);
  }
});

pageTest("Back and Forward move through mazes and cells", async (page) => {
  const maze = await openMaze(page, "prim-6x9-1");
  await clickCell(page, maze, [2, 7]);
  await page.selectOption("#algorithm", "eller");
  await expectText(page, "#maze-name", "eller-6x9-1");

  await page.goBack();
  await expectPath(page, maze, (await api(`${maze.links.path}?from=2,7`)).path);
  assert.equal(await page.inputValue("#algorithm"), "prim");
  await page.goBack();
  await expectColoured(page, maze, "path", []);
  await page.goForward();
  await page.goForward();
  await expectWalls(page, await api("/mazes/eller-6x9-1"));
});

pageTest(
  "a refused recipe shows the server's words by the form, and the maze stays",
  async (page) => {
    const maze = await openMaze(page, "prim-6x9-1");
    await page.fill("#rows", "0");
    await pressNewMaze(page);
    await expectText(page, "#recipe-error", "Rows is 0; allowed: 1 to 25000000.");
    assert.ok(await page.isVisible("#recipe-error"));
    await expectWalls(page, maze);

    await page.fill("#rows", "3");
    await page.keyboard.press("Enter");
    await expectText(page, "#maze-name", "prim-3x9-1");
    assert.ok(await page.isHidden("#recipe-error"));
  },
  { refusals: [422] },
);

pageTest(
  "a bad link's error stays text, and New maze still works",
  async (page) => {
    const id = encodeURIComponent("<img src=x>");
    await page.goto(`/?maze=${id}`);
    await expectText(page, "#board-error", /<img src=x>/);
    await pressNewMaze(page);
    await eventually(() => assert.match(parameter(page, "maze"), /^backtracker-/));
    assert.ok(await page.isHidden("#board-error"));
  },
  { refusals: [404] },
);

desktopAndPhoneTest("a typed seed is kept until the user lets it go, and the button says so", async (page) => {
  await openMaze(page, "backtracker-6x9-1");
  await page.fill("#seed", "7");
  await page.selectOption("#algorithm", "prim");
  await expectText(page, "#maze-name", "prim-6x9-7");
  await expectText(page, "#new-maze", "New maze from seed 7");
  await page.fill("#rows", "5");
  await pressNewMaze(page);
  await expectText(page, "#maze-name", "prim-5x9-7");

  await page.uncheck("#keep-seed");
  await expectText(page, "#new-maze", "New maze");
  await pressNewMaze(page);
  await expectText(page, "#maze-name", /^prim-5x9-\d\d+$/);
});

desktopAndPhoneTest("a link's ends and mask outlast Enter and a change of the form", async (page) => {
  for (const options of ["_start-1.2_exit-3.4", "_start-0.0", "_mask-2x5.1f11_start-random"]) {
    await openMaze(page, `prim-6x10-1${options}`, "&from=2,2");
    await page.press("#rows", "Enter");
    await page.check("#heat");
    await page.waitForSelector("#heat-legend");
    assert.deepEqual([parameter(page, "maze"), parameter(page, "from")], [`prim-6x10-1${options}`, "2,2"]);
    if (options === "_start-0.0") continue;
    await page.selectOption("#algorithm", "wilson");
    await eventually(() => assert.equal(parameter(page, "maze"), `wilson-6x10-1${options}`));
  }
});

desktopAndPhoneTest(
  "a recipe's error is in the form's words, and goes with its cause",
  async (page) => {
    await openMaze(page, "prim-6x9-1");
    await page.fill("#seed", "abc");
    await pressNewMaze(page);
    await expectText(page, "#recipe-error", 'Seed is "abc": that is not a whole number from 0.');
    await page.fill("#seed", "1");
    assert.ok(await page.isHidden("#recipe-error"));
    await page.fill("#cols", "");
    await pressNewMaze(page);
    await expectText(page, "#recipe-error", "Columns needs a whole number.");
  },
  { refusals: [400] },
);
