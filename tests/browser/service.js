// One server for a test file, and what tests in any browser share.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { createInterface } from "node:readline";
import { after, before } from "node:test";
import { fileURLToPath } from "node:url";

const BINARY = process.env.MAZED_BIN ?? fileURLToPath(new URL("../../target/release/mazed", import.meta.url));
export const PATIENCE_MILLISECONDS = 20_000;

export let origin;
let server;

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
});

after(() => server.kill());

export function findProgram(...names) {
  const found = process.env.PATH.split(delimiter).flatMap((folder) => names.map((name) => join(folder, name))).find(existsSync);
  assert.ok(found, `${names[0]} is not on PATH`);
  return found;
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

export const textOf = (page, selector) => page.$eval(selector, (found) => found.textContent);

export function expectText(page, selector, expected) {
  const check = expected instanceof RegExp ? assert.match : assert.equal;
  return eventually(async () => check(await textOf(page, selector), expected));
}

/** The server's own answer, to compare the page with. */
export async function api(path, body) {
  return (await fetch(origin + path, { method: body ? "POST" : "GET", body })).json();
}

export async function served(path, body) {
  return Buffer.from(await (await fetch(origin + path, { method: body ? "POST" : "GET", body })).arrayBuffer());
}

export const parameter = (page, name) => new URL(page.url()).searchParams.get(name);
