// The HTTP API. A stored maze and a user's own are asked the same questions.

/** @import { Request, Source, Upload } from "./types.js" */
/** @typedef {"render" | "path" | "check" | "stats" | "steps" | "grade"} Action */
/** @typedef {Record<string, string>} Parameters */

export const READING_OPTIONS = ["input", "wall", "bits", "rows", "cols", "openings", "pick"];

/** The server's reason for giving no answer. */
export class Refusal extends Error {
  /** @param {{detail: string, line?: number, column?: number, choices?: string[]}} problem */
  constructor({ detail, line, column, choices }) {
    super(detail);
    this.line = line;
    this.column = column;
    this.choices = choices ?? [];
  }
}

/**
 * @param {URL | string} url
 * @param {BodyInit | undefined} body
 * @param {AbortSignal} signal
 */
async function send(url, body, signal) {
  const response = await fetch(url, { method: body === undefined ? "GET" : "POST", body, signal }).catch((cause) => {
    throw new Error("The server cannot be reached.", { cause });
  });
  if (response.ok) return response;
  const isProblem = response.headers.get("Content-Type")?.startsWith("application/problem+json");
  throw isProblem ? new Refusal(await response.json()) : new Error(`The server answered with status ${response.status}.`);
}

/**
 * @param {Source} source
 * @param {Action} action
 * @param {Parameters} parameters
 */
export function urlFor(source, action, parameters) {
  if ("id" in source) {
    const path = `/mazes/${encodeURIComponent(source.id)}${action === "render" ? "" : `/${action}`}`;
    return urlOf(path, parameters);
  }
  const reading = Object.fromEntries(READING_OPTIONS.map((name) => [name, source.reading[name]]));
  if (action !== "check") reading.openings = "";
  return urlOf(`/${action}`, { ...reading, ...parameters });
}

/**
 * @param {string} path
 * @param {Parameters} parameters
 */
export function urlOf(path, parameters) {
  const url = new URL(path, location.origin);
  url.search = queryString(parameters);
  return url;
}

/**
 * Leaves out empty values, and keeps the commas of positions readable.
 * @param {Parameters} parameters
 */
export function queryString(parameters) {
  return String(new URLSearchParams(Object.entries(parameters).filter(([, value]) => value))).replaceAll("%2C", ",");
}

/** @type {(source: Source, action: Action, parameters: Parameters) => Request<Response>} */
export const ask = (source, action, parameters) => (signal) =>
  send(urlFor(source, action, parameters), "upload" in source ? source.upload.content : undefined, signal);

/** @type {(source: Source, action: Action, parameters: Parameters) => Request<any>} */
export const askJson = (source, action, parameters) => async (signal) =>
  (await ask(source, action, parameters)(signal)).json();

/**
 * Without `solution`, it grades the path that the maze's own text carries.
 * @type {(source: Source, solution: Upload | undefined, from: string) => Request<any>}
 */
export const askGrade = (source, solution, from) => async (signal) => {
  const form = new FormData();
  if ("upload" in source) form.append("maze", new Blob([source.upload.content]));
  if (solution) form.append("path", new Blob([solution.content]));
  return (await send(urlFor(source, "grade", { from, cells: "true" }), form, signal)).json();
};

/**
 * Values travel as they were typed: a seed would be rounded as a number, and the server judges them all.
 * @type {(recipe: Parameters) => Request<{id: string}>}
 */
export const createMaze = (recipe) => async (signal) => {
  const { id } = await (await send("/mazes", queryString(recipe), signal)).json();
  return { id };
};
