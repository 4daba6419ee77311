// Floors and walls of the square grid, pixel by pixel, so that a frame's cost follows the canvas's size and not the maze's.

import { SMALLEST_WALLED_SCALE } from "./camera.js";
import { ALL_WALLS, EAST, NORTH, SOLID, SOUTH, WEST } from "./squares.js";

/** @import { Camera } from "./camera.js" */
/** @import { Palette } from "./palette.js" */
/** @import { Scene } from "./scene.js" */
/** @import { SquareMaze } from "./squares.js" */
/** @import { Position } from "./types.js" */

const OUTSIDE = -1;
const CLEAR = 0;

/** @param {number} scale */
export const wallWidth = (scale) => (scale < SMALLEST_WALLED_SCALE ? 0 : Math.max(1, Math.round(scale / 10)));

/**
 * What each pixel along one axis shows: band 2k is the wall before cell k, and band 2k + 1 its floor.
 * @type {(pixels: number, origin: number, scale: number, cells: number) => Int32Array}
 */
function bandsAlong(pixels, origin, scale, cells) {
  const wall = wallWidth(scale);
  const first = origin - (wall >> 1);
  return new Int32Array(pixels).map((_, pixel) => {
    if (pixel < first) return OUTSIDE;
    // A strip thinner than a pixel still gets one.
    const cell = pixel === first ? 0 : Math.floor((pixel + 0.5 - first) / scale);
    const band = 2 * cell + (pixel - first - Math.round(cell * scale) < wall && wall > 0 ? 0 : 1);
    return band > 2 * cells ? OUTSIDE : band;
  });
}

/**
 * @param {SquareMaze} maze
 * @param {Scene} scene
 * @param {Palette} palette
 * @param {boolean} walled
 * @returns {(rowBand: number, colBand: number) => number}
 */
function shader({ rows, cols, cells, hidesSolidCells }, { isCarving, heat, faulty }, palette, walled) {
  const { floor, wall, uncarved, faultyFloor, tones, heat: ramp } = palette;

  /** @param {number} index */
  function floorOf(index) {
    const cell = cells[index];
    if (cell & SOLID) return hidesSolidCells ? CLEAR : wall;
    if (isCarving && cell === ALL_WALLS) return uncarved;
    if (faulty && faulty[index]) return faultyFloor;
    if (heat) return ramp[heat[index]];
    return walled ? floor : tones[cell & (NORTH | WEST)];
  }
  /** @param {number} index */
  const wallsOf = (index) => (hidesSolidCells && cells[index] & SOLID ? 0 : cells[index]);
  // A wall that only one of its cells has still blocks the way, so it is drawn.
  /** @type {(row: number, col: number) => number} */
  const wallAbove = (row, col) =>
    (row < rows ? wallsOf(row * cols + col) & NORTH : 0) | (row > 0 ? wallsOf((row - 1) * cols + col) & SOUTH : 0);
  /** @type {(row: number, col: number) => number} */
  const wallBefore = (row, col) =>
    (col < cols ? wallsOf(row * cols + col) & WEST : 0) | (col > 0 ? wallsOf(row * cols + col - 1) & EAST : 0);
  /** @type {(row: number, col: number) => boolean | number} */
  const hasPost = (row, col) =>
    (col < cols && wallAbove(row, col)) ||
    (row < rows && wallBefore(row, col)) ||
    (col > 0 && wallAbove(row, col - 1)) ||
    (row > 0 && wallBefore(row - 1, col));

  return (rowBand, colBand) => {
    const row = rowBand >> 1;
    const col = colBand >> 1;
    if (rowBand & colBand & 1) return floorOf(row * cols + col);
    if (rowBand & 1 ? wallBefore(row, col) : colBand & 1 ? wallAbove(row, col) : hasPost(row, col)) return wall;
    return floorOf(Math.min(row, rows - 1) * cols + Math.min(col, cols - 1));
  };
}

/**
 * @param {Uint32Array} pixels
 * @param {Camera} camera
 * @param {SquareMaze} maze
 * @param {Scene} scene
 * @param {Palette} palette
 * @param {{left: number, top: number} | null} earlier Where `pixels` already shows this scene at this scale.
 */
export function paintCells(pixels, { width, height, left, top, scale }, maze, scene, palette, earlier) {
  const colBands = bandsAlong(width, left, scale, maze.cols);
  const rowBands = bandsAlong(height, top, scale, maze.rows);
  const colourAt = shader(maze, scene, palette, wallWidth(scale) > 0);

  /** @type {(firstX: number, endX: number, firstY: number, endY: number) => void} */
  function paintArea(firstX, endX, firstY, endY) {
    for (let y = firstY; y < endY; y++) {
      const line = y * width;
      const rowBand = rowBands[y];
      if (rowBand === OUTSIDE) {
        pixels.fill(CLEAR, line + firstX, line + endX);
      } else if (y > firstY && rowBand === rowBands[y - 1]) {
        pixels.copyWithin(line + firstX, line - width + firstX, line - width + endX);
      } else {
        for (let x = firstX, band = OUTSIDE, colour = CLEAR; x < endX; x++) {
          if (colBands[x] !== band) {
            band = colBands[x];
            colour = band === OUTSIDE ? CLEAR : colourAt(rowBand, band);
          }
          pixels[line + x] = colour;
        }
      }
    }
  }

  const [right, down] = earlier ? [left - earlier.left, top - earlier.top] : [width, height];
  if (Math.abs(right) >= width || Math.abs(down) >= height) return paintArea(0, width, 0, height);
  // A pan slides the picture, and paints only the two strips that come into view.
  const shift = down * width + right;
  pixels.copyWithin(Math.max(shift, 0), Math.max(-shift, 0));
  paintArea(right < 0 ? width + right : 0, right < 0 ? width : right, 0, height);
  paintArea(0, width, down < 0 ? height + down : 0, down < 0 ? height : down);
}

/**
 * Fills the floors along a route. With small cells it has too many visible turns to stroke in one frame.
 * @type {(pixels: Uint32Array, camera: Camera, route: Position[], colour: number) => void}
 */
export function paintLine(pixels, { width, height, left, top, scale }, route, colour) {
  const wall = wallWidth(scale);
  /** @param {number} cell */
  const floorStart = (cell) => Math.round(cell * scale) + wall - (wall >> 1);
  const breadth = Math.max(1, Math.ceil(scale) - wall);
  for (let step = 1; step < route.length; step++) {
    const from = route[step - 1];
    const to = route[step];
    const isJump = from[0] !== to[0] && from[1] !== to[1];
    if (isJump) continue;
    const firstX = Math.max(0, left + floorStart(Math.min(from[1], to[1])));
    const endX = Math.min(width, left + floorStart(Math.max(from[1], to[1])) + breadth);
    if (firstX >= endX) continue;
    const endY = Math.min(height, top + floorStart(Math.max(from[0], to[0])) + breadth);
    for (let y = Math.max(0, top + floorStart(Math.min(from[0], to[0]))); y < endY; y++) {
      for (let x = firstX; x < endX; x++) pixels[y * width + x] = colour;
    }
  }
}
