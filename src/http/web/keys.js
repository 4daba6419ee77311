// The keyboard, and the buttons that do the same.

import { clear, move, solve } from "./actions.js";
import { cameraMoved } from "./address.js";
import { camera, canvas } from "./board.js";
import { byId, isField } from "./dom.js";
import { SIDES } from "./squares.js";

/** @import { Direction } from "./types.js" */

const ZOOM_STEP = 1.5;
const PAN_STEP = 80;
/** @type {Record<string, Direction | undefined>} */
const ARROWS = { ArrowUp: "north", ArrowLeft: "west", ArrowDown: "south", ArrowRight: "east" };

/** @param {() => void} moveCamera */
const moving = (moveCamera) => () => {
  moveCamera();
  cameraMoved();
};
const zoomIn = moving(() => camera.zoom(ZOOM_STEP));
const zoomOut = moving(() => camera.zoom(1 / ZOOM_STEP));
const fit = moving(() => (camera.view = null));
/** @type {Record<string, (() => void) | undefined>} */
const SHORTCUTS = { "+": zoomIn, "=": zoomIn, "-": zoomOut, 0: fit, Escape: clear };
const focusBoard = () => canvas.focus({ preventScroll: true });

/** @param {KeyboardEvent} event */
function actionFor({ key, shiftKey, target }) {
  if (isField(target)) return key === "Escape" ? focusBoard : undefined;
  const direction = ARROWS[key];
  if (!direction) return key === "Enter" && (target === canvas || target === document.body) ? solve : SHORTCUTS[key];
  const { right, down } = SIDES[direction];
  const step = PAN_STEP * devicePixelRatio;
  if (shiftKey) return moving(() => camera.pan(-right * step, -down * step));
  return () => {
    // Otherwise Enter would press the button last used.
    focusBoard();
    move(direction);
  };
}

document.addEventListener("keydown", (event) => {
  const action = event.ctrlKey || event.metaKey || event.altKey ? undefined : actionFor(event);
  if (!action) return;
  event.preventDefault();
  action();
});

// A list that was used by pointer gives the arrow keys back to the maze. One used by keys needs them itself.
for (const list of document.querySelectorAll("select")) {
  let isUsedByKeys = false;
  list.addEventListener("keydown", () => (isUsedByKeys = true));
  list.addEventListener("pointerdown", () => (isUsedByKeys = false));
  list.addEventListener("change", () => document.activeElement === list && !isUsedByKeys && focusBoard());
}

for (const [id, action] of Object.entries({ "zoom-in": zoomIn, "zoom-out": zoomOut, "zoom-fit": fit, solve, clear })) {
  byId(id, HTMLButtonElement).addEventListener("click", action);
}
for (const button of byId("pad", HTMLElement).querySelectorAll("button")) {
  button.addEventListener("click", () => move(/** @type {Direction} */ (button.value)));
}
