// Floors and walls of the grids that are not square, as canvas paths.

import { cssOf } from "./palette.js";
import { CORRIDOR, REACH, traceOutline, traceSide } from "./polygons.js";
import { wallWidth } from "./raster.js";

/** @import { Camera } from "./camera.js" */
/** @import { Palette } from "./palette.js" */
/** @import { Polygon, PolygonMaze } from "./polygons.js" */
/** @import { Scene } from "./scene.js" */

/** A canvas draws many short paths much faster than one long one. */
const CELLS_PER_PATH = 200;
const THINNEST_WALL = 0.6;

/** @type {(context: CanvasRenderingContext2D, camera: Camera, maze: PolygonMaze, scene: Scene, palette: Palette) => void} */
export function tracePolygons(context, camera, maze, scene, palette) {
  const { left, top, scale, width, height } = camera;
  const pixelsPerUnit = scale / CORRIDOR;
  const origin = maze.pointOf([0, 0]);
  const [originX, originY] = [left + origin.x * scale, top + origin.y * scale];
  const visible = maze.geometry.polygons.filter(
    ({ middle }) =>
      Math.abs(originX + middle[0] * pixelsPerUnit - width / 2) < width / 2 + REACH * scale &&
      Math.abs(originY + middle[1] * pixelsPerUnit - height / 2) < height / 2 + REACH * scale,
  );

  context.clearRect(0, 0, width, height);
  context.save();
  context.setTransform(pixelsPerUnit, 0, 0, pixelsPerUnit, originX, originY);
  context.lineCap = context.lineJoin = "round";
  // A line of one pixel around each floor hides the seams between them.
  context.lineWidth = 1 / pixelsPerUnit;
  for (const [colour, polygons] of byFloorColour(visible, maze, scene, palette)) {
    context.fillStyle = context.strokeStyle = cssOf(colour);
    for (const path of pathsOf(polygons, traceOutline)) {
      context.fill(path);
      context.stroke(path);
    }
  }
  context.strokeStyle = cssOf(palette.wall);
  context.lineWidth = Math.max(wallWidth(scale), THINNEST_WALL) / pixelsPerUnit;
  for (const path of pathsOf(visible, (path, polygon) => traceWalls(path, polygon, maze))) context.stroke(path);
  context.restore();
}

/** @type {(polygons: Polygon[], maze: PolygonMaze, scene: Scene, palette: Palette) => Map<number, Polygon[]>} */
function byFloorColour(polygons, maze, { isCarving, faulty, heat }, palette) {
  return Map.groupBy(polygons, ({ at, sides }) => {
    if (isCarving && !sides.some(({ open }) => open)) return palette.uncarved;
    if (faulty?.[maze.index(at)]) return palette.faultyFloor;
    return heat ? palette.heat[heat[maze.index(at)]] : palette.floor;
  });
}

/** @type {(polygons: Polygon[], trace: (path: Path2D, polygon: Polygon) => void) => Generator<Path2D>} */
function* pathsOf(polygons, trace) {
  for (let first = 0; first < polygons.length; first += CELLS_PER_PATH) {
    const path = new Path2D();
    for (const polygon of polygons.slice(first, first + CELLS_PER_PATH)) trace(path, polygon);
    yield path;
  }
}

/**
 * Each wall is drawn once, by the earlier of its cells.
 * @type {(path: Path2D, polygon: Polygon, maze: PolygonMaze) => void}
 */
function traceWalls(path, { at, sides }, maze) {
  sides.forEach(({ from, beyond, open }, nth) => {
    if (open || (beyond && maze.index(beyond) < maze.index(at))) return;
    path.moveTo(...from);
    traceSide(path, sides, nth);
  });
}
