// Everything that the user has chosen, in one place. The rest of the page is worked out from it.

/** @import { Fault, Maze, Source, Upload } from "./types.js" */
/** @import { Walk } from "./walk.js" */
/**
 * @typedef {object} State
 * @property {Source | null} source The maze that is meant.
 * @property {Error | null} refusal Why `source` is no maze.
 * @property {Maze | null} maze Null after a refusal, and for a maze that is too large to draw.
 * @property {boolean[]} verdicts For a text, whether each of its mazes is valid.
 * @property {string} from The cell whose way out is shown.
 * @property {boolean} heat
 * @property {boolean} faults Whether faults are highlighted.
 * @property {Fault | null} chosenFault
 * @property {{upload: Upload, from: string, isBeingTyped: boolean} | null} solution The user's own.
 * @property {Walk | null} walk
 * @property {{count: number, isPlaying: boolean} | null} carving How many passages are open.
 */

/** What means nothing on another maze. */
export const NOTHING_DONE = { from: "", chosenFault: null, solution: null, walk: null, carving: null };

/** @type {Readonly<State>} */
export const state = { source: null, refusal: null, maze: null, verdicts: [], heat: false, faults: true, ...NOTHING_DONE };

/** @type {(() => void)[]} */
const views = [];

/**
 * Without `changes`, it lets the views look again at something outside the state.
 * @param {Partial<State>} changes
 */
export function update(changes = {}) {
  Object.assign(state, changes);
  for (const view of views) view();
}

/**
 * A value that is worked out again whenever one of its inputs is another, and so is never stale.
 * @template {unknown[] | []} Inputs
 * @template Value
 * @param {() => Inputs} readInputs
 * @param {(...inputs: NoInfer<Inputs>) => Value} compute
 * @returns {() => Value}
 */
export function derived(readInputs, compute) {
  /** @type {Inputs | undefined} */
  let known;
  /** @type {Value} */
  let value;
  return () => {
    const inputs = readInputs();
    if (!known || inputs.some((input, nth) => input !== known?.[nth])) {
      known = inputs;
      value = compute(...inputs);
    }
    return value;
  };
}

/**
 * Keeps a part of the page in step with its inputs.
 * @template {unknown[] | []} Inputs
 * @param {() => Inputs} readInputs
 * @param {(...inputs: NoInfer<Inputs>) => unknown} show
 */
export function watch(readInputs, show) {
  views.push(derived(readInputs, show));
}
