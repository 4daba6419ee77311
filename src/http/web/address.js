// What is on screen, to and from the URL.

import { queryString } from "./api.js";

/** @import { Source } from "./api.js" */
/** @import { View } from "./camera.js" */
/** @typedef {{from: string, heat: boolean, faults: boolean, view: View | null}} Options */

const LONGEST_TEXT_IN_LINK = 20_000;
/**
 * Longer texts last as long as the page, which is enough for Back and Forward.
 * @type {Map<string, string>}
 */
const longTexts = new Map();

/** @param {string} text */
function keyFor(text) {
  const key = [...longTexts].find(([, kept]) => kept === text)?.[0] ?? Date.now().toString(36);
  longTexts.set(key, text);
  return key;
}

/** @returns {Options} */
export function readOptions() {
  const query = new URLSearchParams(location.search);
  const [row, col, cellSize] = (query.get("view") ?? "").split(",").map(Number);
  return {
    from: query.get("from") ?? "",
    heat: query.get("heat") === "on",
    faults: query.get("faults") !== "off",
    view: [row, col, cellSize].every(Number.isFinite) && cellSize > 0 ? { row, col, cellSize } : null,
  };
}

/** @returns {Source | "forgotten" | null} */
export function readSource() {
  const query = new URLSearchParams(location.search);
  const id = query.get("maze");
  if (id) return { id };
  const fragment = new URLSearchParams(location.hash.slice(1));
  const text = fragment.get("text") ?? longTexts.get(fragment.get("kept") ?? "");
  if (text) return { text, input: query.get("input") ?? "", wall: query.get("wall") ?? "" };
  return fragment.has("kept") ? "forgotten" : null;
}

/**
 * @param {Source} source
 * @param {Options} options
 * @param {"push" | "replace"} entry
 */
export function writeAddress(source, { from, heat, faults, view }, entry) {
  const url = new URL("/", location.origin);
  url.search = queryString({
    ...("id" in source ? { maze: source.id } : { input: source.input, wall: source.wall }),
    from,
    heat: heat ? "on" : "",
    faults: faults ? "" : "off",
    view: view ? [view.row.toFixed(2), view.col.toFixed(2), view.cellSize.toPrecision(5)].map(Number).join() : "",
  });
  // A fragment is not sent to the server, so its length is under no request limit.
  if ("text" in source) {
    const { text } = source;
    url.hash = queryString(text.length <= LONGEST_TEXT_IN_LINK ? { text } : { kept: keyFor(text) });
  }
  if (url.href !== location.href) history[`${entry}State`](null, "", url);
}
