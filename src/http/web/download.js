// The maze on screen as a file, and the curl command that fetches the same.

import { ask, urlFor } from "./api.js";
import { byId } from "./dom.js";
import { LatestRequest } from "./latest.js";

/** @import { Source } from "./api.js" */
/** @typedef {{source: Source, from: string, heat: boolean}} Offer */

const LONGEST_TEXT_IN_COMMAND = 4000;

const format = byId("format", HTMLSelectElement);
const command = byId("curl", HTMLTextAreaElement);
const downloadButton = byId("download", HTMLButtonElement);
const copyButton = byId("copy", HTMLButtonElement);
const errorPlace = byId("export-error", HTMLElement);
const request = new LatestRequest();
/** @type {Offer | null} */
let offer = null;

const extension = () => format.selectedOptions[0].dataset.extension ?? "";
const isPicture = () => format.selectedOptions[0].hasAttribute("data-picture");
const isPrintable = () => extension() === "txt" || extension().endsWith("json");

/** @param {string} word */
const shellQuoted = (word) => `'${word.replaceAll("'", "'\\''")}'`;

/** @param {Source} source */
const fileName = (source) => `${"id" in source ? source.id : "maze"}.${extension()}`;

/** @param {Offer} offer */
function parameters({ from, heat }) {
  return { format: format.value, from, heatmap: heat && isPicture() ? "true" : "" };
}

/** @param {Offer} offer */
function curlCommand(offer) {
  const { source } = offer;
  const output = isPrintable() ? "" : ` -o ${shellQuoted(fileName(source))}`;
  const curl = `curl ${shellQuoted(urlFor(source, "render", parameters(offer)).href)}${output}`;
  if ("id" in source) return curl;
  // A text can come from a link, and a terminal would act on its control characters, quoted or not.
  const inline = source.text.length <= LONGEST_TEXT_IN_COMMAND && !/(?![\r\n])\p{Cc}/u.test(source.text);
  return inline ? `${curl} --data-raw ${shellQuoted(source.text)}` : `${curl} --data-binary @maze.txt`;
}

/** @param {Offer | null} next */
export function offerDownload(next) {
  offer = next;
  command.value = next ? curlCommand(next) : "";
  downloadButton.disabled = copyButton.disabled = !next;
  copyButton.textContent = "Copy command";
  errorPlace.replaceChildren();
}

/** @param {Offer} offer */
function download(offer) {
  const link = document.createElement("a");
  link.download = fileName(offer.source);
  request.run(
    errorPlace,
    async (signal) => (await ask(offer.source, "render", parameters(offer), signal)).blob(),
    (file) => {
      link.href = URL.createObjectURL(file);
      link.click();
      URL.revokeObjectURL(link.href);
    },
  );
}

format.addEventListener("change", () => offerDownload(offer));
downloadButton.addEventListener("click", () => offer && download(offer));
command.addEventListener("focus", () => command.select());
// Only secure pages have a clipboard.
copyButton.hidden = !isSecureContext;
copyButton.addEventListener("click", () => {
  navigator.clipboard.writeText(command.value).then(
    () => (copyButton.textContent = "Copied"),
    (error) => (errorPlace.textContent = error.message),
  );
});
