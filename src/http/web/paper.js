// Printing: the whole maze, sharp and in light colours, whatever the screen's zoom and theme.

import { byId } from "./dom.js";
import { Painter } from "./painter.js";
import { scene } from "./scene.js";

/** About 300 dots to the inch on a full page. */
const LONGEST_SIDE = 2400;
const LARGEST_CELL = 90;
const MARGINS = 40;

const painter = new Painter(byId("paper", HTMLCanvasElement));

function drawOnPaper() {
  const shown = scene();
  const { width, height } = shown?.maze ?? { width: 1, height: 1 };
  const scale = Math.min(LONGEST_SIDE / Math.max(width, height), LARGEST_CELL);
  painter.resize(width * scale + MARGINS * devicePixelRatio, height * scale + MARGINS * devicePixelRatio);
  painter.camera.lookAt(shown?.maze ?? null);
  painter.draw(shown);
}

addEventListener("beforeprint", drawOnPaper);
matchMedia("print").addEventListener("change", ({ matches }) => matches && drawOnPaper());
