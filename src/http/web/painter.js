// Draws a scene on a canvas, as a camera sees it.

import { Camera } from "./camera.js";
import { Overlay } from "./overlay.js";
import { readPalette } from "./palette.js";
import { paintCells, paintLine } from "./raster.js";
import { SquareMaze } from "./squares.js";
import { tracePolygons } from "./tracing.js";

/** @import { Scene } from "./scene.js" */

const SMALLEST_STROKED_CELL = 12;

export class Painter {
  camera = new Camera();
  #context;
  #palette;
  #image = new ImageData(1, 1);
  /** @type {{scene: Scene, scale: number, left: number, top: number} | null} What `#image` holds. */
  #painted = null;

  /** @param {HTMLCanvasElement} canvas */
  constructor(canvas) {
    this.#context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    this.#palette = readPalette(canvas);
  }

  /**
   * Also takes up the theme's colours afresh.
   * @type {(width: number, height: number) => void}
   */
  resize(width, height) {
    const { canvas } = this.#context;
    canvas.width = this.camera.width = Math.max(1, Math.round(width));
    canvas.height = this.camera.height = Math.max(1, Math.round(height));
    this.#image = new ImageData(canvas.width, canvas.height);
    this.#palette = readPalette(canvas);
    this.#painted = null;
  }

  /** @param {Scene | null} scene */
  draw(scene) {
    const { camera } = this;
    if (!scene) return this.#context.clearRect(0, 0, camera.width, camera.height);
    const { maze } = scene;
    const strokesRoutes = !(maze instanceof SquareMaze) || camera.scale >= SMALLEST_STROKED_CELL * devicePixelRatio;
    if (maze instanceof SquareMaze) this.#paintSquares(maze, scene, !strokesRoutes);
    else tracePolygons(this.#context, camera, maze, scene, this.#palette);

    const overlay = new Overlay(this.#context, camera, maze, this.#palette);
    if (strokesRoutes) for (const route of scene.routes) overlay.route(route);
    for (const { fault, isChosen } of scene.faults) overlay.fault(fault, isChosen);
    for (const marker of scene.markers) overlay.marker(marker);
  }

  /** @type {(maze: SquareMaze, scene: Scene, withRoutes: boolean) => void} */
  #paintSquares(maze, scene, withRoutes) {
    const { scale, left, top } = this.camera;
    const pixels = new Uint32Array(this.#image.data.buffer);
    const earlier = this.#painted?.scene === scene && this.#painted.scale === scale ? this.#painted : null;
    paintCells(pixels, this.camera, maze, scene, this.#palette, earlier);
    this.#painted = { scene, scale, left, top };
    for (const { lines, ink } of withRoutes ? scene.routes : []) {
      for (const line of lines) paintLine(pixels, this.camera, line, this.#palette[ink]);
    }
    this.#context.putImageData(this.#image, 0, 0);
  }
}
