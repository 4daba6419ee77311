// Requests of one kind, of which only the latest counts.

import { byId } from "./dom.js";

const stage = byId("stage", HTMLElement);
/** @type {Set<LatestRequest>} */
const waiting = new Set();

export class LatestRequest {
  #controller = new AbortController();
  /** @type {HTMLElement | undefined} */
  #errorPlace;

  /**
   * Cancels the earlier request. Neither a cancelled request's reply nor its failure is ever shown.
   * @template T
   * @param {HTMLElement} errorPlace
   * @param {(signal: AbortSignal) => Promise<T>} request
   * @param {(reply: T) => void} show
   */
  async run(errorPlace, request, show) {
    this.cancel();
    const { signal } = (this.#controller = new AbortController());
    this.#errorPlace = errorPlace;
    this.#setWaiting(true);
    try {
      const reply = await request(signal);
      if (!signal.aborted) show(reply);
    } catch (error) {
      if (signal.aborted) return;
      errorPlace.textContent = /** @type {Error} */ (error).message;
      errorPlace.scrollIntoView({ block: "nearest" });
    } finally {
      if (!signal.aborted) this.#setWaiting(false);
    }
  }

  /** Also takes down its error message. */
  cancel() {
    this.#controller.abort();
    this.#errorPlace?.replaceChildren();
    this.#errorPlace = undefined;
    this.#setWaiting(false);
  }

  /** @param {boolean} isWaiting */
  #setWaiting(isWaiting) {
    if (isWaiting) waiting.add(this);
    else waiting.delete(this);
    stage.classList.toggle("busy", waiting.size > 0);
  }
}
