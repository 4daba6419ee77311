// A maze's cells, as the API encodes them.

/** @typedef {[row: number, col: number]} Position */
/** @typedef {keyof typeof SIDES} Direction */
/** @typedef {{rows: number, cols: number, cells: Uint8Array}} Grid */
/** @typedef {Grid & {start: Position, exits: Position[], readAs?: string}} Maze */

export const NORTH = 1;
export const WEST = 2;
export const SOUTH = 4;
export const EAST = 8;
export const ALL_WALLS = NORTH | WEST | SOUTH | EAST;
export const EXIT = 32;
export const SOLID = 64;

export const SIDES = {
  north: { wall: NORTH, facing: SOUTH, down: -1, right: 0 },
  west: { wall: WEST, facing: EAST, down: 0, right: -1 },
  south: { wall: SOUTH, facing: NORTH, down: 1, right: 0 },
  east: { wall: EAST, facing: WEST, down: 0, right: 1 },
};

/**
 * @param {Grid} grid
 * @param {Position} position
 */
export const contains = ({ rows, cols }, [row, col]) => row >= 0 && row < rows && col >= 0 && col < cols;

/**
 * @param {Grid} grid
 * @param {Position} position
 */
export const cellAt = ({ cells, cols }, [row, col]) => cells[row * cols + col];

/**
 * The cell one move away, or null. A passage needs both of its sides open.
 * @param {Grid} grid
 * @param {Position} from
 * @param {Direction} direction
 */
export function through(grid, from, direction) {
  const { wall, facing, down, right } = SIDES[direction];
  /** @type {Position} */
  const to = [from[0] + down, from[1] + right];
  const open = contains(grid, to) && !(cellAt(grid, from) & (wall | SOLID)) && !(cellAt(grid, to) & (facing | SOLID));
  return open ? to : null;
}

/** @param {Grid} grid */
export function findExits({ cells, cols }) {
  /** @type {Position[]} */
  const exits = [];
  for (let index = 0; index < cells.length; index++) {
    if (cells[index] & EXIT) exits.push([Math.floor(index / cols), index % cols]);
  }
  return exits;
}
