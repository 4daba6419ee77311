// A maze on any other grid, as the API's `geometry`. Nothing here knows a hexagon from a ring.

/** @import { Point, Position } from "./types.js" */
/** @typedef {[x: number, y: number]} Corner */
/** @typedef {{from: Corner, radius?: number, beyond?: Position, open?: boolean}} Side */
/** @typedef {{at: Position, middle: Corner, sides: Side[]}} Polygon */
/**
 * @typedef {object} Geometry
 * @property {number} rows
 * @property {number} cols
 * @property {Position} start
 * @property {Position} exit
 * @property {[Corner, Corner]} bounds
 * @property {Polygon[]} polygons
 */

/** The geometry's units across a corridor, which is the page's unit. */
export const CORRIDOR = 100;
/** No corner lies farther from its cell's middle, in corridors. */
export const REACH = 1.5;

const probe = /** @type {CanvasRenderingContext2D} */ (document.createElement("canvas").getContext("2d"));

/**
 * Continues `path`, which stands at the beginning of the nth side, to that side's end.
 * @type {(path: Path2D, sides: Side[], nth: number) => void}
 */
export function traceSide(path, sides, nth) {
  const { from, radius } = sides[nth];
  const to = sides[(nth + 1) % sides.length].from;
  if (!radius) return path.lineTo(to[0], to[1]);
  const isAnticlockwise = from[0] * to[1] < from[1] * to[0];
  path.arc(0, 0, radius, Math.atan2(from[1], from[0]), Math.atan2(to[1], to[0]), isAnticlockwise);
}

/** @type {(path: Path2D, polygon: Polygon) => void} */
export function traceOutline(path, { sides }) {
  path.moveTo(...sides[0].from);
  for (let nth = 0; nth < sides.length; nth++) traceSide(path, sides, nth);
}

export class PolygonMaze {
  /** @type {Position[]} */
  marks = [];
  readAs = undefined;
  /** @type {Map<number, Polygon>} */
  #byIndex;

  /** @param {Geometry} geometry */
  constructor(geometry) {
    const [least, most] = geometry.bounds;
    this.geometry = geometry;
    this.rows = geometry.rows;
    this.cols = geometry.cols;
    this.width = (most[0] - least[0]) / CORRIDOR;
    this.height = (most[1] - least[1]) / CORRIDOR;
    this.start = geometry.start;
    this.exits = [geometry.exit];
    this.#byIndex = new Map(geometry.polygons.map((polygon) => [this.index(polygon.at), polygon]));
  }

  /** @param {Position} position */
  index([row, col]) {
    return row * this.cols + col;
  }

  /** @param {Position} position */
  hasFloor(position) {
    return position[1] < this.cols && this.#byIndex.has(this.index(position));
  }

  /** @param {Point} point */
  floorAt(point) {
    const [left, top] = this.geometry.bounds[0];
    const [x, y] = [left + point.x * CORRIDOR, top + point.y * CORRIDOR];
    const found = this.geometry.polygons.find((polygon) => {
      if (Math.max(Math.abs(polygon.middle[0] - x), Math.abs(polygon.middle[1] - y)) > REACH * CORRIDOR) return false;
      const outline = new Path2D();
      traceOutline(outline, polygon);
      return probe.isPointInPath(outline, x, y);
    });
    return found?.at ?? null;
  }

  /** @param {Position} position */
  middle(position) {
    return this.pointOf(this.#polygon(position).middle);
  }

  /** @type {(corner: Corner) => Point} */
  pointOf([x, y]) {
    const [left, top] = this.geometry.bounds[0];
    return { x: (x - left) / CORRIDOR, y: (y - top) / CORRIDOR };
  }

  /**
   * A straight line from one middle to the next could clip a wall, so the way leads through each doorway.
   * @param {Position[]} route
   */
  waypoints(route) {
    return route.flatMap((cell, nth) => {
      const doorway = nth > 0 ? this.#doorway(route[nth - 1], cell) : null;
      return doorway ? [doorway, this.middle(cell)] : [this.middle(cell)];
    });
  }

  /** @param {Position} from */
  connectedCells(from) {
    return this.#polygon(from).sides.flatMap(({ open, beyond }) => (open && beyond ? [beyond] : []));
  }

  /** A copy with every wall still standing. */
  uncarved() {
    const polygons = this.geometry.polygons.map((polygon) => ({
      ...polygon,
      sides: polygon.sides.map((side) => ({ ...side, open: false })),
    }));
    return new PolygonMaze({ ...this.geometry, polygons });
  }

  /** @type {(from: Position, to: Position) => void} */
  toggleWall(from, to) {
    for (const side of [this.#sideToward(from, to), this.#sideToward(to, from)]) {
      if (side) side.open = !side.open;
    }
  }

  /** @param {Position} position */
  #polygon(position) {
    return /** @type {Polygon} */ (this.#byIndex.get(this.index(position)));
  }

  /** @type {(from: Position, to: Position) => Side | undefined} */
  #sideToward(from, to) {
    return this.#polygon(from).sides.find(({ beyond }) => beyond && this.index(beyond) === this.index(to));
  }

  /** @type {(from: Position, to: Position) => Point | null} */
  #doorway(from, to) {
    const side = this.#sideToward(from, to);
    if (!side) return null;
    const { sides } = this.#polygon(from);
    const end = sides[(sides.indexOf(side) + 1) % sides.length].from;
    return this.pointOf([(side.from[0] + end[0]) / 2, (side.from[1] + end[1]) / 2]);
  }
}
