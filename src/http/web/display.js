// One maze on screen, with everything asked about it and done in it.

import { writeAddress } from "./address.js";
import { askJson } from "./api.js";
import { camera, canvas, highlightFaults, redraw, setMaze, setScene } from "./board.js";
import { Carving } from "./carving.js";
import { byId, counted } from "./dom.js";
import { offerDownload } from "./download.js";
import { heatLevels } from "./heat.js";
import { LatestRequest } from "./latest.js";
import { SOLID, cellAt, contains } from "./maze.js";
import { clearReport, showReport, showStats } from "./report.js";
import { Walk } from "./walk.js";

/** @import { Options } from "./address.js" */
/** @import { Fault, Report, Solution, Source } from "./api.js" */
/** @import { Direction, Maze, Position } from "./maze.js" */

const INVITATION = matchMedia("(pointer: coarse)").matches
  ? "Tap any cell to see its way out."
  : "Click any cell to see its way out, or walk with the arrow keys.";
/** Browsers limit how often the URL may change, so it waits for the camera to rest. */
const CAMERA_REST_MILLISECONDS = 200;

const [name, status, heatLegend, boardError, reportError] = [
  "maze-name",
  "status",
  "heat-legend",
  "board-error",
  "report-error",
].map((id) => byId(id, HTMLElement));
const [fromField, heatBox, faultsBox] = ["from", "heat", "show-faults"].map((id) => byId(id, HTMLInputElement));
const carveButton = byId("carve", HTMLButtonElement);

export class Display {
  #requests = { path: new LatestRequest(), heat: new LatestRequest(), steps: new LatestRequest(), check: new LatestRequest(), stats: new LatestRequest() };
  #options = { from: "", heat: false, faults: true };
  /** @type {Fault[]} */
  #faults = [];
  /** @type {Position | null} */
  #chosenCell = null;
  /** @type {Walk | null} */
  #walk = null;
  /** @type {Carving | null} */
  #carving = null;
  #pathStatus = INVITATION;
  #addressTimer = 0;

  /**
   * @param {Source} source
   * @param {Maze} maze
   */
  constructor(source, maze) {
    this.source = source;
    this.maze = maze;
    setMaze(maze);
    name.textContent = "id" in source ? source.id : `Your maze: ${maze.rows}x${maze.cols}, read as ${maze.readAs}`;
    document.title = `${name.textContent} · mazed`;
    canvas.ariaLabel = `Maze of ${counted(maze.rows, "row")} and ${counted(maze.cols, "column")}`;
    carveButton.disabled = !("id" in source);
    this.#requests.check.run(
      reportError,
      (signal) => askJson(source, "check", {}, signal),
      (report) => this.#showReport(report),
    );
    this.#requests.stats.run(reportError, (signal) => askJson(source, "stats", {}, signal), showStats);
  }

  /** Leaves the page blank, with no reply still to come. */
  close() {
    for (const request of Object.values(this.#requests)) request.cancel();
    clearTimeout(this.#addressTimer);
    this.#stopCarving();
    setMaze(null);
    clearReport();
    offerDownload(null);
    heatLegend.hidden = true;
    name.textContent = status.textContent = "";
  }

  /**
   * Shows exactly these options, as a link gives them.
   * @param {Options} options
   * @param {"push" | "replace"} entry
   */
  restore({ view, ...options }, entry) {
    camera.view = view;
    this.#apply(options, entry);
  }

  /** @param {Partial<Omit<Options, "view">>} changes */
  change(changes) {
    // The entry being left keeps its last view.
    this.#writeAddress("replace");
    this.#apply(changes, "push");
  }

  cameraMoved() {
    redraw();
    clearTimeout(this.#addressTimer);
    this.#addressTimer = setTimeout(() => this.#writeAddress("replace"), CAMERA_REST_MILLISECONDS);
  }

  /** @param {Position} cell */
  canChoose(cell) {
    return contains(this.maze, cell) && !(cellAt(this.maze, cell) & SOLID);
  }

  solve() {
    this.change({ from: String(this.#walk?.position ?? this.maze.start) });
  }

  /** @param {Direction} direction */
  walk(direction) {
    this.#stopCarving();
    this.#walk ??= new Walk(this.maze, this.#chosenCell ?? this.maze.start);
    status.textContent = this.#walk.step(direction);
    setScene({ trail: this.#walk.trail });
    camera.follow(this.#walk.position);
    this.cameraMoved();
  }

  toggleCarving() {
    if (this.#carving) return this.#stopCarving();
    this.#requests.steps.run(
      boardError,
      (signal) => askJson(this.source, "steps", {}, signal),
      ({ steps }) => {
        this.#carving = new Carving(this.maze, steps, () => this.#stopCarving());
        carveButton.textContent = "Stop watching";
        status.textContent = "The passages open in the order they were carved.";
      },
    );
  }

  #stopCarving() {
    this.#requests.steps.cancel();
    if (!this.#carving) return;
    this.#carving.close();
    this.#carving = null;
    carveButton.textContent = "Watch it carved";
    status.textContent = this.#pathStatus;
  }

  /**
   * @param {Partial<Omit<Options, "view">>} changes
   * @param {"push" | "replace"} entry
   */
  #apply(changes, entry) {
    const before = this.#options;
    const { from, heat, faults } = (this.#options = { ...before, ...changes });
    fromField.value = from;
    heatBox.checked = heat;
    faultsBox.checked = faults;
    this.#stopCarving();
    if ("from" in changes) this.#updatePath();
    if (heat !== before.heat) this.#updateHeat();
    if (faults !== before.faults) highlightFaults(faults ? this.#faults : []);
    offerDownload({ source: this.source, from, heat });
    this.#writeAddress(entry);
  }

  /** @param {"push" | "replace"} entry */
  #writeAddress(entry) {
    clearTimeout(this.#addressTimer);
    writeAddress(this.source, { ...this.#options, view: camera.view }, entry);
  }

  #updatePath() {
    const { from } = this.#options;
    this.#walk = this.#chosenCell = null;
    setScene({ path: [], trail: [] });
    status.textContent = this.#pathStatus = from ? "" : INVITATION;
    if (!from) return this.#requests.path.cancel();
    this.#requests.path.run(
      boardError,
      (signal) => askJson(this.source, "path", { from }, signal),
      (solution) => this.#showPath(solution),
    );
  }

  /** @param {Solution} solution */
  #showPath({ found, from, length, path }) {
    this.#chosenCell = from;
    setScene({ path: found ? path : [from] });
    status.textContent = this.#pathStatus = found
      ? `${counted(length, "move")} from ${from} to the exit.`
      : `No path leads from ${from} to the exit.`;
  }

  #updateHeat() {
    heatLegend.hidden = true;
    setScene({ heat: null });
    if (!this.#options.heat) return this.#requests.heat.cancel();
    this.#requests.heat.run(
      boardError,
      (signal) => askJson(this.source, "stats", { distances: "true" }, signal),
      ({ distances }) => {
        const { levels, farthest } = heatLevels(distances);
        setScene({ heat: levels });
        heatLegend.textContent = `0 to ${counted(farthest, "move")}`;
        heatLegend.hidden = false;
      },
    );
  }

  /** @param {Report} report */
  #showReport(report) {
    this.#faults = report.faults;
    if (this.#options.faults) highlightFaults(report.faults);
    showReport(report, (fault) => {
      if (fault.cells.length === 0) return;
      this.change({ faults: true });
      setScene({ chosenFault: fault });
      camera.frame(fault.cells);
      this.cameraMoved();
      canvas.scrollIntoView({ block: "nearest" });
    });
  }
}
