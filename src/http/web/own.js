// A maze of the user's own: typed, pasted, dropped or opened from a file.

import { byId, isInField } from "./dom.js";

/** @import { OwnMaze } from "./api.js" */

const section = byId("own", HTMLDetailsElement);
const form = byId("own-form", HTMLFormElement);
const text = byId("own-text", HTMLTextAreaElement);
const input = byId("own-input", HTMLSelectElement);
const wall = byId("own-wall", HTMLInputElement);
const filePicker = byId("own-file", HTMLInputElement);

/** @param {OwnMaze} source */
export function showOwnMaze(source) {
  section.open = true;
  text.value = source.text;
  input.value = source.input;
  wall.value = source.wall;
}

/** @param {(read: () => Promise<OwnMaze>) => void} open */
export function watchOwnMaze(open) {
  /** @param {string | File | undefined} given */
  function take(given) {
    if (!given) return;
    section.open = true;
    open(async () => {
      const source = { text: typeof given === "string" ? given : await given.text(), input: "", wall: "" };
      showOwnMaze(source);
      return source;
    });
  }
  /** @param {DataTransfer | null} data */
  const takeTransfer = (data) => take(data?.files[0] ?? data?.getData("text/plain"));

  form.addEventListener("submit", (event) => {
    event.preventDefault();
    open(async () => ({ text: text.value, input: input.value, wall: wall.value }));
  });
  input.addEventListener("change", () => text.value && form.requestSubmit());
  text.addEventListener("input", (event) => {
    if (event instanceof InputEvent && event.inputType === "insertFromPaste") form.requestSubmit();
  });
  document.addEventListener("paste", (event) => isInField(event) || takeTransfer(event.clipboardData));

  byId("own-browse", HTMLButtonElement).addEventListener("click", () => filePicker.click());
  filePicker.addEventListener("change", () => {
    take(filePicker.files?.[0]);
    // Lets the same file be opened again after an edit.
    filePicker.value = "";
  });

  document.addEventListener("dragover", (event) => {
    event.preventDefault();
    document.body.classList.add("dropping");
  });
  document.addEventListener("dragleave", () => document.body.classList.remove("dropping"));
  document.addEventListener("drop", (event) => {
    event.preventDefault();
    document.body.classList.remove("dropping");
    takeTransfer(event.dataTransfer);
  });
}
