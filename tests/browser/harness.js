// One server and one browser for a test file, and a fresh page for each test.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { createInterface } from "node:readline";
import { after, before, test } from "node:test";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

const BINARY = process.env.MAZED_BIN ?? fileURLToPath(new URL("../../target/release/mazed", import.meta.url));
const PATIENCE_MILLISECONDS = 20_000;

export const PHONE = { viewport: { width: 360, height: 740 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true };
export let origin;
let server;
let browser;

function findChromium() {
  const folders = process.env.PATH.split(delimiter);
  const found = folders.flatMap((folder) => [join(folder, "chromium"), join(folder, "chromium-browser")]).find(existsSync);
  assert.ok(found, "chromium is not on PATH");
  return found;
}

before(async () => {
  server = spawn(BINARY, ["--port", "0"], { stdio: ["ignore", "ignore", "pipe"] });
  origin = await new Promise((resolve, reject) => {
    server.on("error", reject);
    server.on("exit", (code) => reject(new Error(`${BINARY} exited with ${code}`)));
    createInterface(server.stderr).on("line", (line) => {
      const listening = /listening on (http:\/\/[\d.:]+)/.exec(line);
      if (listening) resolve(listening[1]);
    });
  });
  browser = await chromium.launch({ executablePath: findChromium(), args: ["--disable-gpu", "--disable-quic"] });
});

after(async () => {
  await browser?.close();
  server.kill();
});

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

/** Repeats the assertions until they hold. */
export async function eventually(assertions) {
  const deadline = Date.now() + PATIENCE_MILLISECONDS;
  for (;;) {
    try {
      return await assertions();
    } catch (error) {
      if (Date.now() > deadline) throw error;
      await new Promise((resolve) => setTimeout(resolve, 50));
    }
  }
}

export function expectText(page, selector, expected) {
  const check = expected instanceof RegExp ? assert.match : assert.equal;
  return eventually(async () => check(await page.textContent(selector), expected));
}

/** The server's own answer, to compare the page with. */
export async function api(path, body) {
  return (await fetch(origin + path, { method: body ? "POST" : "GET", body })).json();
}

export const parameter = (page, name) => new URL(page.url()).searchParams.get(name);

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
