// Requests of one kind, of which only the latest counts.

import { byId } from "./dom.js";

/** @import { Answer, Request } from "./types.js" */

const stage = byId("stage", HTMLElement);
/** @type {Set<LatestRequest>} */
const waiting = new Set();

export class LatestRequest {
  #controller = new AbortController();

  /**
   * Cancels the earlier request. Neither a cancelled request's reply nor its failure is ever passed on.
   * @template T
   * @param {Request<T>} request
   * @param {(answer: Answer<T>) => void} receive
   */
  async run(request, receive) {
    this.cancel();
    const { signal } = (this.#controller = new AbortController());
    this.#setWaiting(true);
    const answer = await request(signal).then(
      (value) => ({ value }),
      (error) => ({ error }),
    );
    if (signal.aborted) return;
    this.#setWaiting(false);
    receive(answer);
  }

  cancel() {
    this.#controller.abort();
    this.#setWaiting(false);
  }

  /** @param {boolean} isWaiting */
  #setWaiting(isWaiting) {
    if (isWaiting) waiting.add(this);
    else waiting.delete(this);
    stage.classList.toggle("busy", waiting.size > 0);
  }
}
