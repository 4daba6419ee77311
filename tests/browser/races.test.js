import assert from "node:assert/strict";
import { clickCell, expectColoured, expectPath, expectWalls } from "./canvas.js";
import { api, expectText, openMaze, pageTest, parameter } from "./harness.js";

/**
 * Holds back the first reply whose URL contains `part`. It has already arrived in full, so aborting
 * the request cannot stop it: the page itself has to ignore it.
 */
async function holdReply(page, part) {
  await page.evaluate((part) => {
    const realFetch = fetch;
    window.fetch = async (url, options) => {
      if (!String(url).includes(part)) return realFetch(url, options);
      window.fetch = realFetch;
      const response = await realFetch(url, options);
      const body = await response.arrayBuffer();
      await new Promise((resolve) => (window.release = resolve));
      const { ok, headers } = response;
      return { ok, headers, arrayBuffer: async () => body, json: async () => JSON.parse(new TextDecoder().decode(body)) };
    };
  }, part);
  return {
    arrived: () => page.waitForFunction(() => "release" in window),
    // The held reply resolves in microtasks alone, so the page has dealt with it when this returns.
    release: () => page.evaluate(() => window.release()),
  };
}

pageTest("a slow path never replaces a later one", async (page) => {
  const maze = await openMaze(page, "backtracker-8x11-1");
  const slow = await holdReply(page, "from=7,1");
  await clickCell(page, maze, [7, 1]);
  await slow.arrived();
  await clickCell(page, maze, [2, 9]);
  await expectText(page, "#status", /from 2,9 /);
  await slow.release();
  assert.match(await page.textContent("#status"), /from 2,9 /);
  await expectPath(page, maze, (await api(`${maze.links.path}?from=2,9`)).path);
});

pageTest("a slow maze never replaces a later one", async (page) => {
  await openMaze(page, "backtracker-8x11-1");
  const slow = await holdReply(page, "prim-8x11-1");
  await page.selectOption("#algorithm", "prim");
  await slow.arrived();
  await page.selectOption("#algorithm", "eller");
  await expectText(page, "#maze-name", "eller-8x11-1");
  await slow.release();
  await expectWalls(page, await api("/mazes/eller-8x11-1"));
  assert.equal(parameter(page, "maze"), "eller-8x11-1");
});

pageTest("a slow report never lands on the next maze", async (page) => {
  await openMaze(page, "backtracker-8x11-1");
  await page.click("#recipe summary");
  const slow = await holdReply(page, "/check");
  await page.selectOption("#fault", "loop");
  await slow.arrived();
  assert.equal(await page.textContent("#verdict"), "");
  await page.goBack();
  await expectText(page, "#verdict", "Valid");
  await slow.release();
  assert.equal(await page.textContent("#verdict"), "Valid");
  await expectColoured(page, { rows: 8, cols: 11 }, "faulty-floor", []);
});

pageTest(
  "a slow refusal never shows after a later success",
  async (page) => {
    const maze = await openMaze(page, "backtracker-8x11-1");
    const slow = await holdReply(page, "from=99,99");
    await page.fill("#from", "99,99");
    await page.keyboard.press("Enter");
    await slow.arrived();
    await clickCell(page, maze, [2, 9]);
    await expectText(page, "#status", /from 2,9 /);
    await slow.release();
    assert.ok(await page.isHidden("#board-error"));
  },
  { refusals: [422] },
);
