import assert from "node:assert/strict";
import { execFile, execFileSync } from "node:child_process";
import { mkdtemp, readFile, readdir, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { api, desktopAndPhoneTest, download, dropFile, expectText, openMaze, origin, pageTest, paste, served, unfold } from "./harness.js";

/** Runs the command on screen in a folder that has only `files`, and gives the files that it has written. */
async function runCommand(page, files = {}) {
  const cwd = await mkdtemp(join(tmpdir(), "mazed-"));
  try {
    for (const [name, bytes] of Object.entries(files)) await writeFile(join(cwd, name), bytes);
    await promisify(execFile)("sh", ["-c", await page.inputValue("#curl")], { cwd });
    const written = (await readdir(cwd)).filter((name) => !(name in files));
    return await Promise.all(written.map((name) => readFile(join(cwd, name))));
  } finally {
    await rm(cwd, { recursive: true });
  }
}

pageTest("every format downloads as the API serves it", async (page) => {
  const id = "prim-4x6-9";
  await openMaze(page, id);
  const formats = await page.locator("#format option").allTextContents();
  assert.equal(new Set(formats).size, 14);
  for (const format of formats) {
    // Chromium takes only ten downloads in a row from one page.
    await openMaze(page, id, "&from=2,3");
    const markers = ["boxes", "unicode", "blocks"].includes(format) ? "&markers=true" : "";
    const path = `/mazes/${id}?format=${format}${markers}&from=2,3`;
    assert.deepEqual((await download(page, format)).bytes, await served(path), format);
    assert.ok((await page.inputValue("#curl")).startsWith(`curl '${origin}${path}'`));
  }
});

desktopAndPhoneTest("a drawing keeps its ends, and its key has another name", async (page) => {
  const maze = await openMaze(page, "prim-4x6-9_start-1.2_exit-2.4");
  const puzzle = await download(page, "boxes");
  const { start, exit, cells } = await api("/render", puzzle.bytes);
  assert.deepEqual({ start, exit, cells }, { start: maze.start, exit: maze.exit, cells: maze.cells });
  await page.click("#solve");
  await expectText(page, "#status", /moves from 1,2/);
  assert.deepEqual([puzzle.name, (await download(page, "boxes")).name], [`${maze.id}.txt`, `${maze.id}-solution.txt`]);
  await page.selectOption("#format", "ascii");
  assert.ok(await page.isVisible("#loses-ends"));
});

desktopAndPhoneTest("a PDF has its title and its answer key", async (page) => {
  await openMaze(page, "prim-6x6-9_grid-hex");
  await unfold(page, "Download");
  assert.ok(await page.locator("#format option", { hasText: "boxes" }).evaluate((option) => option.disabled));
  await page.selectOption("#format", "pdf");
  await page.fill("#title", "Honeycomb");
  await page.check("#answer-key");
  const { name, bytes } = await download(page, "pdf");
  assert.equal(name, "prim-6x6-9_grid-hex-with-key.pdf");
  const pages = execFileSync("pdftotext", ["-", "-"], { input: bytes, encoding: "utf8" }).split("\f").slice(0, -1);
  assert.deepEqual(pages.map((text) => text.includes("Honeycomb")), [true, true]);
});

desktopAndPhoneTest("the copied command fetches the picture of any text, with no file beside it", async (page) => {
  const texts = [
    "It's $(echo a) `maze`\n#####\n#S.E#\n#####\n",
    "Größe\n39\t9\n7\t12\n",
    String(await served("/mazes/prim-40x40-1?format=unicode")),
  ];
  for (const text of texts) {
    await openMaze(page, "prim-4x6-9");
    await paste(page, text);
    await expectText(page, "#maze-name", /^Your maze:/);
    await unfold(page, "Download");
    await page.selectOption("#format", "png");
    await page.click("#copy");
    await expectText(page, "#copy", "Copied");
    assert.equal(await page.evaluate(() => navigator.clipboard.readText()), await page.inputValue("#curl"));
    assert.deepEqual(await runCommand(page), [await served("/render?format=png", text)]);
  }
});

pageTest("the command for a binary file reads that file, and fails without it or on a refusal", async (page) => {
  const picture = await served("/mazes/prim-4x6-9?format=png&markers=false");
  await openMaze(page, "prim-4x6-9");
  await dropFile(page, "#board", "my maze.png", picture);
  await expectText(page, "#maze-name", /read as png/);
  await unfold(page, "Download");
  await page.selectOption("#format", "svg");
  assert.deepEqual(await runCommand(page, { "my maze.png": picture }), [await served("/render?format=svg", picture)]);
  await assert.rejects(runCommand(page), /my maze.png/);
  await assert.rejects(runCommand(page, { "my maze.png": "no maze" }), /422/);
});

pageTest(
  "printing gives the whole maze alone, dark on white",
  async (page) => {
    await openMaze(page, "prim-12x12-9", "&view=2,2,90");
    const input = await page.pdf();
    assert.equal(execFileSync("pdftotext", ["-", "-"], { input, encoding: "utf8" }), "\f");
    const picture = execFileSync("pdftoppm", ["-gray", "-r", "40"], { input });
    const [header, width] = /^P5\n(\d+) \d+\n255\n/.exec(picture.toString("latin1"));
    const dark = [...picture.subarray(header.length).entries()].filter(([, grey]) => grey < 128).map(([at]) => at);
    const extent = (values) => Math.max(...values) - Math.min(...values);
    const [across, down] = [extent(dark.map((at) => at % width)), extent(dark.map((at) => Math.floor(at / width)))];
    assert.ok(across > 0.8 * width && Math.abs(across - down) < 3, `the maze is ${across}x${down}`);
    assert.ok(dark.length > 0.05 * across * down && dark.length < 0.2 * across * down);
  },
  { colorScheme: "dark" },
);

pageTest("the API docs list every operation", async (page) => {
  const spec = await (await fetch(`${origin}/openapi.yaml`)).text();
  await openMaze(page, "prim-4x6-9");
  await page.getByRole("link", { name: "API docs" }).click();
  await page.waitForSelector('[data-path="/mazes/{id}/path"]');
  await page.locator(".opblock").nth(spec.match(/^ +operationId:/gm).length - 1).waitFor();
  const listed = await page.locator(".opblock-summary-path").evaluateAll((paths) => paths.map(({ dataset }) => dataset.path));
  assert.deepEqual(new Set(listed), new Set(spec.match(/(?<=^ {2})\/.*(?=:$)/gm)));
});
