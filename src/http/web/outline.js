// The recipe's outline: a named shape, a word, a picture, or the mask that a link came with.

import { byId, reveal } from "./dom.js";
import { showError } from "./errors.js";
import { rowsOfMask } from "./id.js";
import { maskOfPicture, maskOfWord } from "./mask.js";

const shape = byId("shape", HTMLSelectElement);
const [word, pictureFile, rows, cols] = ["word", "picture-file", "rows", "cols"].map((id) => byId(id, HTMLInputElement));
const [wordField, pictureField, linkOption] = ["word-field", "picture-field", "shape-of-link"].map((id) =>
  byId(id, HTMLElement),
);
/** @type {Record<string, string[] | null>} For each entry of the list that is no named shape. */
const masks = { word: null, picture: null, link: null };
/** @type {Map<string, string>} An id has only the mask, and Back should bring its word again. */
const wordsByMask = new Map();

/** Whether the list says "word" or "picture", and there is none yet. */
export const awaitsOutline = () => !shape.disabled && masks[shape.value] === null;

/** @returns {Record<string, string>} */
export function outlineFields() {
  if (shape.disabled) return {};
  return shape.value in masks ? { shape: "", mask: masks[shape.value]?.join(",") ?? "" } : {};
}

/** @param {Record<string, string>} recipe */
export function showOutline(recipe) {
  const mask = recipe.mask ? rowsOfMask(recipe.mask) : null;
  const typed = wordsByMask.get(String(mask));
  masks.link = typed ? null : mask;
  if (typed) [masks.word, word.value] = [mask, typed];
  shape.value = typed ? "word" : mask ? "link" : (recipe.shape ?? "");
}

export function arrangeOutlineFields() {
  wordField.hidden = shape.disabled || shape.value !== "word";
  pictureField.hidden = shape.disabled || shape.value !== "picture";
  linkOption.hidden = !masks.link;
}

/** A mask is stretched to the size, so the size gets its proportions. Fewer columns than its own would lose parts. */
function fitSizeToMask() {
  const mask = masks[shape.value];
  if (!mask) return;
  cols.valueAsNumber = Math.max(cols.valueAsNumber || 0, mask[0].length);
  rows.valueAsNumber = Math.round((cols.valueAsNumber * mask.length) / mask[0].length);
}

/** @param {File} file */
export async function takePicture(file) {
  try {
    masks.picture = await maskOfPicture(file);
  } catch (error) {
    return showError(byId("recipe-error", HTMLElement), /** @type {Error} */ (error), null);
  }
  if (shape.disabled) byId("grid", HTMLSelectElement).value = "";
  shape.value = "picture";
  reveal(shape);
  shape.dispatchEvent(new Event("change", { bubbles: true }));
}

shape.addEventListener("change", () => {
  fitSizeToMask();
  arrangeOutlineFields();
  if (shape.value === "word" && !word.value) word.focus();
});
word.addEventListener("input", () => {
  masks.word = word.value.trim() ? maskOfWord(word.value.trim()) : null;
  if (masks.word) wordsByMask.set(String(masks.word), word.value);
  fitSizeToMask();
});
byId("picture-browse", HTMLButtonElement).addEventListener("click", () => pictureFile.click());
pictureFile.addEventListener("change", () => {
  if (pictureFile.files?.[0]) takePicture(pictureFile.files[0]);
  pictureFile.value = "";
});
