// What a user does in the maze on screen: choosing a cell, solving, walking and looking at a fault.

import { cameraMoved, navigate } from "./address.js";
import { way } from "./answers.js";
import { camera, scrollToBoard } from "./board.js";
import { pauseCarvingAt } from "./carving.js";
import { byId } from "./dom.js";
import { SIDES, SquareMaze } from "./squares.js";
import { NOTHING_DONE, state, update, watch } from "./state.js";
import { positionOf, stepped, walkFrom } from "./walk.js";

/** @import { Direction, Fault, Position } from "./types.js" */

export const fromField = byId("from", HTMLInputElement);
const heatBox = byId("heat", HTMLInputElement);
const faultsBox = byId("show-faults", HTMLInputElement);

/** The cell that `from` names, which is known before its way has arrived. */
function chosenCell() {
  const cell = /** @type {Position} */ (state.from.match(/\d+/g)?.map(Number) ?? []);
  return cell.length === 2 && state.maze?.hasFloor(cell) ? cell : null;
}

/** @param {string} from */
export function choose(from) {
  navigate({ from, walk: null, carving: null });
  fromField.value = from;
}

export function clear() {
  navigate(NOTHING_DONE);
  fromField.value = "";
}

/** From the cell that has been typed, or else from the walker, the chosen cell or the start. */
export function solve() {
  const { maze, walk, from } = state;
  const typed = fromField.value.trim();
  if (typed && typed !== from) choose(typed);
  else if (walk && !walk.hasArrived) navigate({ from: String(positionOf(walk)), walk: { ...walk, news: "" }, carving: null });
  else if (maze) choose(typed || String(maze.start));
  bringChosenCellIntoView();
}

function bringChosenCellIntoView() {
  const cell = chosenCell();
  if (cell && state.maze && !camera.sees(state.maze.middle(cell))) {
    camera.view = null;
    cameraMoved();
  }
  scrollToBoard();
}

/**
 * During a carving, the arrows step through it.
 * @param {Direction} direction
 */
export function move(direction) {
  const { maze, carving } = state;
  if (carving) return pauseCarvingAt(carving.count + SIDES[direction].right + SIDES[direction].down);
  if (!(maze instanceof SquareMaze)) return;
  const walk = stepped(state.walk ?? walkFrom(chosenCell() ?? maze.start), maze, direction);
  update({ walk });
  camera.follow(maze.middle(positionOf(walk)));
  cameraMoved();
}

/** @param {Fault} fault */
export function zoomTo(fault) {
  const { maze } = state;
  const cells = fault.cells.filter((cell) => maze?.hasFloor(cell));
  if (!maze || cells.length === 0) return;
  navigate({ faults: true, chosenFault: fault, carving: null });
  camera.frame(cells.map((cell) => maze.middle(cell)));
  cameraMoved();
  scrollToBoard();
}

watch(() => [state.from, state.source], () => (fromField.value = state.from));
watch(() => [state.heat], (heat) => (heatBox.checked = heat));
watch(() => [state.faults], (faults) => (faultsBox.checked = faults));

byId("view", HTMLFormElement).addEventListener("submit", (event) => {
  event.preventDefault();
  choose(fromField.value.trim());
  bringChosenCellIntoView();
});
fromField.addEventListener("input", () => {
  if (!way().error) return;
  // A refused cell is given up as soon as another is being typed.
  const { value, selectionStart } = fromField;
  navigate({ from: "" }, "replace");
  fromField.value = value;
  fromField.setSelectionRange(selectionStart, selectionStart);
});
heatBox.addEventListener("change", () => navigate({ heat: heatBox.checked }));
faultsBox.addEventListener("change", () => navigate({ faults: faultsBox.checked }));
