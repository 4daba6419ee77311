// The maze on screen as a file, and the curl command that fetches the same.

import { subject } from "./answers.js";
import { ask, urlFor } from "./api.js";
import { curlCommand } from "./command.js";
import { byId, fieldsOf, valuesOf } from "./dom.js";
import { showError } from "./errors.js";
import { recipeOf, shortened } from "./id.js";
import { LatestRequest } from "./latest.js";
import { state, watch } from "./state.js";

/** @import { Source } from "./types.js" */

const FORMATS_WITHOUT_START = ["ascii", "bytes", "edges", "numbers"];

const section = byId("export", HTMLDetailsElement);
const form = byId("export-form", HTMLFormElement);
const format = byId("format", HTMLSelectElement);
const command = byId("curl", HTMLTextAreaElement);
const downloadButton = byId("download", HTMLButtonElement);
const copyButton = byId("copy", HTMLButtonElement);
const errorPlace = byId("export-error", HTMLElement);
const request = new LatestRequest();

/** The server puts each format's traits on its entry in the list. */
const traits = () => format.selectedOptions[0].dataset;
const isText = () => /(txt|json)$/.test(traits().extension ?? "");

/** @returns {Record<string, string>} */
function parameters() {
  return { ...valuesOf(form), from: state.from, heatmap: state.heat && "picture" in traits() ? "true" : "" };
}

/**
 * A puzzle and its key get different names.
 * @param {Source} source
 */
function fileName(source) {
  const { from, heatmap, solutions } = parameters();
  const parts = ["id" in source ? shortened(source.id) : "maze"];
  if (solutions) parts.push("with-key");
  else if (from || state.maze?.marks.length) parts.push("solution");
  if (from && from !== String(state.maze?.start)) parts.push("from", ...(from.match(/\d+/g) ?? []));
  if (heatmap) parts.push("heat");
  return `${parts.join("-")}.${traits().extension}`;
}

/**
 * Offers only the formats that the maze has, and only the options that the format has.
 * @param {Source | null} source
 */
function arrangeFields(source) {
  const needsAnyGrid = Boolean(source && "id" in source && recipeOf(source.id).grid);
  for (const option of format.options) option.disabled = needsAnyGrid && !("anyGrid" in option.dataset);
  if (format.selectedOptions[0].disabled) format.selectedIndex = 0;
  byId("loses-ends", HTMLElement).hidden = !FORMATS_WITHOUT_START.includes(format.value);
  for (const field of fieldsOf(form)) {
    const label = /** @type {HTMLElement} */ (field.closest("label"));
    const { needs } = label.dataset;
    field.disabled = label.hidden = needs !== undefined && !(needs in traits());
  }
}

function showOffer() {
  const source = subject();
  arrangeFields(source);
  downloadButton.disabled = copyButton.disabled = !source;
  copyButton.textContent = "Copy command";
  errorPlace.replaceChildren();
  // A long text makes a long command, which nobody needs while it is folded away.
  if (!source || !section.open) return void (command.value = "");
  const upload = "upload" in source ? source.upload : null;
  command.value = curlCommand(urlFor(source, "render", parameters()), upload, isText() ? "" : fileName(source));
}

/** @param {Source} source */
function download(source) {
  const link = document.createElement("a");
  const fetchFile = ask(source, "render", parameters());
  link.download = fileName(source);
  request.run(
    async (signal) => (await fetchFile(signal)).blob(),
    ({ value, error }) => {
      showError(errorPlace, error, form);
      if (!value) return;
      link.href = URL.createObjectURL(value);
      link.click();
      URL.revokeObjectURL(link.href);
    },
  );
}

watch(() => [subject(), state.from, state.heat], showOffer);
section.addEventListener("toggle", showOffer);
form.addEventListener("input", showOffer);
form.addEventListener("submit", (event) => {
  event.preventDefault();
  const source = subject();
  if (source) download(source);
});
command.addEventListener("focus", () => command.select());
// Only secure pages have a clipboard.
copyButton.hidden = !isSecureContext;
copyButton.addEventListener("click", () => {
  navigator.clipboard.writeText(command.value).then(
    () => (copyButton.textContent = "Copied"),
    (error) => showError(errorPlace, error, null),
  );
});
