// Pasting and dropping anywhere on the page.

import { isField } from "./dom.js";
import { takePicture } from "./outline.js";
import { mazeBox } from "./own.js";
import { solutionBox } from "./solution.js";

/** Text that is dragged about within the page is the browser's business. */
let isOwnDrag = false;

/**
 * A part of the page says by `data-takes` what it is for. Everywhere else takes a maze.
 * @type {(data: DataTransfer | null, target: EventTarget | null) => void}
 */
function take(data, target) {
  const given = data?.files[0] ?? data?.getData("text/plain");
  if (!given) return;
  const purpose = target instanceof Element && target.closest("[data-takes]")?.getAttribute("data-takes");
  if (purpose === "solution") solutionBox.take(given);
  else if (purpose === "outline" && given instanceof File) takePicture(given);
  else mazeBox.take(given);
}

/** @param {DragEvent | null} event Null when nothing is being dragged over the page. */
function showDropZones(event) {
  document.body.classList.toggle("dropping", event !== null);
  for (const zone of document.querySelectorAll("#drop-zones > *")) zone.classList.toggle("under", zone === event?.target);
}

document.addEventListener("paste", (event) => {
  if (isField(event.target) && !event.clipboardData?.files.length) return;
  event.preventDefault();
  take(event.clipboardData, document.activeElement);
});

document.addEventListener("dragstart", () => (isOwnDrag = true));
document.addEventListener("dragend", () => (isOwnDrag = false));
document.addEventListener("dragover", (event) => {
  if (isOwnDrag) return;
  event.preventDefault();
  showDropZones(event);
});
document.addEventListener("dragleave", (event) => event.relatedTarget || showDropZones(null));
document.addEventListener("drop", (event) => {
  if (isOwnDrag) return;
  event.preventDefault();
  showDropZones(null);
  take(event.dataTransfer, event.target);
});
