// The words around the board: the maze's name, what is going on, the legend and any error.

import { fromField } from "./actions.js";
import { grade, heat, report, steps, way } from "./answers.js";
import { canvas } from "./board.js";
import { byId, counted, grouped, isField } from "./dom.js";
import { showError } from "./errors.js";
import { shortened } from "./id.js";
import { MOST_POLYGONS } from "./opening.js";
import { gradeInWords } from "./solution.js";
import { SquareMaze } from "./squares.js";
import { state, update, watch } from "./state.js";

const IS_TOUCH_SCREEN = matchMedia("(pointer: coarse)").matches;

const [name, status, arrival, arrivalNews, pad, heatLegend, solutionLegend, boardError] = [
  "maze-name",
  "status",
  "arrival",
  "arrival-news",
  "pad",
  "heat-legend",
  "solution-legend",
  "board-error",
].map((id) => byId(id, HTMLElement));

function mazeName() {
  const { source, maze, verdicts } = state;
  if (!source) return "";
  if ("id" in source) return state.refusal ? "" : shortened(source.id);
  if (!maze) return "Your maze";
  const which = verdicts.length > 1 ? ` ${source.reading.pick} of ${verdicts.length}` : "";
  return `Your maze${which}: ${maze.rows}x${maze.cols}, read as ${maze.readAs}`;
}

function statusLine() {
  const { source, refusal, maze, carving, walk, from } = state;
  if (refusal) return source && "upload" in source ? "That cannot be read as a maze." : "";
  if (!source) return "Paste a maze, or press New maze.";
  if (carving) return "The passages open in the order they were carved. The arrows step through them.";
  if (walk?.news) return walk.news;
  if (from) return wayInWords();
  const graded = grade().value;
  if (graded) return gradeInWords(graded);
  if (maze) return invitation();
  return `Off the square grid, the page draws up to ${grouped(MOST_POLYGONS)} cells. Download this maze as svg.`;
}

function wayInWords() {
  const { value } = way();
  if (!value) return "";
  const { found, from, length } = value;
  return found ? `${counted(length, "move")} from ${from} to the exit.` : `No path leads from ${from} to the exit.`;
}

function invitation() {
  if (IS_TOUCH_SCREEN) return "Tap any cell to see its way out.";
  const canWalk = state.maze instanceof SquareMaze && !isField(document.activeElement);
  return `Click any cell to see its way out${canWalk ? ", or walk with the arrow keys" : ""}.`;
}

function errorOnBoard() {
  const { source, refusal } = state;
  if (refusal && !(source && "upload" in source)) return refusal;
  return way().error ?? heat().error ?? steps().error;
}

watch(
  () => [mazeName()],
  (text) => {
    name.textContent = text;
    document.title = text ? `${text} · mazed` : "mazed";
  },
);
watch(
  () => [state.maze],
  (maze) => {
    canvas.ariaLabel = maze ? `Maze of ${counted(maze.rows, "row")} and ${counted(maze.cols, "column")}` : "No maze";
    pad.hidden = !(maze instanceof SquareMaze);
  },
);
watch(
  () => [state.walk?.hasArrived && !state.carving ? state.walk.news : ""],
  (news) => {
    arrival.hidden = !news;
    arrivalNews.textContent = news;
  },
);
watch(
  () => [heat().value],
  (levels) => {
    heatLegend.hidden = !levels;
    heatLegend.textContent = levels ? `0 to ${counted(levels.farthest, "move")}` : "";
  },
);
watch(() => [state.solution ?? report().value?.spells_out_path], (solution) => (solutionLegend.hidden = !solution));
watch(() => [statusLine()], (line) => (status.textContent = line));
watch(() => [errorOnBoard()], (error) => showError(boardError, error, fromField.form));

for (const type of ["focusin", "focusout"]) document.addEventListener(type, () => update());
byId("walk-again", HTMLButtonElement).addEventListener("click", () => {
  update({ walk: null });
  canvas.focus({ preventScroll: true });
});
