// The HTTP API. A stored maze and a user's own text are asked the same questions.

import { findExits } from "./maze.js";

/** @import { Direction, Maze, Position } from "./maze.js" */
/** @typedef {{text: string, input: string, wall: string}} OwnMaze */
/** @typedef {{id: string} | OwnMaze} Source */
/** @typedef {"render" | "path" | "check" | "stats" | "steps"} Action */
/** @typedef {{found: boolean, from: Position, length: number, path: Position[]}} Solution */
/**
 * @typedef {object} Fault
 * @property {string} message
 * @property {Position[]} cells
 * @property {number} [line]
 * @property {number} [column]
 * @property {Direction} [direction]
 */
/**
 * @typedef {object} Report
 * @property {boolean} valid
 * @property {Record<string, boolean>} checks
 * @property {Fault[]} faults
 * @property {boolean} [truncated]
 * @property {string} [hint]
 */
/**
 * @typedef {object} Stats
 * @property {number} cells
 * @property {number} dead_ends
 * @property {number} junctions
 * @property {number | null} solution_length
 * @property {number | null} decisions
 * @property {{length: number, exact: boolean} | null} longest_path
 */

/**
 * Rejects with the server's own words when it refuses.
 * @param {URL | string} url
 * @param {string | undefined} body
 * @param {AbortSignal} signal
 */
async function send(url, body, signal) {
  const response = await fetch(url, { method: body === undefined ? "GET" : "POST", body, signal }).catch((cause) => {
    throw new Error("The server cannot be reached.", { cause });
  });
  if (response.ok) return response;
  const isProblem = response.headers.get("Content-Type")?.startsWith("application/problem+json");
  throw new Error(isProblem ? (await response.json()).detail : `The server answered with status ${response.status}.`);
}

/**
 * Empty parameters are left out.
 * @param {Source} source
 * @param {Action} action
 * @param {Record<string, string>} parameters
 */
export function urlFor(source, action, parameters) {
  const [path, query] =
    "id" in source
      ? [`/mazes/${encodeURIComponent(source.id)}${action === "render" ? "" : `/${action}`}`, parameters]
      : [`/${action}`, { ...parameters, input: source.input, wall: source.wall }];
  const url = new URL(path, location.origin);
  url.search = queryString(query);
  return url;
}

/**
 * Leaves out empty values, and keeps the commas of positions readable.
 * @param {Record<string, string>} parameters
 */
export function queryString(parameters) {
  return String(new URLSearchParams(Object.entries(parameters).filter(([, value]) => value))).replaceAll("%2C", ",");
}

/**
 * @param {Source} source
 * @param {Action} action
 * @param {Record<string, string>} parameters
 * @param {AbortSignal} signal
 */
export function ask(source, action, parameters, signal) {
  return send(urlFor(source, action, parameters), "text" in source ? source.text : undefined, signal);
}

/** @type {(...question: Parameters<typeof ask>) => Promise<any>} */
export const askJson = async (...question) => (await ask(...question)).json();

/**
 * @param {object} recipe
 * @param {AbortSignal} signal
 * @returns {Promise<{id: string}>}
 */
export async function createMaze(recipe, signal) {
  const { id } = await (await send("/mazes", JSON.stringify(recipe), signal)).json();
  return { id };
}

/**
 * @param {Source} source
 * @param {AbortSignal} signal
 * @returns {Promise<Maze>}
 */
export async function fetchMaze(source, signal) {
  if ("text" in source) {
    const { rows, cols, cells, start, read_as } = await askJson(source, "render", { format: "json" }, signal);
    const grid = { rows, cols, cells: Uint8Array.from(cells.flat()) };
    return { ...grid, start, exits: findExits(grid), readAs: read_as };
  }
  const response = await ask(source, "render", { format: "bytes" }, signal);
  const rows = Number(response.headers.get("X-Maze-Rows"));
  const cols = Number(response.headers.get("X-Maze-Cols"));
  const grid = { rows, cols, cells: new Uint8Array(await response.arrayBuffer()) };
  const start = /** @type {[number, number]} */ (String(response.headers.get("X-Maze-Start")).split(",").map(Number));
  return { ...grid, start, exits: findExits(grid) };
}
