// What is drawn over the cells: routes, markers and the places of faults.

import { SIDES } from "./maze.js";
import { wallWidth } from "./raster.js";

/** @import { Fault } from "./api.js" */
/** @import { Camera } from "./camera.js" */
/** @import { Position } from "./maze.js" */

export class Overlay {
  /**
   * @param {CanvasRenderingContext2D} context
   * @param {Camera} camera
   * @param {string} haloColour
   */
  constructor(context, { left, top, scale, width, height }, haloColour) {
    const toFirstCentre = scale / 2 + (wallWidth(scale) % 2) / 2;
    this.context = context;
    this.haloColour = haloColour;
    this.scale = scale;
    /** @param {Position} cell */
    this.x = (cell) => left + toFirstCentre + cell[1] * scale;
    /** @param {Position} cell */
    this.y = (cell) => top + toFirstCentre + cell[0] * scale;
    /** @param {Position} cell */
    this.sees = (cell) =>
      Math.abs(this.x(cell) - width / 2) < width / 2 + 2 * scale &&
      Math.abs(this.y(cell) - height / 2) < height / 2 + 2 * scale;
    context.lineCap = context.lineJoin = "round";
  }

  /** @type {(route: Position[], colour: string, shareOfCell: number) => void} */
  route(route, colour, shareOfCell) {
    this.context.beginPath();
    let penIsDown = false;
    for (const cell of route) {
      const visible = this.sees(cell);
      if (visible && penIsDown) this.context.lineTo(this.x(cell), this.y(cell));
      else if (visible) this.context.moveTo(this.x(cell), this.y(cell));
      penIsDown = visible;
    }
    this.#stroke(colour, this.scale * shareOfCell);
  }

  /**
   * Markers keep a least size, so that they can be found in any maze.
   * @type {(cell: Position, colour: string, shape: "round" | "square") => void}
   */
  marker(cell, colour, shape) {
    if (!this.sees(cell)) return;
    const radius = Math.max(this.scale * 0.29, 5 * devicePixelRatio);
    const corner = shape === "round" ? radius : radius / 3;
    this.context.beginPath();
    this.context.roundRect(this.x(cell) - radius, this.y(cell) - radius, 2 * radius, 2 * radius, corner);
    this.#stroke(this.haloColour, radius / 2);
    this.context.fillStyle = colour;
    this.context.fill();
  }

  /**
   * Marks the side at fault, and rings the place where tinted floors alone would be missed.
   * @type {(fault: Fault, colour: string, isChosen: boolean) => void}
   */
  fault({ cells: [cell], direction }, colour, isChosen) {
    if (!cell || !this.sees(cell)) return;
    const [x, y, half] = [this.x(cell), this.y(cell), this.scale / 2];
    if (direction) {
      const { down, right } = SIDES[direction];
      this.context.beginPath();
      this.context.moveTo(x + (right - down) * half, y + (down - right) * half);
      this.context.lineTo(x + (right + down) * half, y + (down + right) * half);
      this.#stroke(colour, 2 * wallWidth(this.scale) + 1);
    }
    if (isChosen || this.scale < 10 * devicePixelRatio) {
      this.context.beginPath();
      this.context.arc(x, y, Math.max(this.scale * 0.85, 12 * devicePixelRatio), 0, 2 * Math.PI);
      this.#stroke(colour, 3 * devicePixelRatio);
    }
  }

  /** @type {(colour: string, width: number) => void} */
  #stroke(colour, width) {
    this.context.strokeStyle = colour;
    this.context.lineWidth = width;
    this.context.stroke();
  }
}
