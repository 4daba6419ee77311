// The API's docs page, and the docs' example for a game engine.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { fileURLToPath } from "node:url";
import { eventually, openMaze, origin, pageTest } from "./harness.js";

pageTest("Execute succeeds on every route, with nothing touched", async (page) => {
  const spec = await (await fetch(`${origin}/openapi.yaml`)).text();
  await page.goto("/docs");
  const count = spec.match(/^ +operationId:/gm).length;
  for (let nth = 0; nth < count; nth++) {
    const operation = page.locator(".opblock").nth(nth);
    const name = await operation.getAttribute("id");
    await operation.locator(".opblock-summary-control").click();
    await operation.getByRole("button", { name: "Try it out" }).click();
    if (/check_maze|render_maze|grade_path$/.test(name)) await operation.locator("textarea").waitFor();
    await operation.getByRole("button", { name: "Execute" }).click();
    const reply = operation.locator(".live-responses-table tbody");
    assert.match(await reply.locator(".response-col_status").textContent(), /^20[01]$/, name);
    if (/check|grade_(path|maze)/.test(name)) assert.match(await reply.textContent(), /"valid": true/, name);
    await operation.locator(".opblock-summary-control").click();
  }
});

pageTest("the docs have our name, the introduction and a link back", async (page) => {
  await openMaze(page, "prim-4x6-9");
  await page.getByRole("link", { name: "API docs" }).click();
  await page.getByText("north wall 1, west 2").waitFor();
  assert.match(await page.title(), /mazed/);
  await page.getByRole("link", { name: /← mazed/ }).click();
  await page.waitForSelector("#stats dd");
});

pageTest("the docs' Phaser game shows its level", async (page) => {
  const docs = await readFile(new URL("../../docs/programs.md", import.meta.url), "utf8");
  const game = /```js\n(.*?)```/s.exec(docs)[1].replace("http://localhost:8080", origin);
  const url = /"(http.*?)"/.exec(game)[1];
  const blocks = (await (await fetch(url.replace("format=tiled", "format=blocks"))).text()).trimEnd().split("\n");

  await page.route("/game", (route) => route.fulfill({ contentType: "text/html", body: "<!doctype html><link rel=icon href=data:,>" }));
  await page.goto("/game");
  await page.addScriptTag({ path: fileURLToPath(new URL("node_modules/phaser/dist/phaser.js", import.meta.url)) });
  await page.addScriptTag({ type: "module", content: game.replace("new Phaser.Game", "globalThis.game = new Phaser.Game") });
  await page.waitForFunction(() => globalThis.game?.isRunning);
  const tilesOnScreen = async (size) => {
    const image = await new Promise((resolve) => globalThis.game.renderer.snapshot(resolve));
    const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
    context.drawImage(image, 0, 0);
    const tile = (row, col) => (context.getImageData(16 * col + 1, 16 * row + 1, 1, 1).data[0] > 200 ? " " : "#");
    return Array.from({ length: size }, (_, row) => Array.from({ length: size }, (_, col) => tile(row, col)).join(""));
  };
  await eventually(async () => assert.deepEqual(await page.evaluate(tilesOnScreen, blocks.length), blocks));
});
