// Which part of the maze the canvas shows. A point of the maze is in cells, and other lengths are in device pixels.

/** @import { Point } from "./types.js" */
/**
 * The point in the middle of the canvas, in cells, and a cell's size in CSS pixels.
 * @typedef {{row: number, col: number, cellSize: number}} View
 */

const MARGIN = 16;
const LARGEST_FITTED_CELL = 96;
const LARGEST_CELL = 160;
const CELLS_AROUND_FRAME = 11;
/** Below this a cell has no room for a wall and a visible floor. */
export const SMALLEST_WALLED_SCALE = 1 + Math.ceil(devicePixelRatio);
const SMALLEST_FRACTIONAL_SCALE = 8;

/** @type {(value: number, least: number, most: number) => number} */
export const clamp = (value, least, most) => Math.min(Math.max(value, least), most);

export class Camera {
  width = 1;
  height = 1;
  #extent = { width: 1, height: 1 };
  /** @type {{row: number, col: number, scale: number} | null} Null while the whole maze is fitted. */
  #aim = null;

  /** @param {{width: number, height: number} | null} maze */
  lookAt(maze) {
    this.#extent = maze ?? { width: 1, height: 1 };
    this.#aim = null;
  }

  get #fittedScale() {
    const margins = 2 * MARGIN * devicePixelRatio;
    const across = Math.max(this.width - margins, 1) / this.#extent.width;
    const down = Math.max(this.height - margins, 1) / this.#extent.height;
    return Math.min(across, down, LARGEST_FITTED_CELL * devicePixelRatio);
  }

  get #current() {
    return this.#aim ?? { row: this.#extent.height / 2, col: this.#extent.width / 2, scale: this.#fittedScale };
  }

  /** Pixels per cell. Small cells take whole pixels, since uneven ones show as stripes. */
  get scale() {
    const { scale } = this.#current;
    return scale >= SMALLEST_WALLED_SCALE && scale < SMALLEST_FRACTIONAL_SCALE ? Math.floor(scale) : scale;
  }

  get left() {
    return Math.round(this.width / 2 - this.#current.col * this.scale);
  }

  get top() {
    return Math.round(this.height / 2 - this.#current.row * this.scale);
  }

  /** @returns {View | null} */
  get view() {
    return this.#aim && { row: this.#aim.row, col: this.#aim.col, cellSize: this.scale / devicePixelRatio };
  }

  set view(view) {
    if (view) this.#aimAt(view.row, view.col, view.cellSize * devicePixelRatio);
    else this.#aim = null;
  }

  /** @type {(pixel: Point) => Point} */
  pointUnder({ x, y }) {
    return { x: (x - this.left) / this.scale, y: (y - this.top) / this.scale };
  }

  /** @param {Point} point */
  sees({ x, y }) {
    const first = this.pointUnder({ x: 0, y: 0 });
    const last = this.pointUnder({ x: this.width, y: this.height });
    return x > first.x && x < last.x && y > first.y && y < last.y;
  }

  /** @type {(right: number, down: number) => void} */
  pan(right, down) {
    const { row, col, scale } = this.#current;
    this.#aimAt(row - down / this.scale, col - right / this.scale, scale);
  }

  /**
   * The point at `x`, `y` stays where it is.
   * @param {number} factor
   */
  zoom(factor, x = this.width / 2, y = this.height / 2) {
    const { row, col, scale } = this.#current;
    if (factor < 1 && scale * factor <= this.#fittedScale) {
      this.#aim = null;
      return;
    }
    const before = this.scale;
    this.#aimAt(row, col, scale * factor);
    const growth = this.scale / before - 1;
    this.pan((this.width / 2 - x) * growth, (this.height / 2 - y) * growth);
  }

  /**
   * Pans just enough to keep a cell away from the edges, and zooms in if it is too small to follow.
   * @param {Point} middle
   */
  follow({ x, y }) {
    if (this.scale < 5 * devicePixelRatio) this.view = { row: y, col: x, cellSize: 20 };
    if (!this.#aim) return;
    /** @type {(at: number, extent: number) => number} */
    const shortfall = (at, extent) => clamp(at, extent * 0.2, extent * 0.8) - at;
    const { left, top, scale, width, height } = this;
    this.pan(shortfall(left + x * scale, width), shortfall(top + y * scale, height));
  }

  /**
   * Shows these cells with a few around them.
   * @param {Point[]} middles
   */
  frame(middles) {
    const [down, across] = [middles.map(({ y }) => y), middles.map(({ x }) => x)].map((values) => {
      const [least, most] = [Math.min(...values), Math.max(...values)];
      return { middle: (least + most) / 2, extent: most - least + CELLS_AROUND_FRAME };
    });
    const scale = Math.min(this.height / down.extent, this.width / across.extent);
    if (scale > this.#fittedScale) this.#aimAt(down.middle, across.middle, scale);
    else this.#aim = null;
  }

  /** @type {(row: number, col: number, scale: number) => void} */
  #aimAt(row, col, scale) {
    this.#aim = {
      row: clamp(row, 0, this.#extent.height),
      col: clamp(col, 0, this.#extent.width),
      scale: clamp(scale, this.#fittedScale / 2, LARGEST_CELL * devicePixelRatio),
    };
  }
}
