/** Holds a move back for a moment, so that a mis-tap can be taken back before anyone has seen it. */

import { part } from "../../dom.js";
import { keepingFocus } from "./focus.js";

const MOMENT_MS = 1500;

export class SecondThoughts {
  /** @type {((stands: boolean) => void) | null} */
  #decide = null;

  constructor() {
    part("undo").addEventListener("click", () => this.#decide?.(false));
    addEventListener("keydown", ({ key }) => key === "Escape" && this.#decide?.(false));
    // A page that is put away may never run its timer.
    document.addEventListener("visibilitychange", () => this.letStand());
    addEventListener("blur", () => this.letStand());
  }

  /** @returns {Promise<boolean>} Whether the move stands. */
  wait() {
    part("undo").hidden = false;
    return new Promise((resolve) => {
      const timer = setTimeout(() => this.letStand(), MOMENT_MS);
      this.#decide = (stands) => {
        clearTimeout(timer);
        this.#decide = null;
        keepingFocus(() => part("undo").toggleAttribute("hidden", true));
        resolve(stands);
      };
    });
  }

  /** The player has gone on to something else, and need not wait. */
  letStand() {
    this.#decide?.(true);
  }
}
