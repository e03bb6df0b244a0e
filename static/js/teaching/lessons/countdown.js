/** Shows the time that the server says is left. The server alone decides when it is up. */

import { announce } from "../../dom.js";
import { gettext } from "../../i18n.js";

const HURRY_SECONDS = 5;

export class Countdown {
  #face;
  #onZero;
  #ticking = 0;

  /**
   * @param {HTMLElement} face
   * @param {() => void} [onZero]
   */
  constructor(face, onZero) {
    this.#face = face;
    this.#onZero = onZero;
  }

  /**
   * @param {number | null} secondsLeft Null hides the clock.
   * @param {number} allowed The seconds that it started from.
   * @param {boolean} isPaused
   */
  show(secondsLeft, allowed, isPaused) {
    clearInterval(this.#ticking);
    this.#face.hidden = secondsLeft === null;
    if (secondsLeft === null) return;
    const deadline = Date.now() + 1000 * secondsLeft;
    const tick = () => {
      const left = Math.max(0, (deadline - Date.now()) / 1000);
      this.#face.textContent = String(Math.ceil(left));
      this.#face.style.setProperty("--left", String(left / allowed));
      const wasCalm = !this.#face.classList.contains("hurry");
      const mustHurry = this.#face.classList.toggle("hurry", left <= HURRY_SECONDS);
      if (wasCalm && mustHurry && left > HURRY_SECONDS - 1) announce(gettext("Five seconds left"));
      if (left > 0) return;
      // A clock that stands at 0 looks frozen.
      this.#face.hidden = true;
      clearInterval(this.#ticking);
      this.#onZero?.();
    };
    if (!isPaused) this.#ticking = setInterval(tick, 200);
    tick();
  }
}
