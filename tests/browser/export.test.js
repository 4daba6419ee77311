import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFile } from "node:fs/promises";
import { expectText, openMaze, origin, pageTest, paste } from "./harness.js";

/** What a shell would hand to curl. */
const argumentsOf = (command) =>
  execFileSync("sh", ["-c", `curl() { printf '%s\\0' "$@"; }; ${command}`], { encoding: "utf8" }).split("\0").slice(0, -1);

pageTest("every format downloads as the API serves it", async (page) => {
  const { id } = await openMaze(page, "prim-4x6-9", "&from=2,3");
  await page.click("#export summary");
  const formats = await page.locator("#format option").allTextContents();
  assert.equal(new Set(formats).size, 13);
  for (const format of formats) {
    await page.selectOption("#format", format);
    const [download] = await Promise.all([page.waitForEvent("download"), page.click("#download")]);
    const url = `${origin}/mazes/${id}?format=${format}&from=2,3`;
    assert.deepEqual(await readFile(await download.path()), Buffer.from(await (await fetch(url)).arrayBuffer()), format);
    assert.equal(argumentsOf(await page.inputValue("#curl"))[0], url);
  }
});

pageTest("the copied command carries a text with quotes through a shell unchanged", async (page) => {
  const text = "It's $(echo a) `maze`\n#####\n#S.E#\n#####\n";
  await openMaze(page, "prim-4x6-9");
  await paste(page, text);
  await expectText(page, "#maze-name", /^Your maze/);
  await page.click("#export summary");
  await page.selectOption("#format", "boxes");
  await page.click("#copy");
  await expectText(page, "#copy", "Copied");
  const copied = await page.evaluate(() => navigator.clipboard.readText());
  assert.deepEqual(argumentsOf(copied), [`${origin}/render?format=boxes`, "--data-raw", text]);
});

pageTest("the API docs list every operation", async (page) => {
  const spec = await (await fetch(`${origin}/openapi.yaml`)).text();
  await openMaze(page, "prim-4x6-9");
  await page.getByRole("link", { name: "API docs" }).click();
  await page.waitForSelector('[data-path="/mazes/{id}/path"]');
  await page.locator(".opblock").nth(spec.match(/^ +operationId:/gm).length - 1).waitFor();
  const listed = await page.locator(".opblock-summary-path").evaluateAll((paths) => paths.map(({ dataset }) => dataset.path));
  assert.deepEqual(new Set(listed), new Set(spec.match(/(?<=^ {2})\/.*(?=:$)/gm)));
});
