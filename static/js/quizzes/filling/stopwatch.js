/** Counts up while the page is in sight. */

import { icon } from "../../dom.js";

export class Stopwatch {
  #ticking = 0;

  /** @param {HTMLElement} face @param {number} seconds So far. */
  constructor(face, seconds) {
    this.face = face;
    this.seconds = seconds;
    this.#show();
  }

  start() {
    this.#ticking ||= setInterval(() => {
      if (!document.hidden) this.seconds += 1;
      this.#show();
    }, 1000);
  }

  stop() {
    clearInterval(this.#ticking);
    this.#ticking = 0;
  }

  #show() {
    this.face.replaceChildren(icon("timer"), `${Math.floor(this.seconds / 60)}:${String(this.seconds % 60).padStart(2, "0")}`);
  }
}
