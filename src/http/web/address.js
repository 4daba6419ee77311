// What is on screen, to and from the URL.

import { READING_OPTIONS, queryString, urlOf } from "./api.js";
import { camera, redraw } from "./board.js";
import { state, update } from "./state.js";

/** @import { View } from "./camera.js" */
/** @import { State } from "./state.js" */
/** @import { Source, Upload } from "./types.js" */
/** @typedef {"push" | "replace"} Entry */

const LONGEST_TEXT_IN_LINK = 20_000;
/** Browsers limit how often the URL may change, so it waits for the camera to rest. */
const CAMERA_REST_MILLISECONDS = 200;
/**
 * Longer texts and binary files last as long as the page, which is enough for Back and Forward.
 * @type {Map<string, Upload>}
 */
const keptUploads = new Map();
let cameraTimer = 0;

/**
 * Changes the state, and the URL with it.
 * @param {Partial<State>} changes
 * @param {Entry} entry
 * @param {View | null} [view] By default the camera stays.
 */
export function navigate(changes, entry = "push", view = undefined) {
  // The entry being left keeps its last view.
  if (entry === "push") writeAddress("replace");
  update(changes);
  if (view !== undefined) camera.view = view;
  redraw();
  writeAddress(entry);
}

export function cameraMoved() {
  redraw();
  clearTimeout(cameraTimer);
  cameraTimer = setTimeout(() => writeAddress("replace"), CAMERA_REST_MILLISECONDS);
}

export function readAddress() {
  clearTimeout(cameraTimer);
  const query = new URLSearchParams(location.search);
  const [row, col, cellSize] = (query.get("view") ?? "").split(",").map(Number);
  return {
    source: sourceIn(query, new URLSearchParams(location.hash.slice(1))),
    options: { from: query.get("from") ?? "", heat: query.get("heat") === "on", faults: query.get("faults") !== "off" },
    view: [row, col, cellSize].every(Number.isFinite) && cellSize > 0 ? { row, col, cellSize } : null,
  };
}

/** @type {(query: URLSearchParams, fragment: URLSearchParams) => Source | "forgotten" | null} */
function sourceIn(query, fragment) {
  const id = query.get("maze");
  if (id) return { id };
  const text = fragment.get("text");
  const upload = text ? { content: text, name: "" } : keptUploads.get(fragment.get("kept") ?? "");
  if (!upload) return fragment.has("kept") ? "forgotten" : null;
  return { upload, reading: Object.fromEntries(READING_OPTIONS.map((name) => [name, query.get(name) ?? ""])) };
}

/** @param {Entry} entry */
function writeAddress(entry) {
  clearTimeout(cameraTimer);
  const { source, from, heat, faults } = state;
  if (!source) return;
  const { view } = camera;
  const url = urlOf("/", {
    ...("id" in source ? { maze: source.id } : source.reading),
    from,
    heat: heat ? "on" : "",
    faults: faults ? "" : "off",
    view: view ? [view.row.toFixed(2), view.col.toFixed(2), view.cellSize.toPrecision(5)].map(Number).join() : "",
  });
  // A fragment is not sent to the server, so its length is under no request limit.
  if ("upload" in source) url.hash = fragmentFor(source.upload);
  if (url.href !== location.href) history[`${entry}State`](null, "", url);
}

/** @param {Upload} upload */
function fragmentFor(upload) {
  const { content } = upload;
  if (typeof content === "string" && content.length <= LONGEST_TEXT_IN_LINK) return queryString({ text: content });
  const kept = [...keptUploads].find(([, other]) => other === upload)?.[0] ?? Date.now().toString(36);
  keptUploads.set(kept, upload);
  return queryString({ kept });
}
