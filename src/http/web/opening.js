// Puts another maze on screen. The last one stays until the next has arrived, or has been refused.

import { navigate } from "./address.js";
import { ask, askJson } from "./api.js";
import { recipeOf } from "./id.js";
import { LatestRequest } from "./latest.js";
import { PolygonMaze } from "./polygons.js";
import { SquareMaze } from "./squares.js";
import { NOTHING_DONE } from "./state.js";

/** @import { Entry } from "./address.js" */
/** @import { View } from "./camera.js" */
/** @import { State } from "./state.js" */
/** @import { Maze, OwnMaze, Position, Report, Source } from "./types.js" */
/** @typedef {Pick<State, "source" | "maze" | "verdicts">} Opened */

/** Rows times columns. More would take seconds for each frame. */
export const MOST_POLYGONS = 100_000;

/** Every way to another maze shares this request, so the last one taken wins. */
export const mazeRequest = new LatestRequest();

/**
 * @param {Source} source
 * @param {object} options
 * @param {Entry} options.entry
 * @param {Partial<State>} [options.changes]
 * @param {View | null} [options.view]
 * @param {() => void} [options.then]
 */
export function open(source, { entry, changes, view = null, then }) {
  mazeRequest.run(
    (signal) => ("id" in source ? fetchStored(source, signal) : fetchOwn(source, signal)),
    ({ value, error = null }) => {
      const opened = value ?? { source, maze: null, verdicts: [] };
      navigate({ ...NOTHING_DONE, ...opened, refusal: error, ...changes }, entry, view);
      then?.();
    },
  );
}

/** @param {Error | null} refusal */
export function openNothing(refusal) {
  mazeRequest.cancel();
  navigate({ ...NOTHING_DONE, source: null, maze: null, verdicts: [], refusal }, "replace", null);
  if (!refusal) history.replaceState(null, "", "/");
}

/** @type {(source: {id: string}, signal: AbortSignal) => Promise<Opened>} */
async function fetchStored(source, signal) {
  const fetchCells = recipeOf(source.id).grid ? fetchPolygons : fetchSquares;
  return { source, maze: await fetchCells(source, signal), verdicts: [] };
}

/** @type {(source: {id: string}, signal: AbortSignal) => Promise<Maze | null>} */
async function fetchPolygons(source, signal) {
  const { rows, cols } = recipeOf(source.id);
  if (Number(rows) * Number(cols) > MOST_POLYGONS) return null;
  return new PolygonMaze(await askJson(source, "render", { format: "geometry" })(signal));
}

/** @type {(source: Source, signal: AbortSignal) => Promise<Maze>} */
async function fetchSquares(source, signal) {
  const response = await ask(source, "render", { format: "bytes" })(signal);
  return new SquareMaze({
    rows: Number(response.headers.get("X-Maze-Rows")),
    cols: Number(response.headers.get("X-Maze-Cols")),
    start: /** @type {Position} */ (String(response.headers.get("X-Maze-Start")).split(",").map(Number)),
    cells: new Uint8Array(await response.arrayBuffer()),
  });
}

/** @type {(given: OwnMaze, signal: AbortSignal) => Promise<Opened>} */
async function fetchOwn(given, signal) {
  const checked = await askJson(given, "check", { pick: "" })(signal);
  const verdicts = /** @type {Report[]} */ (checked.mazes ?? [checked]).map(({ valid }) => valid);
  const source = { ...given, reading: { ...given.reading, pick: pickAmong(verdicts, Number(given.reading.pick)) } };
  const { rows, cols, cells, start, read_as } = await askJson(source, "render", { format: "json" })(signal);
  const maze = new SquareMaze({ rows, cols, start, cells: Uint8Array.from(cells.flat()), readAs: read_as });
  return { source, maze, verdicts };
}

/**
 * By default the first faulty maze, or else the last, since a solver prints its answer last.
 * @type {(verdicts: boolean[], wanted: number) => string}
 */
function pickAmong(verdicts, wanted) {
  if (verdicts.length === 1) return "";
  if (wanted - 1 in verdicts) return String(wanted);
  return String(verdicts.indexOf(false) + 1 || verdicts.length);
}
