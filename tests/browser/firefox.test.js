// The main jobs in Firefox. Playwright drives only its own build of it, so these use Puppeteer.

import assert from "node:assert/strict";
import { mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { launch } from "puppeteer-core";
import { clickCell, expectColoured, expectPath, expectWalls, lookAtPoints } from "./canvas.js";
import { api, eventually, expectText, findProgram, origin, parameter, served } from "./service.js";

let browser;
let folder;

before(async () => {
  folder = await mkdtemp(join(tmpdir(), "mazed-"));
  browser = await launch({
    browser: "firefox",
    executablePath: findProgram("firefox-esr", "firefox"),
    defaultViewport: { width: 1200, height: 800 },
    extraPrefsFirefox: { "browser.download.folderList": 2, "browser.download.dir": folder },
  });
});

after(async () => {
  await browser?.close();
  await rm(folder, { recursive: true });
});

function firefoxTest(name, id, body) {
  test(`in Firefox, ${name}`, async (t) => {
    const page = await browser.newPage();
    t.after(() => page.close());
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.message));
    await page.goto(`${origin}/?maze=${id}`);
    await expectText(page, "#verdict", "Valid");
    await body(page, await api(`/mazes/${id}`));
    assert.deepEqual(errors, []);
  });
}

async function openFile(page, input, name, bytes) {
  await writeFile(join(folder, name), bytes);
  await (await page.$(input)).uploadFile(join(folder, name));
}

firefoxTest("a maze is drawn, solved, walked and replaced", "backtracker-3x4-42", async (page, maze) => {
  await expectWalls(page, maze);
  await clickCell(page, maze, [1, 2]);
  await expectPath(page, maze, (await api(`${maze.links.path}?from=1,2`)).path);
  for (const arrow of ["Left", "Up", "Left"]) await page.keyboard.press(`Arrow${arrow}`);
  await expectText(page, "#arrival-news", "You reached the exit in 3 moves!");
  await page.click("#new-maze");
  await expectText(page, "#maze-name", /^backtracker-3x4-\d{3,}$/);
});

firefoxTest("a typed maze, a UTF-16 file and a PNG are checked", "prim-5x7-1", async (page, maze) => {
  await page.click("#own > summary");
  await page.type("#own-text", "[[35,9],[6,12]]");
  await expectText(page, "#faults", /A loop of 4 cells/);
  const drawing = await served(`/mazes/${maze.id}?format=unicode`);
  await openFile(page, "#own-file", "wide.txt", Buffer.from(`\ufeff${drawing}`, "utf16le"));
  await expectText(page, "#maze-name", "Your maze: 5x7, read as unicode");
  await expectWalls(page, maze);
  await openFile(page, "#own-file", "maze.png", await served(`/mazes/${maze.id}?format=png&markers=false`));
  await expectText(page, "#maze-name", "Your maze: 5x7, read as png");
});

firefoxTest("a solution is graded, and the maze downloaded", "backtracker-3x4-42", async (page, maze) => {
  await openFile(page, "#solution-file", "solution.txt", "NNWSWNW");
  await expectText(page, "#score", "100%");
  await expectColoured(page, maze, "walker", (await api(maze.links.path)).path.slice(1, -1));
  await page.click("#export > summary");
  await page.click("#download");
  const expected = await served(`/mazes/${maze.id}?format=svg`);
  await eventually(async () => assert.deepEqual(await readFile(join(folder, `${maze.id}.svg`)), expected));
});

firefoxTest("a click solves rings, and a word becomes a maze", "prim-5x24-3_grid-polar", async (page, { id }) => {
  const geometry = await api(`/mazes/${id}?format=geometry`);
  const { at, middle } = geometry.polygons[30];
  await page.mouse.click(...(await lookAtPoints(page, geometry, [middle]))[0].onScreen);
  await expectText(page, "#status", new RegExp(`moves from ${at} `));

  await page.click("#recipe summary");
  await page.select("#grid", "hex");
  await page.select("#shape", "word");
  await page.type("#word", "Hi\n");
  await eventually(() => assert.match(parameter(page, "maze"), /_grid-hex_mask-/));
  await expectText(page, "#verdict", "Valid");
});
