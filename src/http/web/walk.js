// A walk through the maze, one move at a time.

import { counted } from "./dom.js";
import { EXIT, cellAt, through } from "./maze.js";

/** @import { Direction, Maze, Position } from "./maze.js" */

export class Walk {
  #moves = 0;

  /**
   * @param {Maze} maze
   * @param {Position} from
   */
  constructor(maze, from) {
    this.maze = maze;
    /** The way from the first cell to the walker. Stepping back winds it in. */
    this.trail = [from];
  }

  get position() {
    return this.trail[this.trail.length - 1];
  }

  /**
   * Returns what happened, in words.
   * @param {Direction} direction
   */
  step(direction) {
    const next = through(this.maze, this.position, direction);
    if (!next) return `No way ${direction} from ${this.position}.`;
    this.#moves++;
    if (String(next) === String(this.trail.at(-2))) this.trail.pop();
    else this.trail.push(next);
    const moves = counted(this.#moves, "move");
    return cellAt(this.maze, next) & EXIT ? `You reached the exit in ${moves}!` : `At ${next} after ${moves}.`;
  }
}
