// Distances from the exit, as colour levels.

import { HEAT_LEVELS } from "./palette.js";

/**
 * @param {(number | null)[][]} distances
 * @param {number} cols The length of the longest row.
 */
export function heatLevels(distances, cols) {
  let farthest = 0;
  for (const line of distances) for (const distance of line) farthest = Math.max(farthest, distance ?? 0);
  const levelsPerMove = (HEAT_LEVELS - 1) / Math.max(farthest, 1);
  const levels = new Uint8Array(distances.length * cols);
  distances.forEach((line, row) => {
    line.forEach((distance, col) => {
      if (distance !== null) levels[row * cols + col] = 1 + Math.round(distance * levelsPerMove);
    });
  });
  return { levels, farthest };
}
