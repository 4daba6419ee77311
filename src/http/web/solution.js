// The user's own way through the maze on screen, and its grade.

import { navigate } from "./address.js";
import { grade, subject } from "./answers.js";
import { scrollToBoard } from "./board.js";
import { byId } from "./dom.js";
import { showError } from "./errors.js";
import { faultItem } from "./faults.js";
import { firstMistake } from "./mistake.js";
import { NOTHING_DONE, state, update, watch } from "./state.js";
import { TextBox } from "./textbox.js";

/** @import { Grade } from "./types.js" */

const [score, hint, faults, errorPlace] = ["score", "solution-hint", "solution-faults", "solution-error"].map((id) =>
  byId(id, HTMLElement),
);
const startField = byId("solution-from", HTMLInputElement);
export const solutionBox = new TextBox("solution", { use: submit });

/** @param {boolean} isBeingTyped */
function submit(isBeingTyped) {
  const { upload, form } = solutionBox;
  if (!upload.content) return update({ solution: null });
  if (!subject()) return showError(errorPlace, new Error("There is no maze to solve yet."), form);
  navigate({ ...NOTHING_DONE, solution: { upload, from: startField.value.trim(), isBeingTyped } });
}

/**
 * Rounded down, so that only a right path shows 100.
 * @param {Grade} graded
 */
const percent = ({ score }) => `${Math.floor(Math.round(score * 1000) / 10)}%`;

/** @param {Grade} graded */
export function gradeInWords(graded) {
  const what = state.solution ? "Your solution" : "The path in the text";
  if (graded.valid) return `${what} is right: ${percent(graded)}.`;
  return `${what} scores ${percent(graded)}. ${firstMistake(graded)?.message ?? ""}`;
}

// A starting cell belongs to the maze that it was typed for.
watch(() => [state.source], () => state.solution || (startField.value = ""));

watch(
  () => [grade(), subject()],
  () => {
    const { value, error } = grade();
    score.className = `badge ${value?.valid ? "pass" : "fail"}`;
    score.textContent = value ? percent(value) : "";
    hint.textContent = value?.hint ?? "";
    const distinct = new Map(value?.faults.map((fault) => [fault.message, fault]));
    faults.replaceChildren(...[...distinct.values()].map(faultItem));
    showError(errorPlace, error, solutionBox.form);

    if (state.solution?.isBeingTyped !== false) return;
    if (value) scrollToBoard();
    if (error) {
      solutionBox.pointAt(error);
      errorPlace.scrollIntoView({ block: "nearest" });
    }
  },
);
