// A word or a picture as a mask: rows in which `#` is a cell.

/** The API's limit. */
const LONGEST_SIDE = 64;
const TALLEST_LETTER = 36;
/** A long word is squeezed sideways only, which keeps it legible. */
const SHORTEST_LETTER = 18;
/** A pixel is paper if each of its channels is this bright, so that yellow counts as ink. */
const PAPER = 160;
const FONT_SIZE = 100;
const FONT = `900 ${FONT_SIZE}px system-ui, sans-serif`;
/** In the font's units. */
const BAR_HEIGHT = 16;
const OUTLINE_WIDTH = 4;
const LETTER_GAP = 14;

/** @typedef {(context: OffscreenCanvasRenderingContext2D) => void} Draw */

/**
 * Draws something of that size as large as a mask allows, but within `fewestRows` and `mostRows`.
 * @type {(width: number, height: number, rowLimits: [number, number], draw: Draw) => string[]}
 */
function maskOfDrawing(width, height, [fewestRows, mostRows], draw) {
  const scale = Math.min(LONGEST_SIDE / width, mostRows / height);
  const cols = Math.max(1, Math.round(width * scale));
  const rows = Math.max(fewestRows, Math.round(height * scale));
  const context = newContext(cols, rows);
  context.fillStyle = "white";
  context.fillRect(0, 0, cols, rows);
  context.fillStyle = "black";
  context.scale(cols / width, rows / height);
  draw(context);
  const { data } = context.getImageData(0, 0, cols, rows);
  /** @param {number} pixel */
  const isInk = (pixel) => Math.min(...data.subarray(4 * pixel, 4 * pixel + 3)) < PAPER;
  /** @param {number} row */
  const rowOf = (row) => Array.from({ length: cols }, (_, col) => (isInk(row * cols + col) ? "#" : ".")).join("");
  return Array.from({ length: rows }, (_, row) => rowOf(row));
}

/** @type {(width: number, height: number) => OffscreenCanvasRenderingContext2D} */
function newContext(width, height) {
  const context = /** @type {OffscreenCanvasRenderingContext2D} */ (new OffscreenCanvas(width, height).getContext("2d"));
  context.font = FONT;
  context.letterSpacing = `${LETTER_GAP}px`;
  context.lineWidth = OUTLINE_WIDTH;
  context.imageSmoothingQuality = "high";
  return context;
}

/**
 * Only the largest part of a mask becomes the maze. So the word is in capitals, which have no dots,
 * and they stand on a bar that joins them.
 * @param {string} word
 */
export function maskOfWord(word) {
  const capitals = word.toUpperCase();
  const size = newContext(1, 1).measureText(capitals);
  const width = size.actualBoundingBoxLeft + size.actualBoundingBoxRight + OUTLINE_WIDTH;
  const baseline = size.actualBoundingBoxAscent + OUTLINE_WIDTH / 2;
  return maskOfDrawing(width, baseline + BAR_HEIGHT, [SHORTEST_LETTER, TALLEST_LETTER], (context) => {
    const left = size.actualBoundingBoxLeft + OUTLINE_WIDTH / 2;
    context.fillText(capitals, left, baseline);
    context.strokeText(capitals, left, baseline);
    context.fillRect(0, baseline, width, BAR_HEIGHT);
  });
}

/**
 * The dark and the coloured parts of any picture that the browser can show.
 * @param {File} file
 */
export async function maskOfPicture(file) {
  const picture = new Image();
  picture.src = URL.createObjectURL(file);
  try {
    await picture.decode();
  } catch (cause) {
    throw new Error(`The file ${file.name} is not a picture that this browser can open.`, { cause });
  } finally {
    URL.revokeObjectURL(picture.src);
  }
  const { width, height } = picture;
  const mask = maskOfDrawing(width, height, [1, LONGEST_SIDE], (context) => context.drawImage(picture, 0, 0, width, height));
  if (!mask.join("").includes("#")) throw new Error(`The file ${file.name} has no dark part to make a maze of.`);
  return mask;
}
