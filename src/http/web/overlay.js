// What is drawn over the cells: routes, markers and the places of faults.

import { cssOf } from "./palette.js";
import { wallWidth } from "./raster.js";
import { SIDES } from "./squares.js";

/** @import { Camera } from "./camera.js" */
/** @import { Palette } from "./palette.js" */
/** @import { Marker, Route } from "./scene.js" */
/** @import { Fault, Maze, Point } from "./types.js" */

/** A line of no length would not be drawn, and a lone mark has to be a dot. */
const SHORTEST_LINE = 0.01;

export class Overlay {
  /**
   * @param {CanvasRenderingContext2D} context
   * @param {Camera} camera
   * @param {Maze} maze
   * @param {Palette} palette
   */
  constructor(context, { left, top, scale, width, height }, maze, palette) {
    const toMiddleOfWall = (wallWidth(scale) % 2) / 2;
    this.context = context;
    this.maze = maze;
    this.palette = palette;
    this.scale = scale;
    /** @type {(point: Point) => Point} */
    this.pixelOf = ({ x, y }) => ({ x: left + toMiddleOfWall + x * scale, y: top + toMiddleOfWall + y * scale });
    /** @param {Point} pixel */
    this.sees = ({ x, y }) =>
      Math.abs(x - width / 2) < width / 2 + 2 * scale && Math.abs(y - height / 2) < height / 2 + 2 * scale;
    context.lineCap = context.lineJoin = "round";
  }

  /** @param {Route} route */
  route({ lines, ink, shareOfCell }) {
    this.context.beginPath();
    for (const line of lines) {
      let penIsDown = false;
      for (const point of this.maze.waypoints(line)) {
        const pixel = this.pixelOf(point);
        const isVisible = this.sees(pixel);
        if (isVisible && penIsDown) this.context.lineTo(pixel.x, pixel.y);
        else if (isVisible) this.context.moveTo(pixel.x - SHORTEST_LINE, pixel.y);
        penIsDown = isVisible;
      }
    }
    this.#stroke(this.palette[ink], Math.max(this.scale * shareOfCell, devicePixelRatio));
  }

  /**
   * Markers keep a least size, so that they can be found in any maze.
   * @param {Marker} marker
   */
  marker({ at, ink }) {
    const pixel = this.pixelOf(this.maze.middle(at));
    if (!this.sees(pixel)) return;
    const radius = Math.max(this.scale * 0.29, 5 * devicePixelRatio);
    const corner = ink === "exit" ? radius / 3 : radius;
    this.context.beginPath();
    this.context.roundRect(pixel.x - radius, pixel.y - radius, 2 * radius, 2 * radius, corner);
    this.#stroke(this.palette.floor, radius / 2);
    this.context.fillStyle = cssOf(this.palette[ink]);
    this.context.fill();
  }

  /**
   * Marks the side at fault, and rings the place where tinted floors alone would be missed.
   * @type {(fault: Fault, isChosen: boolean) => void}
   */
  fault({ cells: [cell], direction }, isChosen) {
    if (!cell || !this.maze.hasFloor(cell)) return;
    const { x, y } = this.pixelOf(this.maze.middle(cell));
    if (direction) {
      const { down, right } = SIDES[direction];
      const half = this.scale / 2;
      this.context.beginPath();
      this.context.moveTo(x + (right - down) * half, y + (down - right) * half);
      this.context.lineTo(x + (right + down) * half, y + (down + right) * half);
      this.#stroke(this.palette.fault, 2 * wallWidth(this.scale) + 1);
    }
    if (isChosen || this.scale < 10 * devicePixelRatio) {
      this.context.beginPath();
      this.context.arc(x, y, Math.max(this.scale * 0.85, 12 * devicePixelRatio), 0, 2 * Math.PI);
      this.#stroke(this.palette.fault, 3 * devicePixelRatio);
    }
  }

  /** @type {(colour: number, width: number) => void} */
  #stroke(colour, width) {
    this.context.strokeStyle = cssOf(colour);
    this.context.lineWidth = width;
    this.context.stroke();
  }
}
