// A walk through a square maze, one move at a time.

import { counted } from "./dom.js";

/** @import { SquareMaze } from "./squares.js" */
/** @import { Direction, Position } from "./types.js" */
/**
 * @typedef {object} Walk
 * @property {Position[]} trail The way from the first cell to the walker. Stepping back winds it in.
 * @property {number} moves
 * @property {boolean} hasArrived
 * @property {string} news What the last key did.
 */

/** @type {(from: Position) => Walk} */
export const walkFrom = (from) => ({ trail: [from], moves: 0, hasArrived: false, news: "" });

/** @param {Walk} walk */
export const positionOf = ({ trail }) => trail[trail.length - 1];

/**
 * A walk is over at the exit, so that a key that is still held changes nothing.
 * @type {(walk: Walk, maze: SquareMaze, direction: Direction) => Walk}
 */
export function stepped(walk, maze, direction) {
  if (walk.hasArrived) return walk;
  const next = maze.through(positionOf(walk), direction);
  if (!next) return { ...walk, news: `No way ${direction} from ${positionOf(walk)}.` };
  const isBack = String(next) === String(walk.trail.at(-2));
  const hasArrived = maze.exits.some((exit) => maze.index(exit) === maze.index(next));
  const moves = counted(walk.moves + 1, "move");
  return {
    trail: isBack ? walk.trail.slice(0, -1) : [...walk.trail, next],
    moves: walk.moves + 1,
    hasArrived,
    news: hasArrived ? `You reached the exit in ${moves}!` : `At ${next} after ${moves}.`,
  };
}
