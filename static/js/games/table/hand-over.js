/** On a device that is passed round, a curtain hides each hand until its player has the device. */

import { part } from "../../dom.js";
import { gettext } from "../../i18n.js";
import { keepingNames } from "../../learning/names.js";

/**
 * @typedef {object} Turn
 * @property {string} status
 * @property {number} you
 * @property {{name: string}[]} seats
 * @property {{sentence: string, caption?: string}[]} [events]
 */

export class HandOver {
  #curtain = /** @type {HTMLDialogElement} */ (part("hand-over"));
  /** @type {number | null} */
  #holder = null;

  constructor() {
    // Not the second half of a double tap that ended the turn before.
    part("hand-over-done").addEventListener("click", ({ detail }) => detail < 2 && this.#curtain.close());
    this.#curtain.addEventListener("close", () => part("prompt").focus({ preventScroll: true }));
  }

  /**
   * @param {Turn} frame
   * @returns {boolean} Whether the frame is another player's than the one before.
   */
  follow({ status, you, seats, events = [] }) {
    const isNew = you !== this.#holder;
    this.#holder = you;
    if (status !== "playing") this.#curtain.close();
    else if (isNew) {
      const { name } = seats[you];
      part("hand-over-title").replaceChildren(...keepingNames(gettext("Pass the screen to %(name)s", { name }), [name]));
      part("hand-over-news").textContent = events.map((event) => event.caption ?? event.sentence).join(" ");
      if (!this.#curtain.open) this.#curtain.showModal();
    }
    return isNew;
  }
}
