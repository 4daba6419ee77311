// The keyboard, and the buttons that do the same.

import { camera, canvas } from "./board.js";
import { byId, isInField } from "./dom.js";
import { SIDES } from "./maze.js";

/** @import { Direction } from "./maze.js" */

const ZOOM_STEP = 1.5;
const PAN_STEP = 80;
/** @type {Record<string, Direction | undefined>} */
const ARROWS = { ArrowUp: "north", ArrowLeft: "west", ArrowDown: "south", ArrowRight: "east" };

/**
 * @param {object} handlers
 * @param {(direction: Direction) => void} handlers.walk
 * @param {() => void} handlers.solve
 * @param {() => void} handlers.clear
 * @param {() => void} handlers.cameraMoved
 */
export function watchKeys({ walk, solve, clear, cameraMoved }) {
  /** @param {() => void} move */
  const moving = (move) => () => {
    move();
    cameraMoved();
  };
  const zoomIn = moving(() => camera.zoom(ZOOM_STEP));
  const zoomOut = moving(() => camera.zoom(1 / ZOOM_STEP));
  const fit = moving(() => (camera.view = null));
  /** @type {Record<string, (() => void) | undefined>} */
  const shortcuts = { "+": zoomIn, "=": zoomIn, "-": zoomOut, 0: fit, Escape: clear };

  /** @param {KeyboardEvent} event */
  function actionFor({ key, shiftKey, target }) {
    const direction = ARROWS[key];
    if (!direction) return key === "Enter" && (target === canvas || target === document.body) ? solve : shortcuts[key];
    const { right, down } = SIDES[direction];
    const step = PAN_STEP * devicePixelRatio;
    if (shiftKey) return moving(() => camera.pan(-right * step, -down * step));
    return () => {
      // Otherwise Enter would press the button last used.
      canvas.focus();
      walk(direction);
    };
  }

  document.addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey || isInField(event)) return;
    const action = actionFor(event);
    if (!action) return;
    event.preventDefault();
    action();
  });

  for (const [id, action] of Object.entries({ "zoom-in": zoomIn, "zoom-out": zoomOut, "zoom-fit": fit, solve, clear })) {
    byId(id, HTMLButtonElement).addEventListener("click", action);
  }
  for (const button of byId("pad", HTMLElement).querySelectorAll("button")) {
    button.addEventListener("click", () => walk(/** @type {Direction} */ (button.value)));
  }
}
