// Which part of the maze the canvas shows. Lengths are in device pixels.

/** @import { Position } from "./maze.js" */
/**
 * The point in the middle of the canvas, in cells, and a cell's size in CSS pixels.
 * @typedef {{row: number, col: number, cellSize: number}} View
 */

const MARGIN = 16;
const LARGEST_FITTED_CELL = 96;
const LARGEST_CELL = 160;
/** Below this a cell has no room for a wall and a visible floor. */
export const SMALLEST_WALLED_SCALE = 1 + Math.ceil(devicePixelRatio);
const SMALLEST_FRACTIONAL_SCALE = 8;

/** @type {(value: number, least: number, most: number) => number} */
export const clamp = (value, least, most) => Math.min(Math.max(value, least), most);

export class Camera {
  width = 1;
  height = 1;
  rows = 1;
  cols = 1;
  /** @type {{row: number, col: number, scale: number} | null} Null while the whole maze is fitted. */
  #aim = null;

  get #fittedScale() {
    const margins = 2 * MARGIN * devicePixelRatio;
    const across = Math.max(this.width - margins, 1) / this.cols;
    const down = Math.max(this.height - margins, 1) / this.rows;
    return Math.min(across, down, LARGEST_FITTED_CELL * devicePixelRatio);
  }

  get #current() {
    return this.#aim ?? { row: this.rows / 2, col: this.cols / 2, scale: this.#fittedScale };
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

  /** @type {(x: number, y: number) => Position} */
  cellUnder(x, y) {
    return [Math.floor((y - this.top) / this.scale), Math.floor((x - this.left) / this.scale)];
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
   * @param {Position} position
   */
  follow([row, col]) {
    if (this.scale < 5 * devicePixelRatio) this.view = { row: row + 0.5, col: col + 0.5, cellSize: 20 };
    if (!this.#aim) return;
    /** @type {(at: number, extent: number) => number} */
    const shortfall = (at, extent) => clamp(at, extent * 0.2, extent * 0.8) - at;
    const { left, top, scale, width, height } = this;
    this.pan(shortfall(left + (col + 0.5) * scale, width), shortfall(top + (row + 0.5) * scale, height));
  }

  /**
   * Shows these cells with a few around them.
   * @param {Position[]} cells
   */
  frame(cells) {
    const [down, across] = [0, 1].map((axis) => {
      const values = cells.map((cell) => cell[axis]).sort((a, b) => a - b);
      const [first, end] = [values[0], values[values.length - 1] + 1];
      return { middle: (first + end) / 2, extent: end - first + 10 };
    });
    const scale = Math.min(this.height / down.extent, this.width / across.extent);
    if (scale > this.#fittedScale) this.#aimAt(down.middle, across.middle, scale);
    else this.#aim = null;
  }

  /** @type {(row: number, col: number, scale: number) => void} */
  #aimAt(row, col, scale) {
    this.#aim = {
      row: clamp(row, 0, this.rows),
      col: clamp(col, 0, this.cols),
      scale: clamp(scale, this.#fittedScale / 2, LARGEST_CELL * devicePixelRatio),
    };
  }
}
