// The player that replays how a maze was carved.

import { setScene } from "./board.js";
import { clamp } from "./camera.js";
import { byId, grouped } from "./dom.js";
import { ALL_WALLS, SIDES } from "./maze.js";

/** @import { Grid, Position } from "./maze.js" */
/** @typedef {[Position, Position]} Step */

const STEPS_PER_SECOND = 60;
const SHORTEST_SECONDS = 3;
const LONGEST_SECONDS = 15;

const player = byId("player", HTMLElement);
const playButton = byId("play", HTMLButtonElement);
const progress = byId("progress", HTMLInputElement);
const counter = byId("carved", HTMLElement);

/** @param {Step} step */
function sideOf([from, to]) {
  if (from[0] === to[0]) return from[1] < to[1] ? SIDES.east : SIDES.west;
  return from[0] < to[0] ? SIDES.south : SIDES.north;
}

export class Carving {
  #carved = 0;
  #frameRequest = 0;
  #listeners = new AbortController();

  /**
   * @param {Grid} grid
   * @param {Step[]} steps
   * @param {() => void} finished
   */
  constructor({ rows, cols }, steps, finished) {
    this.cols = cols;
    this.cells = new Uint8Array(rows * cols).fill(ALL_WALLS);
    this.steps = steps;
    this.finished = finished;

    const { signal } = this.#listeners;
    playButton.addEventListener("click", () => (this.#frameRequest ? this.#pause() : this.#play()), { signal });
    progress.addEventListener("input", () => this.#pauseAt(progress.valueAsNumber), { signal });
    progress.max = String(steps.length);
    player.hidden = false;
    this.#pauseAt(0);
    if (!matchMedia("(prefers-reduced-motion: reduce)").matches) this.#play();
  }

  close() {
    this.#pause();
    this.#listeners.abort();
    player.hidden = true;
    setScene({ carving: null });
  }

  #play() {
    const total = this.steps.length;
    const stepsPerMillisecond = total / clamp(total / STEPS_PER_SECOND, SHORTEST_SECONDS, LONGEST_SECONDS) / 1000;
    const [firstStep, began] = [this.#carved, performance.now()];
    const advance = () => {
      const due = firstStep + Math.floor((performance.now() - began) * stepsPerMillisecond);
      if (due >= total) return this.finished();
      this.#seek(due);
      this.#frameRequest = requestAnimationFrame(advance);
    };
    this.#frameRequest = requestAnimationFrame(advance);
    playButton.textContent = "Pause";
  }

  #pause() {
    cancelAnimationFrame(this.#frameRequest);
    this.#frameRequest = 0;
    playButton.textContent = "Play";
  }

  /** @param {number} count */
  #pauseAt(count) {
    this.#pause();
    this.#seek(count);
  }

  /** @param {number} count */
  #seek(count) {
    while (this.#carved < count) this.#toggleWall(this.steps[this.#carved++]);
    while (this.#carved > count) this.#toggleWall(this.steps[--this.#carved]);
    progress.valueAsNumber = count;
    const total = grouped(this.steps.length);
    // Figure spaces keep the slider from changing length as the count grows.
    counter.textContent = `${grouped(count).padStart(total.length, "\u2007")} of ${total}`;
    setScene({ carving: { cells: this.cells, head: count > 0 ? this.steps[count - 1][1] : null } });
  }

  /**
   * No wall is carved twice, so the same flip does and undoes a step.
   * @param {Step} step
   */
  #toggleWall(step) {
    const [from, to] = step;
    const { wall, facing } = sideOf(step);
    this.cells[from[0] * this.cols + from[1]] ^= wall;
    this.cells[to[0] * this.cols + to[1]] ^= facing;
  }
}
