// One Chromium for a test file, and a fresh page for each test.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { after, before, test } from "node:test";
import { chromium } from "playwright-core";
import { PATIENCE_MILLISECONDS, api, eventually, findProgram, origin } from "./service.js";

export * from "./service.js";

export const PHONE = { viewport: { width: 360, height: 740 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true };
let browser;

before(async () => {
  const executablePath = findProgram("chromium", "chromium-browser");
  browser = await chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
});

after(() => browser?.close());

/**
 * A test that also fails on any console error, uncaught exception or request to another host.
 * Chromium logs each 4xx reply as an error, so `refusals` lists the statuses that the test provokes.
 */
export function pageTest(name, body, { refusals = [], ...device } = {}) {
  test(name, async (t) => {
    const context = await browser.newContext({ baseURL: origin, viewport: { width: 1200, height: 800 }, ...device });
    t.after(() => context.close());
    context.setDefaultTimeout(PATIENCE_MILLISECONDS);
    const complaints = [];
    context.on("weberror", (failure) => complaints.push(failure.error().stack));
    context.on("console", (message) => {
      const status = /^Failed to load resource: .* status of (\d+)/.exec(message.text())?.[1];
      if (message.type() === "error") complaints.push(status ? Number(status) : message.text());
    });
    context.on("request", (request) => {
      if (new URL(request.url()).origin !== origin) complaints.push(`request to ${request.url()}`);
    });
    await body(await context.newPage());
    await eventually(() => assert.deepEqual(complaints, refusals));
  });
}

export function desktopAndPhoneTest(name, body, options = {}) {
  pageTest(name, body, options);
  pageTest(`${name}, on a phone`, body, { ...options, ...PHONE });
}

export async function openMaze(page, id, options = "") {
  await page.goto(`/?maze=${id}${options}`);
  await page.waitForSelector("#stats dd");
  return api(`/mazes/${id}`);
}

export async function paste(page, text) {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
  await page.keyboard.press("ControlOrMeta+V");
}

export async function dropFile(page, selector, name, bytes) {
  const dataTransfer = await page.evaluateHandle(
    ([name, bytes]) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([Uint8Array.from(bytes)], name, { type: name.endsWith(".png") ? "image/png" : "" }));
      return transfer;
    },
    [name, [...Buffer.from(bytes)]],
  );
  await page.dispatchEvent(selector, "drop", { dataTransfer });
}

export async function unfold(page, summary) {
  const heading = page.locator("summary", { hasText: summary });
  if (!(await heading.evaluate(({ parentElement }) => parentElement.open))) await heading.click();
}

export async function download(page, format) {
  await unfold(page, "Download");
  await page.selectOption("#format", format);
  const [file] = await Promise.all([page.waitForEvent("download"), page.click("#download")]);
  return { name: file.suggestedFilename(), bytes: await readFile(await file.path()) };
}

export function expectInView(page, selector) {
  return eventually(async () => {
    const { x, y, width, height } = await page.locator(selector).boundingBox();
    const screen = page.viewportSize();
    assert.ok(x > -1 && y > -1 && x + width < screen.width + 1 && y + height < screen.height + 1, `${selector} is cut off`);
  });
}
