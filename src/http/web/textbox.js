// A box for something of the user's own: typed, pasted or opened from a file.

import { Refusal } from "./api.js";
import { byId, reveal } from "./dom.js";

/** @import { Upload } from "./types.js" */

/** A browser takes seconds to lay out a longer text. */
const LARGEST_FILE_SHOWN = 1_000_000;
const TYPING_REST_MILLISECONDS = 400;

/**
 * Only UTF-8 becomes text, which gives the same bytes back. The server decodes everything else.
 * @type {(given: string | File) => Promise<Upload>}
 */
async function uploadOf(given) {
  if (typeof given === "string") return { content: given, name: "" };
  const asBytes = { content: given, name: given.name };
  if (given.size > LARGEST_FILE_SHOWN) return asBytes;
  try {
    const content = new TextDecoder("utf-8", { fatal: true, ignoreBOM: true }).decode(await given.arrayBuffer());
    return content ? { content, name: given.name } : asBytes;
  } catch {
    return asBytes;
  }
}

export class TextBox {
  /** @type {Upload} */
  upload = { content: "", name: "" };
  #area;
  #example;
  #handlers;
  #typingTimer = 0;
  /** Where an error has put the caret, until the user edits. */
  #errorOffset = -1;

  /**
   * @param {string} name The ids of its form, text area, button and file input begin with it.
   * @param {object} handlers
   * @param {(isBeingTyped: boolean) => void} handlers.use
   * @param {(fileName: string) => void} [handlers.beforeReplacing] The whole text is about to be another.
   */
  constructor(name, handlers) {
    const area = (this.#area = byId(`${name}-text`, HTMLTextAreaElement));
    const filePicker = byId(`${name}-file`, HTMLInputElement);
    this.form = byId(`${name}-form`, HTMLFormElement);
    this.#example = area.placeholder;
    this.#handlers = handlers;

    this.form.addEventListener("submit", (event) => {
      event.preventDefault();
      this.#use(false);
    });
    area.addEventListener("paste", (event) => this.#replaceAllAfterError(event.clipboardData?.getData("text") ?? ""));
    area.addEventListener("beforeinput", () => {
      if (area.selectionEnd - area.selectionStart === area.value.length) handlers.beforeReplacing?.("");
    });
    area.addEventListener("input", (event) => this.#edited(event));
    byId(`${name}-browse`, HTMLButtonElement).addEventListener("click", () => filePicker.click());
    filePicker.addEventListener("change", () => {
      if (filePicker.files?.[0]) this.take(filePicker.files[0]);
      // Lets the same file be opened again after an edit.
      filePicker.value = "";
    });
  }

  /** @param {Upload} upload */
  show(upload) {
    const { content, name } = (this.upload = upload);
    clearTimeout(this.#typingTimer);
    this.#errorOffset = -1;
    this.#area.value = typeof content === "string" ? content : "";
    this.#area.placeholder = typeof content === "string" ? this.#example : `The file ${name}`;
    reveal(this.#area);
  }

  /** @param {string | File} given */
  async take(given) {
    const upload = await uploadOf(given);
    this.#handlers.beforeReplacing?.(upload.name);
    this.show(upload);
    this.#use(false);
  }

  /**
   * Moves the caret to the place that an error names.
   * @param {Error} error
   */
  pointAt(error) {
    const area = this.#area;
    if (!(error instanceof Refusal) || !error.line || !area.value) return;
    const lines = area.value.split("\n");
    const above = lines.slice(0, error.line - 1).reduce((length, line) => length + line.length + 1, 0);
    const before = [...(lines[error.line - 1] ?? "")].slice(0, (error.column ?? 1) - 1).join("");
    this.#errorOffset = above + before.length;
    area.focus({ preventScroll: true });
    area.setSelectionRange(this.#errorOffset, this.#errorOffset);
    area.scrollTop = (area.scrollHeight * error.line) / lines.length - area.clientHeight / 2;
  }

  /**
   * The user did not put the caret there, and a whole new text does not belong inside the old one.
   * @param {string} pasted
   */
  #replaceAllAfterError(pasted) {
    const { selectionStart, selectionEnd, value } = this.#area;
    const isUnmoved = selectionStart === this.#errorOffset && selectionEnd === this.#errorOffset;
    const isWholeText = pasted.trim().includes("\n") || pasted.length > value.length / 2;
    if (isUnmoved && isWholeText) this.#area.select();
  }

  /** @param {Event} event */
  #edited(event) {
    this.upload = { content: this.#area.value, name: "" };
    this.#area.placeholder = this.#example;
    this.#errorOffset = -1;
    clearTimeout(this.#typingTimer);
    if (event instanceof InputEvent && event.inputType === "insertFromPaste") return this.#use(false);
    // A verdict must not stay beside a text that it is not about.
    this.#typingTimer = setTimeout(() => this.#use(true), TYPING_REST_MILLISECONDS);
  }

  /** @param {boolean} isBeingTyped */
  #use(isBeingTyped) {
    clearTimeout(this.#typingTimer);
    this.#handlers.use(isBeingTyped);
  }
}
