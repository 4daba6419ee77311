import assert from "node:assert/strict";
import { PHONE, eventually, expectInView, expectText, openMaze, pageTest, parameter, paste, unfold } from "./harness.js";

const ID = "backtracker-12x12-42";

async function swipeUp(page) {
  const { x, y, width, height } = await page.locator("#board").boundingBox();
  const touch = await page.context().newCDPSession(page);
  const fingerAt = (rise) => [{ x: x + width / 2, y: y + height / 2 - rise }];
  await touch.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: fingerAt(0) });
  for (const rise of [10, 30, 60, 100]) await touch.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: fingerAt(rise) });
  await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}

pageTest(
  "a swipe scrolls past a fitted maze, and pans a zoomed one",
  async (page) => {
    await openMaze(page, ID, "&view=6,6,60");
    await swipeUp(page);
    await eventually(() => assert.notEqual(parameter(page, "view"), "6,6,60"));
    assert.equal(await page.evaluate(() => scrollY), 0);

    await openMaze(page, ID);
    await swipeUp(page);
    await page.waitForFunction(() => scrollY > 50);
    await page.waitForTimeout(400);
    assert.deepEqual([parameter(page, "view"), parameter(page, "from")], [null, null]);
  },
  PHONE,
);

pageTest(
  "after a paste the board and the verdict are on screen",
  async (page) => {
    await openMaze(page, ID);
    await unfold(page, "Your own maze");
    await page.locator("#own-text").click();
    await paste(page, "[[35,9],[6,12]]");
    await expectText(page, "#board-verdict", /faults?$/);
    for (const part of ["#board", "#board-verdict"]) await expectInView(page, part);
  },
  PHONE,
);

for (const viewport of [PHONE.viewport, { width: 740, height: 360 }, { width: 932, height: 430 }]) {
  pageTest(
    `at ${viewport.width}x${viewport.height} the whole maze, its legend and its buttons are on screen`,
    async (page) => {
      await openMaze(page, ID, "&heat=on");
      await page.waitForSelector("#heat-legend");
      for (const part of ["#board", "#legend", "#status", "#solve", "#pad", "#zoom-in"]) await expectInView(page, part);
      assert.ok((await page.locator("#board").boundingBox()).height > 300);
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), viewport.width);
    },
    { ...PHONE, viewport },
  );
}
