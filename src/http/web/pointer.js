// Mouse, overlay and touch on the canvas: tap, hover, drag, pinch and wheel.

import { camera, canvas } from "./board.js";
import { byId } from "./dom.js";

/** @import { Position } from "./maze.js" */
/** @typedef {{x: number, y: number}} Point */

/** In CSS pixels: a finger never lands perfectly still. */
const TAP_SLACK = 6;
const PIXELS_PER_WHEEL_LINE = 33;
const hover = byId("hover", HTMLElement);

/** @param {MouseEvent} event */
function pointOf({ clientX, clientY }) {
  const { left, top } = canvas.getBoundingClientRect();
  return { x: (clientX - left) * devicePixelRatio, y: (clientY - top) * devicePixelRatio };
}

/** @type {(a: Point, b: Point) => number} */
const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

/**
 * @param {object} handlers
 * @param {(cell: Position) => boolean} handlers.canChoose
 * @param {(cell: Position) => void} handlers.choose
 * @param {() => void} handlers.cameraMoved
 */
export function watchPointer({ canChoose, choose, cameraMoved }) {
  /** @type {Map<number, Point>} */
  const pressed = new Map();
  let dragging = false;

  /** @param {Point} point */
  function showHover({ x, y }) {
    const [row, col] = camera.cellUnder(x, y);
    const { left, top, scale } = camera;
    /** @param {number} pixels */
    const css = (pixels) => `${pixels / devicePixelRatio}px`;
    hover.hidden = !canChoose([row, col]);
    Object.assign(hover.style, {
      left: css(left + col * scale),
      top: css(top + row * scale),
      width: css(scale),
      height: css(scale),
    });
  }

  /** @type {(id: number, from: Point, to: Point) => void} */
  function drag(id, from, to) {
    const pivot = [...pressed].find(([other]) => other !== id)?.[1];
    camera.pan((to.x - from.x) / pressed.size, (to.y - from.y) / pressed.size);
    if (pivot && distance(from, pivot) > 0) {
      camera.zoom(distance(to, pivot) / distance(from, pivot), (to.x + pivot.x) / 2, (to.y + pivot.y) / 2);
    }
    pressed.set(id, to);
    canvas.classList.add("dragging");
    hover.hidden = true;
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
    pressed.set(event.pointerId, pointOf(event));
    dragging = pressed.size > 1;
  });
  canvas.addEventListener("pointermove", (event) => {
    const [from, to] = [pressed.get(event.pointerId), pointOf(event)];
    if (!from) return showHover(to);
    dragging ||= distance(from, to) > TAP_SLACK * devicePixelRatio;
    if (dragging) drag(event.pointerId, from, to);
  });
  canvas.addEventListener("pointerup", (event) => {
    const point = pressed.get(event.pointerId);
    release(event);
    if (!point || dragging) return;
    const cell = camera.cellUnder(point.x, point.y);
    hover.hidden = true;
    if (canChoose(cell)) choose(cell);
  });
  canvas.addEventListener("pointercancel", release);
  canvas.addEventListener("pointerleave", () => (hover.hidden = true));
  document.addEventListener("keydown", () => (hover.hidden = true));
  canvas.addEventListener(
    "wheel",
    (event) => {
      event.preventDefault();
      const { x, y } = pointOf(event);
      const travel = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : PIXELS_PER_WHEEL_LINE);
      // A touchpad's pinch arrives as small wheel steps with Ctrl held.
      camera.zoom(Math.exp(-travel / (event.ctrlKey ? 100 : 400)), x, y);
      hover.hidden = true;
      cameraMoved();
    },
    { passive: false },
  );
}
