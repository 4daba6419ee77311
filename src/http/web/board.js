// The canvas: it holds the scene and draws it at most once a frame.

import { Camera } from "./camera.js";
import { byId } from "./dom.js";
import { readPalette } from "./palette.js";
import { Overlay } from "./overlay.js";
import { paintCells, paintRoute } from "./raster.js";

/** @import { Fault } from "./api.js" */
/** @import { Maze, Position } from "./maze.js" */
/**
 * @typedef {object} Scene
 * @property {Position[]} path
 * @property {Position[]} trail Ends where the walker stands.
 * @property {Uint8Array | null} heat A level for each cell.
 * @property {Fault[]} faults
 * @property {Uint8Array | null} faulty Nonzero for each cell of `faults`.
 * @property {Fault | null} chosenFault
 * @property {{cells: Uint8Array, head: Position | null} | null} carving Hides all the rest.
 */

const SMALLEST_STROKED_CELL = 12;
/** @type {Scene} */
const BARE = { path: [], trail: [], heat: null, faults: [], faulty: null, chosenFault: null, carving: null };

export const canvas = byId("board", HTMLCanvasElement);
export const camera = new Camera();
const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
let image = new ImageData(1, 1);
let palette = readPalette();
/** @type {Maze | null} */
let maze = null;
let scene = BARE;
let frameRequest = 0;
/** @type {{scene: Scene, scale: number, left: number, top: number} | null} What `image` holds. */
let painted = null;

/** @param {Maze | null} next */
export function setMaze(next) {
  maze = next;
  camera.rows = next?.rows ?? 1;
  camera.cols = next?.cols ?? 1;
  setScene(BARE);
}

/** @param {Partial<Scene>} changes */
export function setScene(changes) {
  scene = { ...scene, ...changes };
  redraw();
}

/** @param {Fault[]} faults */
export function highlightFaults(faults) {
  if (!maze || faults.length === 0) return setScene({ faults, faulty: null, chosenFault: null });
  const faulty = new Uint8Array(maze.cells.length);
  for (const { cells } of faults) for (const [row, col] of cells) faulty[row * maze.cols + col] = 1;
  setScene({ faults, faulty });
}

export function redraw() {
  frameRequest ||= requestAnimationFrame(() => {
    frameRequest = 0;
    draw();
  });
}

function draw() {
  if (!maze) return context.clearRect(0, 0, canvas.width, canvas.height);
  const { path, trail, faults, chosenFault } = scene.carving ? BARE : scene;
  const { css } = palette;
  const { scale, left, top } = camera;
  const stroked = scale >= SMALLEST_STROKED_CELL * devicePixelRatio;
  const pixels = new Uint32Array(image.data.buffer);
  paintCells(pixels, camera, maze, scene, palette, painted?.scene === scene && painted.scale === scale ? painted : null);
  painted = { scene, scale, left, top };
  if (!stroked) {
    paintRoute(pixels, camera, path, palette.path);
    paintRoute(pixels, camera, trail, palette.walker);
  }
  context.putImageData(image, 0, 0);

  const overlay = new Overlay(context, camera, css.floor);
  if (scene.carving) {
    if (scene.carving.head) overlay.marker(scene.carving.head, css.path, "round");
    return;
  }
  if (stroked) {
    overlay.route(path, css.path, 0.3);
    overlay.route(trail, css.walker, 0.18);
  }
  for (const fault of faults) overlay.fault(fault, css.fault, fault === chosenFault);
  overlay.marker(maze.start, css.start, "round");
  for (const exit of maze.exits) overlay.marker(exit, css.exit, "square");
  if (path.length > 0) overlay.marker(path[0], css.path, "round");
  if (trail.length > 0) overlay.marker(trail[trail.length - 1], css.walker, "round");
}

function matchCanvasToLayout() {
  const { width, height } = canvas.getBoundingClientRect();
  canvas.width = camera.width = Math.max(1, Math.round(width * devicePixelRatio));
  canvas.height = camera.height = Math.max(1, Math.round(height * devicePixelRatio));
  image = new ImageData(canvas.width, canvas.height);
  painted = null;
  // Resizing blanks the canvas, which would flicker until the next frame.
  draw();
}

/** Moving to another screen changes the pixel ratio, but not the layout. */
function followPixelRatio() {
  matchCanvasToLayout();
  matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", followPixelRatio, { once: true });
}

followPixelRatio();
new ResizeObserver(matchCanvasToLayout).observe(canvas);
matchMedia("(prefers-color-scheme: dark)").addEventListener("change", () => {
  palette = readPalette();
  painted = null;
  redraw();
});
