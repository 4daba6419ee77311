// Decides which maze is on screen, and connects the controls to it.

import { readOptions, readSource } from "./address.js";
import { createMaze, fetchMaze } from "./api.js";
import { canvas } from "./board.js";
import { clamp } from "./camera.js";
import { byId } from "./dom.js";
import { Exhibit } from "./exhibit.js";
import { watchKeys } from "./keys.js";
import { Lane } from "./lane.js";
import { showOwnMaze, watchOwnMaze } from "./own.js";
import { watchPointer } from "./pointer.js";
import { readRecipe, showRecipe, showSeed, suggestSize, watchRecipe } from "./recipe.js";

/** @import { Source } from "./api.js" */

const FIRST_CELL_SIZE = 30;

const [boardError, recipeError, ownError] = ["board-error", "recipe-error", "own-error"].map((id) =>
  byId(id, HTMLElement),
);
const [fromField, heatBox, faultsBox] = ["from", "heat", "show-faults"].map((id) => byId(id, HTMLInputElement));
/** Every way to another maze shares this lane, so the last one taken wins. */
const mazeLane = new Lane();
/** @type {Exhibit | null} */
let exhibit = null;

/**
 * The maze on screen stays until the next has arrived.
 * @template {Source} S
 * @param {HTMLElement} errorPlace
 * @param {(signal: AbortSignal) => Promise<S>} findSource
 * @param {(opened: Exhibit, source: S) => void} arrange
 */
function open(errorPlace, findSource, arrange) {
  mazeLane.run(
    errorPlace,
    async (signal) => {
      const source = await findSource(signal);
      return { source, maze: await fetchMaze(source, signal) };
    },
    ({ source, maze }) => {
      exhibit?.close();
      exhibit = new Exhibit(source, maze);
      arrange(exhibit, source);
    },
  );
}

/**
 * @param {import("./recipe.js").Recipe} recipe
 * @param {"push" | "replace"} entry
 */
function generate(recipe, entry) {
  // The loops of a braided maze are meant.
  const faults = !recipe.braid || Boolean(recipe.fault);
  open(
    recipeError,
    (signal) => createMaze(recipe, signal),
    (opened, { id }) => {
      showSeed(id, recipe);
      opened.restore({ from: "", heat: heatBox.checked, faults, view: null }, entry);
    },
  );
}

function followAddress() {
  const [source, options] = [readSource(), readOptions()];
  if (exhibit && JSON.stringify(source) === JSON.stringify(exhibit.source)) {
    mazeLane.cancel();
    return exhibit.restore(options, "replace");
  }
  exhibit?.close();
  exhibit = null;
  if (!source) {
    heatBox.checked = options.heat;
    return generate(readRecipe("new seed"), "replace");
  }
  if (source === "forgotten") {
    const why = "That maze was too long to fit in a link. Paste or drop it again.";
    return open(boardError, () => Promise.reject(new Error(why)), () => {});
  }
  if ("text" in source) showOwnMaze(source);
  open(
    "text" in source ? ownError : boardError,
    async () => source,
    (opened) => {
      if ("id" in source) showRecipe(source.id);
      opened.restore(options, "replace");
    },
  );
}

const cameraMoved = () => exhibit?.cameraMoved();
watchPointer({
  canChoose: (cell) => exhibit?.canChoose(cell) ?? false,
  choose: (cell) => exhibit?.change({ from: String(cell) }),
  cameraMoved,
});
watchKeys({
  walk: (direction) => exhibit?.walk(direction),
  solve: () => exhibit?.solve(),
  clear: () => exhibit?.change({ from: "" }),
  cameraMoved,
});
watchRecipe((recipe) => generate(recipe, "push"));
watchOwnMaze((read) =>
  open(ownError, read, (opened) => opened.restore({ from: "", heat: heatBox.checked, faults: true, view: null }, "push")),
);
byId("carve", HTMLButtonElement).addEventListener("click", () => exhibit?.toggleCarving());
byId("view", HTMLFormElement).addEventListener("submit", (event) => {
  event.preventDefault();
  exhibit?.change({ from: fromField.value.trim() });
});
heatBox.addEventListener("change", () => exhibit?.change({ heat: heatBox.checked }));
faultsBox.addEventListener("change", () => exhibit?.change({ faults: faultsBox.checked }));
addEventListener("popstate", followAddress);

/** @param {number} pixels */
const cellsIn = (pixels) => clamp(Math.floor(pixels / FIRST_CELL_SIZE), 12, 40);
suggestSize(cellsIn(canvas.clientHeight), cellsIn(canvas.clientWidth));
followAddress();
