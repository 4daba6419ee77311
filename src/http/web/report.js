// The checks, faults and stats of the maze on screen, and what was assumed in reading it.

import { report, stats } from "./answers.js";
import { byId, counted, element, grouped } from "./dom.js";
import { inOurWords, optionButton, showError, suggestedOptions, withButtons } from "./errors.js";
import { faultItem } from "./faults.js";
import { open } from "./opening.js";
import { mazeBox } from "./own.js";
import { state, watch } from "./state.js";

/** @import { Report, Stats } from "./types.js" */

/** @type {Record<string, string | undefined>} */
const CHECK_NAMES = {
  all_visited: "All cells visited",
  boundaries_correct: "Border correct",
  all_reachable: "All cells reachable",
  walls_consistent: "Walls consistent",
  no_loops: "No loops",
  no_open_areas: "No open areas",
  size_correct: "Size correct",
};
const MOST_DOORS = 2;
const MOST_LINES_NAMED = 8;

const [checks, notes, faults, figures, errorPlace, pickField] = [
  "checks",
  "notes",
  "faults",
  "stats",
  "report-error",
  "pick-field",
].map((id) => byId(id, HTMLElement));
const badges = ["verdict", "board-verdict"].map((id) => byId(id, HTMLElement));
const pick = byId("pick", HTMLSelectElement);

/**
 * The verdict on a text with several mazes is about all of them.
 * @type {(shown: Report | undefined, verdicts: boolean[]) => void}
 */
function showVerdict(shown, verdicts) {
  let words = "";
  if (verdicts.length > 1) words = `${verdicts.filter(Boolean).length} of ${verdicts.length} valid`;
  else if (shown?.valid) words = "Valid";
  else if (shown) words = (shown.truncated ? "At least " : "") + counted(shown.faults.length, "fault");
  const isValid = verdicts.length > 1 ? verdicts.every(Boolean) : shown?.valid;
  for (const badge of badges) {
    badge.className = `badge ${isValid ? "pass" : "fail"}`;
    badge.textContent = words;
  }
}

/** @param {Report} shown */
function notesOn({ hint, checks, counts: { openings }, ends_guessed, ignored_lines = [] }) {
  const { form } = mazeBox;
  /** @type {(words: string, buttons?: HTMLElement[]) => HTMLElement} */
  const note = (words, buttons = []) => withButtons(element("li", "note"), words, buttons);
  const all = [];
  if (hint) all.push(note(inOurWords(hint, form), suggestedOptions(hint, form)));
  if (checks.boundaries_correct && openings > 0 && openings <= MOST_DOORS) {
    const words = `The border has ${counted(openings, "gap")}, taken for ${openings === 1 ? "a door" : "doors"}.`;
    all.push(note(words, optionButton(form, "openings", "0", "Allow no doors")));
  }
  if (ends_guessed) all.push(note("The text does not mark both the start and the exit, so they are a guess."));
  if (ignored_lines.length > 0) {
    const more = ignored_lines.length > MOST_LINES_NAMED ? " and more" : "";
    all.push(note(`Lines that are not part of the maze: ${ignored_lines.slice(0, MOST_LINES_NAMED).join(", ")}${more}.`));
  }
  return all;
}

/** @param {Stats} measures */
function figuresOf({ cells, dead_ends, junctions, solution_length, decisions, longest_path }) {
  /** @param {number | null | undefined} value */
  const figure = (value) => (typeof value === "number" ? grouped(value) : "none");
  const all = {
    Solution: figure(solution_length),
    Decisions: figure(decisions),
    "Longest path": (longest_path?.exact === false ? "≥ " : "") + figure(longest_path?.length),
    Cells: figure(cells),
    "Dead ends": figure(dead_ends),
    Junctions: figure(junctions),
  };
  return Object.entries(all).map(([name, value]) => element("div", "", element("dt", "", name), element("dd", "", value)));
}

watch(() => [report().value, state.verdicts], showVerdict);
watch(
  () => [report().value],
  (shown) => {
    const results = Object.entries(shown?.checks ?? {});
    checks.replaceChildren(...results.map(([name, holds]) => element("li", holds ? "pass" : "fail", CHECK_NAMES[name] ?? name)));
    notes.replaceChildren(...(shown ? notesOn(shown) : []));
    faults.replaceChildren(...(shown?.faults.map(faultItem) ?? []));
  },
);
watch(() => [stats().value], (measures) => figures.replaceChildren(...(measures ? figuresOf(measures) : [])));
watch(() => [report().error ?? stats().error], (error) => showError(errorPlace, error, mazeBox.form));
watch(
  () => [state.source, state.verdicts],
  (source, verdicts) => {
    pickField.hidden = verdicts.length < 2;
    const options = verdicts.map((isValid, nth) => new Option(`Maze ${nth + 1}: ${isValid ? "valid" : "faulty"}`, `${nth + 1}`));
    pick.replaceChildren(...options);
    pick.value = source && "reading" in source ? source.reading.pick : "";
  },
);

pick.addEventListener("change", () => {
  const { source } = state;
  if (source && "reading" in source) open({ ...source, reading: { ...source.reading, pick: pick.value } }, { entry: "push" });
});
