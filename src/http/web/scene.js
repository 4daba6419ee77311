// What the state looks like: the one list of things to draw, on screen and on paper.

import { grade, heat, report, steps, way } from "./answers.js";
import { firstMistake } from "./mistake.js";
import { derived, state } from "./state.js";

/** @import { Fault, Maze, Position } from "./types.js" */
/** @typedef {"path" | "walker" | "start" | "exit" | "fault"} Ink */
/** @typedef {{lines: Position[][], ink: Ink, shareOfCell: number}} Route */
/** @typedef {{at: Position, ink: Ink}} Marker */
/**
 * @typedef {object} Scene
 * @property {Maze} maze
 * @property {boolean} isCarving Whether a cell with all of its walls is still to be reached.
 * @property {Uint8Array | null} heat A level for each cell.
 * @property {Uint8Array | null} faulty Nonzero for each cell of a fault.
 * @property {Route[]} routes
 * @property {{fault: Fault, isChosen: boolean}[]} faults
 * @property {Marker[]} markers
 */

const WIDE = 0.3;
const NARROW = 0.18;

const highlightedFaults = () => (state.faults ? report().value?.faults : undefined);

const faultyCells = derived(
  () => [state.maze, highlightedFaults()],
  (maze, faults) => {
    if (!maze || !faults?.length) return null;
    const faulty = new Uint8Array(maze.rows * maze.cols);
    for (const { cells } of faults) for (const cell of cells) faulty[maze.index(cell)] = 1;
    return faulty;
  },
);

/**
 * Marks come in no order, so each is joined to the marks and the ends that a passage leads to.
 * @type {(marks: Position[], maze: Maze) => Position[][]}
 */
function linesBetween(marks, maze) {
  const joinable = new Set([...marks, maze.start, ...maze.exits].map((cell) => maze.index(cell)));
  return marks.flatMap((mark) => {
    const onward = maze.connectedCells(mark).filter((next) => joinable.has(maze.index(next)));
    return [mark, ...onward].map((next) => [mark, next]);
  });
}

const carriedLines = derived(
  () => [state.maze],
  (maze) => (maze ? linesBetween(maze.marks, maze) : []),
);

/** A path that is marked on the maze itself is drawn already. */
const solutionLines = derived(
  () => [state.maze, state.solution || !state.maze?.marks.length ? grade().value : undefined],
  (maze, graded) => {
    if (!maze || !graded) return [];
    // A path can stray onto a wall tile, but an outline has nothing there to draw on.
    const cells = graded.cells.filter((cell) => maze.readAs || maze.hasFloor(cell));
    return graded.path_read_as === "marks" ? linesBetween(cells, maze) : [cells];
  },
);

/** Gives the maze after any number of steps. No wall is carved twice, so one flip does and undoes a step. */
const replay = derived(
  () => [state.maze, steps().value?.steps],
  (maze, allSteps) => {
    if (!maze || !allSteps) return null;
    const unfinished = maze.uncarved();
    let done = 0;
    /** @param {number} count */
    return (count) => {
      // The last frame is the maze itself, with its ends and any fault that was planted after the carving.
      if (count === allSteps.length) return null;
      while (done < count) unfinished.toggleWall(...allSteps[done++]);
      while (done > count) unfinished.toggleWall(...allSteps[--done]);
      return { unfinished, head: allSteps[count - 1]?.[1] };
    };
  },
);

/** @returns {Scene | null} */
function compose() {
  const { maze, carving, walk, chosenFault } = state;
  if (!maze) return null;
  const levels = heat().value?.levels ?? null;
  const moment = carving && replay()?.(carving.count);
  if (moment) {
    const markers = markerAt(moment.head, "path");
    return { maze: moment.unfinished, isCarving: true, heat: levels, faulty: null, routes: [], faults: [], markers };
  }
  const found = way().value;
  const mistake = firstMistake(grade().value);
  const faults = (highlightedFaults() ?? []).map((fault) => ({ fault, isChosen: fault === chosenFault }));
  if (mistake) faults.push({ fault: mistake, isChosen: true });
  return {
    maze,
    isCarving: false,
    heat: levels,
    faulty: faultyCells(),
    routes: [
      // As in a download, the way from a chosen cell takes the place of a path that the maze carries.
      { lines: state.from ? [found?.path ?? []] : carriedLines(), ink: "path", shareOfCell: WIDE },
      { lines: [...solutionLines(), walk?.trail ?? []], ink: "walker", shareOfCell: NARROW },
    ],
    faults,
    markers: [
      ...markerAt(maze.start, "start"),
      ...maze.exits.flatMap((exit) => markerAt(exit, "exit")),
      ...markerAt(walk?.trail.at(-1), "walker"),
      ...markerAt(found?.from, "path"),
    ],
  };
}

/** @type {(at: Position | undefined, ink: Ink) => Marker[]} */
const markerAt = (at, ink) => (at ? [{ at, ink }] : []);

export const scene = derived(() => {
  const { maze, from, carving, walk, chosenFault } = state;
  return [maze, from, carving, walk, chosenFault, highlightedFaults(), heat(), way(), grade(), steps()];
}, compose);
