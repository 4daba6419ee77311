// The form that describes a maze to generate.

import { subject } from "./answers.js";
import { createMaze, queryString } from "./api.js";
import { scrollToBoard } from "./board.js";
import { byId, fieldsOf, labelOf, reveal, valuesOf } from "./dom.js";
import { showError } from "./errors.js";
import { recipeOf } from "./id.js";
import { mazeRequest, open } from "./opening.js";
import { arrangeOutlineFields, awaitsOutline, outlineFields, showOutline } from "./outline.js";
import { state, watch } from "./state.js";

/** @import { Entry } from "./address.js" */

const form = byId("recipe", HTMLFormElement);
const [algorithm, grid, shape, fault] = ["algorithm", "grid", "shape", "fault"].map((id) => byId(id, HTMLSelectElement));
const [rows, cols, seed, keepSeed, newest] = ["rows", "cols", "seed", "keep-seed", "newest"].map((id) =>
  byId(id, HTMLInputElement),
);
const [newMazeButton, rowsName, newestField, errorPlace] = ["new-maze", "rows-name", "newest-field", "recipe-error"].map(
  (id) => byId(id, HTMLElement),
);
/** The last maze that the form has described, and what the form said of it. */
let described = { id: "", recipe: "" };

/** @returns {Record<string, string>} */
const readRecipe = () => ({ ...valuesOf(form), ...outlineFields() });

function idOnScreen() {
  const source = subject();
  return source && "id" in source ? source.id : "";
}

/** Disables what the other choices rule out, which also keeps it from the server. */
function arrangeFields() {
  const hasRings = grid.value === "polar";
  rowsName.textContent = hasRings ? "Rings" : "Rows";
  cols.disabled = shape.disabled = hasRings;
  fault.disabled = Boolean(grid.value || shape.value);
  newest.disabled = newestField.hidden = !algorithm.selectedOptions[0]?.hasAttribute("data-takes-newest");
  newMazeButton.textContent = keepSeed.checked && seed.value.trim() ? `New maze from seed ${seed.value.trim()}` : "New maze";
  arrangeOutlineFields();
}

/** @param {string} id */
function showRecipe(id) {
  const recipe = recipeOf(id);
  if (recipe.grid === "polar") recipe.cols = cols.value || recipe.rows;
  keepSeed.checked &&= seed.value.trim() === recipe.seed;
  for (const field of fieldsOf(form)) field.value = recipe[field.name] ?? "";
  showOutline(recipe);
  arrangeFields();
  described = { id, recipe: queryString(readRecipe()) };
}

/** What the server cannot judge, since the browser does not hand it over. */
function missingValue() {
  if (awaitsOutline()) return new Error(shape.value === "word" ? "Type a word first." : "Choose a picture first.");
  const field = fieldsOf(form).find(({ validity }) => validity.valueMissing || validity.badInput || validity.stepMismatch);
  if (field) reveal(field);
  return field && new Error(`${labelOf(field)} needs a whole number.`);
}

/** @param {Error} error */
function refuse(error) {
  showError(errorPlace, error, form);
  errorPlace.scrollIntoView({ block: "nearest" });
}

/** @type {(recipe: Record<string, string>, entry: Entry) => void} */
function generate(recipe, entry) {
  errorPlace.replaceChildren();
  const missing = missingValue();
  if (missing) return refuse(missing);
  // A form that has not changed still means the same maze, with all that has been done in it.
  if (described.id === idOnScreen() && described.recipe === queryString(recipe)) return mazeRequest.cancel();
  mazeRequest.run(createMaze(recipe), ({ value, error }) => {
    if (!value) return error && refuse(error);
    const made = { ...recipe, seed: recipeOf(value.id).seed };
    // The loops of a braided maze are meant.
    const faults = !Number(recipe.braid) || Boolean(recipe.fault);
    const then = () => {
      if (!keepSeed.checked) seed.value = made.seed;
      if (entry === "push") scrollToBoard();
    };
    described = { id: value.id, recipe: queryString(made) };
    open(value, { entry, changes: { faults }, then });
  });
}

/** @type {(rowCount: number, colCount: number) => void} */
export function suggestSize(rowCount, colCount) {
  rows.valueAsNumber = rowCount;
  cols.valueAsNumber = colCount;
  arrangeFields();
}

export function generateFirstMaze() {
  generate({ ...readRecipe(), seed: "" }, "replace");
}

watch(() => [state.source], () => errorPlace.replaceChildren());
watch(() => [idOnScreen()], (id) => id && id !== described.id && showRecipe(id));

form.addEventListener("submit", (event) => {
  event.preventDefault();
  generate({ ...readRecipe(), seed: keepSeed.checked ? seed.value.trim() : "" }, "push");
});
form.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || !(event.target instanceof HTMLInputElement)) return;
  event.preventDefault();
  generate(readRecipe(), "push");
});
form.addEventListener("input", ({ target }) => {
  if (target === seed) keepSeed.checked = seed.value.trim() !== "";
  errorPlace.replaceChildren();
  arrangeFields();
});
form.addEventListener("change", ({ target }) => {
  arrangeFields();
  if (target instanceof HTMLSelectElement && !awaitsOutline()) generate(readRecipe(), "push");
});
