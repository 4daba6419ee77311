// The maze on screen as a file, and the curl command that fetches the same.

import { ask, urlFor } from "./api.js";
import { byId } from "./dom.js";
import { Lane } from "./lane.js";

/** @import { Source } from "./api.js" */
/** @typedef {{source: Source, from: string, heat: boolean}} Subject */

const LONGEST_TEXT_IN_COMMAND = 4000;
const PICTURES = ["svg", "png"];
const PRINTABLE = ["ascii", "boxes", "unicode", "blocks", "json", "edges"];
/** @type {Record<string, string | undefined>} */
const EXTENSIONS = { svg: "svg", png: "png", json: "json", bytes: "bin", tiled: "tmj", edges: "edges.json" };

const format = byId("format", HTMLSelectElement);
const command = byId("curl", HTMLTextAreaElement);
const downloadButton = byId("download", HTMLButtonElement);
const copyButton = byId("copy", HTMLButtonElement);
const errorPlace = byId("export-error", HTMLElement);
const lane = new Lane();
/** @type {Subject | null} */
let subject = null;

/** @param {string} word */
const shellQuoted = (word) => `'${word.replaceAll("'", "'\\''")}'`;

/** @param {Source} source */
const fileName = (source) => `${"id" in source ? source.id : "maze"}.${EXTENSIONS[format.value] ?? "txt"}`;

/** @param {Subject} subject */
function parameters({ from, heat }) {
  return { format: format.value, from, heatmap: heat && PICTURES.includes(format.value) ? "true" : "" };
}

/** @param {Subject} subject */
function curlCommand(subject) {
  const { source } = subject;
  const output = PRINTABLE.includes(format.value) ? "" : ` -o ${shellQuoted(fileName(source))}`;
  const curl = `curl ${shellQuoted(urlFor(source, "render", parameters(subject)).href)}${output}`;
  if ("id" in source) return curl;
  // A text can come from a link, and a terminal would act on its control characters, quoted or not.
  const inline = source.text.length <= LONGEST_TEXT_IN_COMMAND && !/(?![\r\n])\p{Cc}/u.test(source.text);
  return inline ? `${curl} --data-raw ${shellQuoted(source.text)}` : `${curl} --data-binary @maze.txt`;
}

/** @param {Subject | null} next */
export function offerDownload(next) {
  subject = next;
  command.value = next ? curlCommand(next) : "";
  downloadButton.disabled = copyButton.disabled = !next;
  copyButton.textContent = "Copy command";
  errorPlace.replaceChildren();
}

/** @param {Subject} subject */
function download(subject) {
  const link = document.createElement("a");
  link.download = fileName(subject.source);
  lane.run(
    errorPlace,
    async (signal) => (await ask(subject.source, "render", parameters(subject), signal)).blob(),
    (file) => {
      link.href = URL.createObjectURL(file);
      link.click();
      URL.revokeObjectURL(link.href);
    },
  );
}

format.addEventListener("change", () => offerDownload(subject));
downloadButton.addEventListener("click", () => subject && download(subject));
command.addEventListener("focus", () => command.select());
// Only secure pages have a clipboard.
copyButton.hidden = !isSecureContext;
copyButton.addEventListener("click", () => {
  navigator.clipboard.writeText(command.value).then(
    () => (copyButton.textContent = "Copied"),
    (error) => (errorPlace.textContent = error.message),
  );
});
