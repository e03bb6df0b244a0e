/** Counts up while the page is in sight. */

import { icon } from "../../dom.js";
import { recall, remember } from "../../storage.js";

/** The server hears the time only with a tap, and a reload must not give back the seconds since. */
const LATEST = "fill-stopwatch";

export class Stopwatch {
  #ticking = 0;

  /** @param {HTMLElement} face @param {number} seconds So far. */
  constructor(face, seconds) {
    this.face = face;
    const [path, counted] = (recall(LATEST) ?? "").split(" ");
    this.seconds = Math.max(seconds, path === location.pathname ? Number(counted) : 0);
    this.#show();
  }

  start() {
    this.#ticking ||= setInterval(() => {
      if (document.hidden) return;
      this.seconds += 1;
      remember(LATEST, `${location.pathname} ${this.seconds}`);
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
