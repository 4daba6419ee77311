// The theme's maze colours, as packed pixels.

/** @typedef {ReturnType<typeof readPalette>} Palette */

export const HEAT_LEVELS = 255;

/** @param {string} hex */
const channels = (hex) => [1, 3, 5].map((at) => parseInt(hex.slice(at, at + 2), 16));

/** @type {(from: string, to?: string, share?: number) => number} */
function pixel(from, to = from, share = 0) {
  const target = channels(to);
  const mixed = channels(from).map((value, channel) => value + (target[channel] - value) * share);
  return new Uint32Array(Uint8ClampedArray.of(...mixed, 255).buffer)[0];
}

/** @param {number} colour */
export function cssOf(colour) {
  const [red, green, blue] = new Uint8Array(Uint32Array.of(colour).buffer);
  return `rgb(${red} ${green} ${blue})`;
}

/** @param {HTMLElement} canvas */
export function readPalette(canvas) {
  const style = getComputedStyle(canvas);
  /** @param {string} name */
  const css = (name) => style.getPropertyValue(`--maze-${name}`).trim();
  const [floor, wall, near, midway, far] = ["floor", "wall", "near", "midway", "far"].map(css);
  return {
    floor: pixel(floor),
    wall: pixel(wall),
    path: pixel(css("path")),
    walker: pixel(css("walker")),
    start: pixel(css("start")),
    exit: pixel(css("exit")),
    fault: pixel(css("fault")),
    uncarved: pixel(css("uncarved")),
    faultyFloor: pixel(css("faulty-floor")),
    /** For cells too small to draw, by their north and west wall bits. */
    tones: Uint32Array.from([0.05, 0.22, 0.34, 0.5], (share) => pixel(floor, wall, share)),
    /** Level 0 is a cell with no way out. */
    heat: Uint32Array.from({ length: HEAT_LEVELS + 1 }, (_, level) => {
      const share = (2 * level) / HEAT_LEVELS;
      if (level === 0) return pixel(floor);
      return share < 1 ? pixel(near, midway, share) : pixel(midway, far, share - 1);
    }),
  };
}
