// A maze of the user's own, and how to read it.

import { question } from "./answers.js";
import { askGrade } from "./api.js";
import { camera, scrollToBoard } from "./board.js";
import { button, byId, fieldIn, fieldsOf, reveal, valuesOf } from "./dom.js";
import { showError } from "./errors.js";
import { open, openNothing } from "./opening.js";
import { takePicture } from "./outline.js";
import { solutionBox } from "./solution.js";
import { state, watch } from "./state.js";
import { TextBox } from "./textbox.js";

/** @import { Answer, Grade, OwnMaze, Source } from "./types.js" */

const errorPlace = byId("own-error", HTMLElement);
export const mazeBox = new TextBox("own", { use: check, beforeReplacing: forgetLastText });
/** @type {OwnMaze | null} The last reading of the text in the box. Null once another text has taken its place. */
let lastReading = null;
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
  const then = isBeingTyped ? undefined : lookAtResult;
  const isEdit = lastReading !== null && lastReading === state.source;
  if (!isEdit) return open({ upload, reading: valuesOf(form) }, { entry, then, changes: { faults: true } });

  // An edit keeps the user's place in the maze.
  const reading = { ...valuesOf(form), pick: lastReading?.reading.pick ?? "" };
  const solution = state.solution && { ...state.solution, isBeingTyped: true };
  open({ upload, reading }, { entry, then, changes: { from: state.from, solution }, view: camera.view });
}

function lookAtResult() {
  if (!state.refusal) return scrollToBoard();
  mazeBox.pointAt(state.refusal);
  errorPlace.scrollIntoView({ block: "nearest" });
}

/**
 * An option belongs to the text that it was tried on, and to a later version of the same file.
 * One that has been typed since is meant for the next text.
 * @param {string} fileName
 */
function forgetLastText(fileName) {
  if (!lastReading || (fileName && fileName === lastReading.upload.name)) return;
  for (const [name, value] of Object.entries(lastReading.reading)) {
    const field = fieldIn(mazeBox.form, name);
    if (field?.value === value) field.value = "";
  }
  lastReading = null;
}

/** @type {() => Answer<Grade>} */
const refusedTextAsSolution = question(
  () => [state.refusal && ownSource(), lastMaze],
  (refused, maze) => refused && maze && askGrade(maze, refused.upload, ""),
);

/** @type {(refused: OwnMaze, maze: Source) => void} */
function gradeAsSolution({ upload }, maze) {
  if ("upload" in maze) showOwnMaze(maze);
  else mazeBox.show({ content: "", name: "" });
  solutionBox.show(upload);
  open(maze, { entry: "push", then: () => solutionBox.form.requestSubmit() });
}

/**
 * What else the user may have meant by something that is no maze.
 * @type {(refused: OwnMaze, asSolution: Grade | undefined) => HTMLElement[]}
 */
function otherUses(refused, asSolution) {
  const [maze, { content }] = [lastMaze, refused.upload];
  if (content instanceof File && content.type.startsWith("image/")) {
    return [button("Shape a maze like it", () => takePicture(content))];
  }
  const isPath = asSolution?.path_read_as === "coordinates" || asSolution?.path_read_as === "moves";
  return maze && isPath ? [button("It solves the last maze", () => gradeAsSolution(refused, maze))] : [];
}

watch(
  () => [state.source, state.refusal],
  (source, refusal) => {
    lastReading = ownSource() ?? lastReading;
    if (source && !refusal) lastMaze = source;
  },
);
watch(
  () => [ownSource(), state.refusal, refusedTextAsSolution().value],
  (own, refusal, asSolution) => showError(errorPlace, own && refusal, mazeBox.form, own ? otherUses(own, asSolution) : []),
);

byId("own-input", HTMLSelectElement).addEventListener("change", () => mazeBox.form.requestSubmit());
