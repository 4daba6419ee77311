// The box for a user's own maze: its errors, its options and its text.

import assert from "node:assert/strict";
import { expectColoured } from "./canvas.js";
import { desktopAndPhoneTest, dropFile, expectText, openMaze, pageTest, paste, unfold } from "./harness.js";

const UNCLEAR = "0110\n0010\n1000\n";
const TILES = "#######\n#S..#E#\n#.#.#.#\n#.#...#\n#######\n";
const expectWallsAtOnes = (page) => expectColoured(page, { rows: 3, cols: 4 }, "wall", [[0, 1], [0, 2], [1, 2], [2, 0]]);

desktopAndPhoneTest(
  "a suggested option is a button, and lasts as long as its maze",
  async (page) => {
    await openMaze(page, "prim-5x5-1");
    await paste(page, UNCLEAR);
    await expectText(page, "#own-error", /name it with “Wall characters”/);
    await page.waitForSelector("#stage:not(.busy)");
    await page.getByRole("button", { name: "Wall characters: 1" }).click();
    await expectWallsAtOnes(page);
    assert.ok(await page.isHidden("#own-error"));

    await page.locator("#own-text").selectText();
    await paste(page, TILES);
    await expectText(page, "#verdict", "Valid");
    assert.equal(await page.inputValue("#own-wall"), "");
  },
  { refusals: [422, 422] },
);

desktopAndPhoneTest("an option that was typed for a file is used for it, also when it is opened again", async (page) => {
  await openMaze(page, "prim-5x5-1");
  await paste(page, TILES);
  await expectText(page, "#maze-name", /5x7/);
  await page.fill("#own-wall", "1");
  await page.setInputFiles("#own-file", { name: "a.txt", mimeType: "text/plain", buffer: Buffer.from(UNCLEAR) });
  await expectWallsAtOnes(page);
  await dropFile(page, "#board", "a.txt", `${UNCLEAR}1100\n`);
  await expectText(page, "#maze-name", /4x4/);
  await dropFile(page, "#board", "b.txt", TILES);
  await expectText(page, "#verdict", "Valid");
});

desktopAndPhoneTest(
  "the caret moves to the place of an error, and mending it clears the error",
  async (page) => {
    const broken = "🙂 my maze\n35 9 3 9\n10 6 1x2 10\n14 7 5 12\n";
    await openMaze(page, "prim-5x5-1");
    await paste(page, broken);
    await expectText(page, "#own-error", /^Line 3, column \d/);
    const caret = await page.$eval("#own-text", (box) => box === document.activeElement && box.selectionStart);
    const column = Number(/column (\d+)/.exec(await page.textContent("#own-error"))[1]);
    assert.equal(caret, broken.indexOf("10 6") + column - 1);

    await page.$eval("#own-text", (box) => box.setSelectionRange(box.value.indexOf("x"), box.value.indexOf("x") + 1));
    await page.keyboard.press("Delete");
    await expectText(page, "#verdict", "Valid");
    assert.ok(await page.isHidden("#own-error"));
  },
  { refusals: [422, 422] },
);

pageTest("dragging selected text inside the box keeps the rest", async (page) => {
  await openMaze(page, "prim-5x5-1");
  await unfold(page, "Your own maze");
  await page.fill("#own-text", `mazeA and B\n${TILES}`);
  await expectText(page, "#maze-name", /5x7/);
  const { x, y } = await page.locator("#own-text").boundingBox();
  await page.mouse.dblclick(x + 20, y + 14);
  await page.waitForTimeout(600);
  await page.mouse.down();
  await page.mouse.move(x + 200, y + 14, { steps: 8 });
  await page.mouse.up();
  await page.waitForFunction(() => /B ?mazeA/.test(document.querySelector("#own-text").value));
  assert.ok((await page.inputValue("#own-text")).endsWith(TILES));
});

pageTest(
  "an option that was refused does not stick to the next text",
  async (page) => {
    await openMaze(page, "prim-5x5-1");
    await paste(page, TILES);
    await expectText(page, "#maze-name", /5x7/);
    await page.selectOption("#own-input", "hex");
    await expectText(page, "#own-error", /not a hex digit/);
    await dropFile(page, "#board", "next.txt", TILES);
    await expectText(page, "#verdict", "Valid");
  },
  { refusals: [422] },
);
