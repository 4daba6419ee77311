// The checks, faults and stats of the maze on screen.

import { byId, counted, element, grouped } from "./dom.js";

/** @import { Fault, Report, Stats } from "./api.js" */

/** @type {Record<string, string | undefined>} */
const CHECK_NAMES = {
  all_visited: "All cells visited",
  boundaries_correct: "Border correct",
  all_reachable: "All cells reachable",
  walls_consistent: "Walls consistent",
  no_loops: "No loops",
  no_open_areas: "No open areas",
};

const [verdict, checks, hint, faults, stats] = ["verdict", "checks", "hint", "faults", "stats"].map((id) =>
  byId(id, HTMLElement),
);

export function clearReport() {
  for (const part of [verdict, checks, hint, faults, stats]) part.replaceChildren();
}

/**
 * @param {Report} report
 * @param {(fault: Fault) => void} choose
 */
export function showReport(report, choose) {
  const atLeast = report.truncated ? "At least " : "";
  verdict.className = report.valid ? "pass" : "fail";
  verdict.textContent = report.valid ? "Valid" : atLeast + counted(report.faults.length, "fault");
  hint.textContent = report.hint ?? "";
  checks.replaceChildren(
    ...Object.entries(report.checks).map(([name, holds]) =>
      element("li", holds ? "pass" : "fail", CHECK_NAMES[name] ?? name),
    ),
  );
  faults.replaceChildren(
    ...report.faults.map((fault) => {
      const button = element("button", "", fault.message);
      const column = fault.column ? `, column ${fault.column}` : "";
      if (fault.line) button.append(element("small", "", `Line ${fault.line}${column}`));
      button.addEventListener("click", () => choose(fault));
      return element("li", "", button);
    }),
  );
}

/** @param {Stats} measures */
export function showStats({ cells, dead_ends, junctions, solution_length, decisions, longest_path }) {
  /** @param {number | null | undefined} value */
  const figure = (value) => (typeof value === "number" ? grouped(value) : "none");
  const figures = {
    Solution: figure(solution_length),
    Decisions: figure(decisions),
    "Longest path": (longest_path?.exact === false ? "≥ " : "") + figure(longest_path?.length),
    Cells: figure(cells),
    "Dead ends": figure(dead_ends),
    Junctions: figure(junctions),
  };
  stats.replaceChildren(
    ...Object.entries(figures).map(([name, value]) => element("div", "", element("dt", "", name), element("dd", "", value))),
  );
}
