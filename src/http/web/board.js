// The canvas on screen, which is drawn at most once a frame.

import { byId } from "./dom.js";
import { Painter } from "./painter.js";
import { scene } from "./scene.js";
import { state, watch } from "./state.js";

export const canvas = byId("board", HTMLCanvasElement);
const painter = new Painter(canvas);
export const { camera } = painter;
let frameRequest = 0;

export function redraw() {
  // A finger on a fitted maze scrolls the page.
  canvas.classList.toggle("zoomed", camera.view !== null);
  frameRequest ||= requestAnimationFrame(() => {
    frameRequest = 0;
    painter.draw(scene());
  });
}

/** On a phone the controls lie below the maze, and what they do would go unseen. */
export function scrollToBoard() {
  byId("stage", HTMLElement).scrollIntoView({ block: "nearest" });
}

function matchCanvasToLayout() {
  const { width, height } = canvas.getBoundingClientRect();
  painter.resize(width * devicePixelRatio, height * devicePixelRatio);
  // Resizing blanks the canvas, which would flicker until the next frame.
  painter.draw(scene());
}

/** Moving to another screen changes the pixel ratio, but not the layout. */
function followPixelRatio() {
  matchCanvasToLayout();
  matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", followPixelRatio, { once: true });
}

watch(() => [state.maze], (maze) => camera.lookAt(maze));
watch(() => [scene()], redraw);
followPixelRatio();
new ResizeObserver(matchCanvasToLayout).observe(canvas);
matchMedia("(prefers-color-scheme: dark)").addEventListener("change", matchCanvasToLayout);
