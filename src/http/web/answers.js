// What the server says about the state. An answer is dropped in the moment that its question changes.

import { askGrade, askJson } from "./api.js";
import { heatLevels } from "./heat.js";
import { LatestRequest } from "./latest.js";
import { derived, state, update } from "./state.js";

/** @import { Answer, Grade, Position, Report, Request, Stats, Way } from "./types.js" */

/**
 * @template {unknown[] | []} Inputs
 * @param {() => Inputs} readInputs
 * @param {(...inputs: Inputs) => Request<unknown> | null} requestFor Null while there is nothing to ask.
 * @returns {() => Answer<any>}
 */
export function question(readInputs, requestFor) {
  const latest = new LatestRequest();
  const currentSlot = derived(readInputs, (...inputs) => {
    const slot = { answer: {} };
    const request = requestFor(...inputs);
    latest.cancel();
    if (request) {
      latest.run(request, (answer) => {
        slot.answer = answer;
        update();
      });
    }
    return slot;
  });
  return () => currentSlot().answer;
}

/** The source, if it is a maze. */
export const subject = () => (state.refusal ? null : state.source);

/** @type {() => Answer<Report>} */
export const report = question(
  () => [subject()],
  (source) => source && askJson(source, "check", {}),
);

/** @type {() => Answer<Stats>} */
export const stats = question(
  () => [subject(), state.maze],
  // A text may mark several starts, and these are the figures of the one that is drawn.
  (source, maze) => source && askJson(source, "stats", { from: "upload" in source ? String(maze?.start ?? "") : "" }),
);

/** @type {() => Answer<Way>} */
export const way = question(
  () => [subject(), state.from],
  (source, from) => (source && from ? askJson(source, "path", { from }) : null),
);

/** @type {() => Answer<ReturnType<typeof heatLevels>>} */
export const heat = question(
  () => [subject(), state.maze, state.heat],
  (source, maze, isWanted) => {
    if (!source || !maze || !isWanted) return null;
    const request = askJson(source, "stats", { from: String(maze.start), distances: "true" });
    return async (signal) => heatLevels((await request(signal)).distances, maze.cols);
  },
);

/** @type {() => Answer<{steps: [Position, Position][]}>} */
export const steps = question(
  () => [subject(), Boolean(state.carving)],
  (source, isWanted) => (source && isWanted ? askJson(source, "steps", {}) : null),
);

/** @type {() => Answer<Grade>} */
export const grade = question(
  () => [subject(), state.solution, Boolean(state.maze?.marks.length || report().value?.spells_out_path)],
  (source, solution, carriesPath) =>
    source && (solution || carriesPath) ? askGrade(source, solution?.upload, solution?.from ?? "") : null,
);
