// The form that describes a maze to generate.

import { byId } from "./dom.js";

/** @typedef {ReturnType<typeof readRecipe>} Recipe */

const form = byId("recipe", HTMLFormElement);
const algorithm = byId("algorithm", HTMLSelectElement);
const fault = byId("fault", HTMLSelectElement);
const [rows, cols, seed, braid, newest, farthest] = ["rows", "cols", "seed", "braid", "newest", "farthest"].map((id) =>
  byId(id, HTMLInputElement),
);
const newestField = byId("newest-field", HTMLElement);
let seedOnScreen = "";

/** @param {HTMLInputElement} field */
const numberIn = (field) => (field.value === "" ? undefined : field.valueAsNumber);
const takesNewest = () => algorithm.selectedOptions[0]?.hasAttribute("data-takes-newest") ?? false;

/**
 * The server judges the values. The seed stays a string, since a number would be rounded above 2^53.
 * @param {"keep seed" | "new seed"} seeding
 */
export function readRecipe(seeding) {
  return {
    rows: numberIn(rows),
    cols: numberIn(cols),
    algorithm: algorithm.value,
    seed: (seeding === "keep seed" && seed.value.trim()) || undefined,
    braid: numberIn(braid),
    fault: fault.value || undefined,
    newest: takesNewest() ? numberIn(newest) : undefined,
    start: farthest.checked ? "farthest" : undefined,
  };
}

/** @type {(rowCount: number, colCount: number) => void} */
export function suggestSize(rowCount, colCount) {
  rows.valueAsNumber = rowCount;
  cols.valueAsNumber = colCount;
}

/** @param {string} id */
function parseId(id) {
  const [base, ...options] = id.split("_");
  const [, name, rowCount, colCount, seedText] = /^(.+)-(\d+)x(\d+)-(\d+)$/.exec(base) ?? [];
  /** @param {string} key */
  const option = (key) => options.find((given) => given.startsWith(`${key}-`))?.slice(key.length + 1) ?? "";
  return { name, rowCount, colCount, seedText, option };
}

/** @param {string} id */
export function showRecipe(id) {
  const { name, rowCount, colCount, seedText, option } = parseId(id);
  algorithm.value = name;
  rows.value = rowCount;
  cols.value = colCount;
  seed.value = seedOnScreen = seedText;
  braid.value = option("braid");
  fault.value = option("fault");
  newest.value = option("newest");
  farthest.checked = option("start") === "farthest";
  newestField.hidden = !takesNewest();
}

/**
 * For a maze made from the form, where the user may have typed on since.
 * @param {string} id
 * @param {Recipe} sent
 */
export function showSeed(id, sent) {
  const untouched = ["", seedOnScreen, sent.seed].includes(seed.value.trim());
  seedOnScreen = parseId(id).seedText;
  if (untouched) seed.value = seedOnScreen;
}

/** @param {(recipe: Recipe) => void} generate */
export function watchRecipe(generate) {
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    generate(readRecipe(seed.value === seedOnScreen ? "new seed" : "keep seed"));
  });
  form.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || !(event.target instanceof HTMLInputElement)) return;
    event.preventDefault();
    generate(readRecipe("keep seed"));
  });
  for (const choice of [algorithm, fault, farthest]) {
    choice.addEventListener("change", () => {
      newestField.hidden = !takesNewest();
      generate(readRecipe("keep seed"));
    });
  }
}
