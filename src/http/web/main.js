// Decides which maze is on screen, and connects the controls to it.

import { readOptions, readSource } from "./address.js";
import { createMaze, fetchMaze } from "./api.js";
import { canvas } from "./board.js";
import { clamp } from "./camera.js";
import { byId } from "./dom.js";
import { Display } from "./display.js";
import { watchKeys } from "./keys.js";
import { LatestRequest } from "./latest.js";
import { showOwnMaze, watchOwnMaze } from "./own.js";
import { watchPointer } from "./pointer.js";
import { readRecipe, showRecipe, showSeed, suggestSize, watchRecipe } from "./recipe.js";

/** @import { Source } from "./api.js" */

const FIRST_CELL_SIZE = 30;

const [boardError, recipeError, ownError] = ["board-error", "recipe-error", "own-error"].map((id) =>
  byId(id, HTMLElement),
);
const [fromField, heatBox, faultsBox] = ["from", "heat", "show-faults"].map((id) => byId(id, HTMLInputElement));
/** Every way to another maze shares this request, so the last one taken wins. */
const mazeRequest = new LatestRequest();
/** @type {Display | null} */
let display = null;

/**
 * The maze on screen stays until the next has arrived.
 * @template {Source} S
 * @param {HTMLElement} errorPlace
 * @param {(signal: AbortSignal) => Promise<S>} findSource
 * @param {(opened: Display, source: S) => void} arrange
 */
function open(errorPlace, findSource, arrange) {
  mazeRequest.run(
    errorPlace,
    async (signal) => {
      const source = await findSource(signal);
      return { source, maze: await fetchMaze(source, signal) };
    },
    ({ source, maze }) => {
      display?.close();
      display = new Display(source, maze);
      arrange(display, source);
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
  if (display && JSON.stringify(source) === JSON.stringify(display.source)) {
    mazeRequest.cancel();
    return display.restore(options, "replace");
  }
  display?.close();
  display = null;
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

const cameraMoved = () => display?.cameraMoved();
watchPointer({
  canChoose: (cell) => display?.canChoose(cell) ?? false,
  choose: (cell) => display?.change({ from: String(cell) }),
  cameraMoved,
});
watchKeys({
  walk: (direction) => display?.walk(direction),
  solve: () => display?.solve(),
  clear: () => display?.change({ from: "" }),
  cameraMoved,
});
watchRecipe((recipe) => generate(recipe, "push"));
watchOwnMaze((read) =>
  open(ownError, read, (opened) => opened.restore({ from: "", heat: heatBox.checked, faults: true, view: null }, "push")),
);
byId("carve", HTMLButtonElement).addEventListener("click", () => display?.toggleCarving());
byId("view", HTMLFormElement).addEventListener("submit", (event) => {
  event.preventDefault();
  display?.change({ from: fromField.value.trim() });
});
heatBox.addEventListener("change", () => display?.change({ heat: heatBox.checked }));
faultsBox.addEventListener("change", () => display?.change({ faults: faultsBox.checked }));
addEventListener("popstate", followAddress);

/** @param {number} pixels */
const cellsIn = (pixels) => clamp(Math.floor(pixels / FIRST_CELL_SIZE), 12, 40);
suggestSize(cellsIn(canvas.clientHeight), cellsIn(canvas.clientWidth));
followAddress();
