// A maze of the user's own, and how to read it.

import { Refusal } from "./api.js";
import { scrollToBoard } from "./board.js";
import { button, byId, fieldIn, fieldsOf, reveal, valuesOf } from "./dom.js";
import { showError } from "./errors.js";
import { open, openNothing } from "./opening.js";
import { solutionBox } from "./solution.js";
import { state, watch } from "./state.js";
import { TextBox } from "./textbox.js";

/** @import { OwnMaze, Source } from "./types.js" */

const errorPlace = byId("own-error", HTMLElement);
export const mazeBox = new TextBox("own", { use: check, beforeReplacing: forgetOptionsOfLastMaze });
/** @type {OwnMaze | null} */
let lastOwnMaze = null;
/** @type {Source | null} The last maze that was on screen, which a refused text may be the solution of. */
let lastMaze = null;

const ownSource = () => (state.source && "upload" in state.source ? state.source : null);

/** @param {OwnMaze} source */
export function showOwnMaze({ upload, reading }) {
  mazeBox.show(upload);
  for (const field of fieldsOf(mazeBox.form)) {
    field.value = reading[field.name] ?? "";
    if (field.value) reveal(field);
  }
}

/** @param {boolean} isBeingTyped */
function check(isBeingTyped) {
  const { upload, form } = mazeBox;
  if (!upload.content) return ownSource() ? openNothing(null) : undefined;
  const entry = isBeingTyped && ownSource() ? "replace" : "push";
  const source = { upload, reading: valuesOf(form) };
  open(source, { entry, changes: { faults: true }, then: isBeingTyped ? undefined : lookAtResult });
}

function lookAtResult() {
  if (!state.refusal) return scrollToBoard();
  mazeBox.pointAt(state.refusal);
  errorPlace.scrollIntoView({ block: "nearest" });
}

/**
 * An option belongs to the maze that it has read, and to a later version of the same file.
 * One that has been typed since is meant for the next maze.
 * @param {string} fileName
 */
function forgetOptionsOfLastMaze(fileName) {
  if (!lastOwnMaze || (fileName && fileName === lastOwnMaze.upload.name)) return;
  for (const [name, value] of Object.entries(lastOwnMaze.reading)) {
    const field = fieldIn(mazeBox.form, name);
    if (field?.value === value) field.value = "";
  }
  lastOwnMaze = null;
}

/** @type {(refused: OwnMaze, maze: Source) => void} */
function gradeAsSolution({ upload }, maze) {
  if ("upload" in maze) showOwnMaze(maze);
  else mazeBox.show({ content: "", name: "" });
  solutionBox.show(upload);
  open(maze, { entry: "push", then: () => solutionBox.form.requestSubmit() });
}

watch(
  () => [state.source, state.refusal],
  (source, refusal) => {
    const own = ownSource();
    if (source && !refusal) [lastMaze, lastOwnMaze] = [source, own ?? lastOwnMaze];
    const maze = lastMaze;
    const holdsNoMaze = refusal instanceof Refusal && refusal.line === 1 && refusal.choices.length === 0;
    const offers = own && maze && holdsNoMaze ? [button("It solves the last maze", () => gradeAsSolution(own, maze))] : [];
    showError(errorPlace, own && refusal, mazeBox.form, offers);
  },
);

byId("own-input", HTMLSelectElement).addEventListener("change", () => mazeBox.form.requestSubmit());
