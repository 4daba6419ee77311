// Mouse, pen and touch on the canvas: tap, hover, drag, pinch and wheel.

import { choose } from "./actions.js";
import { cameraMoved } from "./address.js";
import { camera, canvas } from "./board.js";
import { byId } from "./dom.js";
import { SquareMaze } from "./squares.js";
import { state, watch } from "./state.js";

/** @import { Point } from "./types.js" */

/** In CSS pixels: a finger never lands perfectly still. */
const TAP_SLACK = 6;
const PIXELS_PER_WHEEL_LINE = 33;

const hover = byId("hover", HTMLElement);
/** @type {Map<number, Point>} */
const pressed = new Map();
let isDragging = false;

/** @param {MouseEvent} event */
function pixelOf({ clientX, clientY }) {
  const { left, top } = canvas.getBoundingClientRect();
  return { x: (clientX - left) * devicePixelRatio, y: (clientY - top) * devicePixelRatio };
}

/** @type {(a: Point, b: Point) => number} */
const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

/** @param {Point} pixel */
const cellUnder = (pixel) => state.maze?.floorAt(camera.pointUnder(pixel));

const hideHover = () => (hover.hidden = true);

/** @param {Point} pixel */
function showHover(pixel) {
  const cell = cellUnder(pixel);
  hover.hidden = !cell;
  if (!cell || !state.maze) return;
  const { x, y } = state.maze.middle(cell);
  const { left, top, scale } = camera;
  /** @param {number} pixels */
  const css = (pixels) => `${pixels / devicePixelRatio}px`;
  Object.assign(hover.style, { left: css(left + x * scale), top: css(top + y * scale), width: css(scale) });
  hover.classList.toggle("round", !(state.maze instanceof SquareMaze));
}

/** @type {(event: PointerEvent, from: Point, to: Point) => void} */
function drag({ pointerId, pointerType }, from, to) {
  const pivot = [...pressed].find(([other]) => other !== pointerId)?.[1];
  const isSwipe = pointerType === "touch" && !pivot && camera.view === null;
  if (isSwipe) return;
  camera.pan((to.x - from.x) / pressed.size, (to.y - from.y) / pressed.size);
  if (pivot && distance(from, pivot) > 0) {
    camera.zoom(distance(to, pivot) / distance(from, pivot), (to.x + pivot.x) / 2, (to.y + pivot.y) / 2);
  }
  pressed.set(pointerId, to);
  canvas.classList.add("dragging");
  hideHover();
  cameraMoved();
}

/** @param {PointerEvent} event */
function release({ pointerId }) {
  pressed.delete(pointerId);
  if (pressed.size === 0) canvas.classList.remove("dragging");
}

canvas.addEventListener("pointerdown", (event) => {
  if (event.button !== 0) return;
  canvas.setPointerCapture(event.pointerId);
  pressed.set(event.pointerId, pixelOf(event));
  isDragging = pressed.size > 1;
});
canvas.addEventListener("pointermove", (event) => {
  const [from, to] = [pressed.get(event.pointerId), pixelOf(event)];
  if (!from) return showHover(to);
  isDragging ||= distance(from, to) > TAP_SLACK * devicePixelRatio;
  if (isDragging) drag(event, from, to);
});
canvas.addEventListener("pointerup", (event) => {
  const pixel = pressed.get(event.pointerId);
  release(event);
  if (!pixel || isDragging) return;
  const cell = cellUnder(pixel);
  hideHover();
  if (cell) choose(String(cell));
});
canvas.addEventListener("pointercancel", release);
canvas.addEventListener("pointerleave", hideHover);
document.addEventListener("keydown", hideHover);
watch(() => [state.maze], hideHover);
canvas.addEventListener(
  "wheel",
  (event) => {
    event.preventDefault();
    const { x, y } = pixelOf(event);
    const travel = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : PIXELS_PER_WHEEL_LINE);
    // A touchpad's pinch arrives as small wheel steps with Ctrl held.
    camera.zoom(Math.exp(-travel / (event.ctrlKey ? 100 : 400)), x, y);
    hideHover();
    cameraMoved();
  },
  { passive: false },
);
