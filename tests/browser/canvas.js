// Reads the maze back from the canvas's pixels, with no help from the page's code.

import assert from "node:assert/strict";
import { eventually } from "./service.js";

/** Runs in the page. Gives where the cells lie, and the theme colour at each cell's middle and on two of its sides. */
async function readCanvas({ rows, cols }) {
  await new Promise(requestAnimationFrame);
  const canvas = document.querySelector("canvas");
  const { width, height } = canvas;
  const copy = new OffscreenCanvas(width, height).getContext("2d");
  copy.drawImage(canvas, 0, 0);
  const { data } = copy.getImageData(0, 0, width, height);

  const style = getComputedStyle(canvas);
  const names = ["floor", "wall", "path", "walker", "start", "exit", "fault", "faulty-floor", "uncarved"];
  const nameOf = Object.fromEntries(names.map((name) => [style.getPropertyValue(`--maze-${name}`), name]));
  function colourAt(x, y) {
    if (x < 0 || y < 0 || x >= width || y >= height) return null;
    const at = 4 * (Math.floor(y) * width + Math.floor(x));
    const hex = `#${[...data.subarray(at, at + 3)].map((value) => value.toString(16).padStart(2, "0")).join("")}`;
    return nameOf[hex] ?? hex;
  }

  // A link names the view. Without one the maze is centred, and its outer walls give its size.
  function fittedView() {
    const line = Array.from({ length: width }, (_, x) => data[4 * ((height >> 1) * width + x) + 3]);
    const outerWidth = line.lastIndexOf(255) + 1 - line.indexOf(255);
    const wall = Math.max(1, Math.round(outerWidth / cols / 10));
    return [rows / 2, cols / 2, (outerWidth - wall) / cols / devicePixelRatio];
  }
  const [row, col, size] = new URLSearchParams(location.search).get("view")?.split(",").map(Number) ?? fittedView();
  const scale = size * devicePixelRatio;
  const [left, top] = [Math.round(width / 2 - col * scale), Math.round(height / 2 - row * scale)];

  const cells = [];
  for (let r = Math.max(0, Math.ceil(-top / scale)); r < rows && top + (r + 1) * scale < height; r++) {
    for (let c = Math.max(0, Math.ceil(-left / scale)); c < cols && left + (c + 1) * scale < width; c++) {
      const [x, y] = [left + Math.round(c * scale), top + Math.round(r * scale)];
      const [middleX, middleY] = [x + scale / 2, y + scale / 2];
      cells.push({ at: [r, c], middle: colourAt(middleX, middleY), north: colourAt(middleX, y), west: colourAt(x, middleY) });
    }
  }
  const box = canvas.getBoundingClientRect();
  return { cells, size, left: box.left + left / devicePixelRatio, top: box.top + top / devicePixelRatio };
}

/** Only cells that are wholly in view are among `cells`. */
export async function look(page, { rows, cols }) {
  const { cells, size, left, top } = await page.evaluate(readCanvas, { rows, cols });
  return {
    cells,
    coloured: (colour) => cells.filter(({ middle }) => middle === colour).map(({ at }) => at),
    pointOf: ([row, col]) => [left + (col + 0.5) * size, top + (row + 0.5) * size],
  };
}

export async function clickCell(page, maze, cell) {
  await page.$eval("#board", (board) => board.scrollIntoView({ block: "nearest" }));
  await page.mouse.click(...(await look(page, maze)).pointOf(cell));
}

export function expectColoured(page, maze, colour, expected) {
  return eventually(async () => {
    assert.deepEqual((await look(page, maze)).coloured(colour).map(String).sort(), expected.map(String).sort());
  });
}

export function expectWalls(page, maze) {
  return eventually(async () => {
    const { cells } = await look(page, maze);
    assert.ok(cells.length > 0);
    assert.deepEqual(
      cells.map(({ north, west }) => (north === "wall" ? 1 : 0) | (west === "wall" ? 2 : 0)),
      cells.map(({ at: [row, col] }) => maze.cells[row][col] & 3),
    );
  });
}

/** The path colour is on every visible cell of `path` that has no marker, and nowhere else. */
export function expectPath(page, maze, path) {
  const expected = new Set(path.map(String));
  expected.delete(String(maze.exit));
  if (String(path[0]) !== String(maze.start)) expected.delete(String(maze.start));
  return eventually(async () => {
    const { cells, coloured } = await look(page, maze);
    const visible = cells.map(({ at }) => at).filter((at) => expected.has(String(at)));
    assert.ok(visible.length > 0);
    assert.deepEqual(coloured("path"), visible);
  });
}

/**
 * For a fitted maze on any grid: where a point of the API's `geometry` lies on screen, and the colours at such
 * points. The drawing's own extent gives its scale.
 */
export async function lookAtPoints(page, { bounds: [least, most] }, points) {
  await page.$eval("#board", (board) => board.scrollIntoView({ block: "nearest" }));
  return page.evaluate(
    async ({ least, most, points }) => {
      await new Promise(requestAnimationFrame);
      const canvas = document.querySelector("canvas");
      const { width, height } = canvas;
      const copy = new OffscreenCanvas(width, height).getContext("2d");
      copy.drawImage(canvas, 0, 0);
      const { data } = copy.getImageData(0, 0, width, height);
      let [left, right] = [width, 0];
      for (let pixel = 0; pixel < width * height; pixel++) {
        if (data[4 * pixel + 3] > 127) [left, right] = [Math.min(left, pixel % width), Math.max(right, pixel % width)];
      }
      // A wall is a tenth of a corridor, and half of it lies outside.
      const scale = (right + 1 - left) / (most[0] - least[0] + 10);
      const style = getComputedStyle(canvas);
      const names = ["floor", "wall", "path", "walker", "start", "exit", "uncarved"];
      const channels = (name) => [1, 3, 5].map((at) => parseInt(style.getPropertyValue(`--maze-${name}`).slice(at, at + 2), 16));
      const box = canvas.getBoundingClientRect();
      return points.map((point) => {
        const [x, y] = [width, height].map((side, axis) => side / 2 + (point[axis] - (least[axis] + most[axis]) / 2) * scale);
        const pixel = data.subarray(4 * (Math.floor(y) * width + Math.floor(x)));
        const distance = (name) => Math.hypot(...channels(name).map((value, channel) => value - pixel[channel]));
        const colour = names.reduce((best, name) => (distance(name) < distance(best) ? name : best));
        return { colour, onScreen: [box.left + x / devicePixelRatio, box.top + y / devicePixelRatio] };
      });
    },
    { least, most, points },
  );
}
