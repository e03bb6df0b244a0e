/** The clock that a pupil may choose for a round. It stands still while the page is out of sight. */

import { announce, icon } from "../dom.js";
import { gettext } from "../i18n.js";

const HURRY_SECONDS = 5;

export class Clock {
  #face;
  #ticking = 0;

  /** @param {HTMLElement} face */
  constructor(face) {
    this.#face = face;
  }

  /** @param {number} seconds @param {() => void} onEnd */
  start(seconds, onEnd) {
    this.stop();
    let left = seconds;
    this.#show(left);
    this.#ticking = setInterval(() => {
      if (document.hidden) return;
      this.#show(--left);
      if (left === HURRY_SECONDS) announce(gettext("Five seconds left"));
      if (left > 0) return;
      this.stop();
      onEnd();
    }, 1000);
  }

  stop() {
    clearInterval(this.#ticking);
  }

  /** @param {number} left */
  #show(left) {
    this.#face.hidden = false;
    this.#face.classList.toggle("warning", left <= HURRY_SECONDS);
    this.#face.replaceChildren(icon("timer"), String(left));
  }
}
