// A maze on the square grid, as the API's cell bytes. `PolygonMaze` has the same methods for the other grids.

/** @import { Direction, Point, Position } from "./types.js" */

export const NORTH = 1;
export const WEST = 2;
export const SOUTH = 4;
export const EAST = 8;
export const ALL_WALLS = NORTH | WEST | SOUTH | EAST;
const PATH = 16;
const EXIT = 32;
export const SOLID = 64;

export const SIDES = {
  north: { wall: NORTH, facing: SOUTH, down: -1, right: 0 },
  west: { wall: WEST, facing: EAST, down: 0, right: -1 },
  south: { wall: SOUTH, facing: NORTH, down: 1, right: 0 },
  east: { wall: EAST, facing: WEST, down: 0, right: 1 },
};
const DIRECTIONS = /** @type {Direction[]} */ (Object.keys(SIDES));

export class SquareMaze {
  /**
   * @param {object} description
   * @param {number} description.rows
   * @param {number} description.cols
   * @param {Uint8Array} description.cells
   * @param {Position} description.start
   * @param {string} [description.readAs] Only a user's own maze has it.
   */
  constructor({ rows, cols, cells, start, readAs }) {
    this.rows = this.height = rows;
    this.cols = this.width = cols;
    this.cells = cells;
    this.start = start;
    this.readAs = readAs;
    /** Solid cells are a tile map's walls, but in a generated maze they lie outside its outline. */
    this.hidesSolidCells = !readAs;
    this.exits = this.#cellsWith(EXIT);
    /** The path that the maze's own text carries. */
    this.marks = this.#cellsWith(PATH);
  }

  /** @param {Position} position */
  index([row, col]) {
    return row * this.cols + col;
  }

  /** @param {Position} position */
  hasFloor(position) {
    const [row, col] = position;
    return row >= 0 && row < this.rows && col >= 0 && col < this.cols && !(this.cells[this.index(position)] & SOLID);
  }

  /** @param {Point} point */
  floorAt({ x, y }) {
    /** @type {Position} */
    const position = [Math.floor(y), Math.floor(x)];
    return this.hasFloor(position) ? position : null;
  }

  /** @type {(position: Position) => Point} */
  middle([row, col]) {
    return { x: col + 0.5, y: row + 0.5 };
  }

  /** @param {Position[]} route */
  waypoints(route) {
    return route.map((cell) => this.middle(cell));
  }

  /**
   * The cell one move away, or null. A passage needs both of its sides open.
   * @param {Position} from
   * @param {Direction} direction
   */
  through(from, direction) {
    const { wall, facing, down, right } = SIDES[direction];
    /** @type {Position} */
    const to = [from[0] + down, from[1] + right];
    const isOpen = !(this.cells[this.index(from)] & wall) && !(this.cells[this.index(to)] & facing);
    return isOpen && this.hasFloor(from) && this.hasFloor(to) ? to : null;
  }

  /** @param {Position} from */
  connectedCells(from) {
    return DIRECTIONS.map((direction) => this.through(from, direction)).filter((cell) => cell !== null);
  }

  /** A copy with every wall still standing. */
  uncarved() {
    return new SquareMaze({ ...this, cells: this.cells.map((cell) => (cell & SOLID) | ALL_WALLS) });
  }

  /** @type {(from: Position, to: Position) => void} */
  toggleWall(from, to) {
    const across = from[1] < to[1] ? SIDES.east : SIDES.west;
    const { wall, facing } = from[0] === to[0] ? across : from[0] < to[0] ? SIDES.south : SIDES.north;
    this.cells[this.index(from)] ^= wall;
    this.cells[this.index(to)] ^= facing;
  }

  /** @param {number} bit */
  #cellsWith(bit) {
    const { cells, cols } = this;
    /** @type {Position[]} */
    const found = [];
    for (let index = 0; index < cells.length; index++) {
      if (cells[index] & bit) found.push([Math.floor(index / cols), index % cols]);
    }
    return found;
  }
}
