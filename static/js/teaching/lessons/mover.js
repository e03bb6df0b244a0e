/** Moves pupils in the seating plan: choose a name, then a seat. Buttons make it work by tap and by keyboard. */

import { announce } from "../../dom.js";
import { gettext } from "../../i18n.js";

export class Mover {
  #root;
  #move;
  /** @type {string | undefined} The id of the pupil who is to be moved. */
  #chosen;

  /**
   * @param {HTMLElement} root
   * @param {(pupil: number, place: number | null) => Promise<boolean>} move
   */
  constructor(root, move) {
    this.#root = root;
    this.#move = move;
    root.addEventListener("click", ({ target }) => {
      const button = /** @type {Element} */ (target).closest(".place");
      if (button instanceof HTMLElement) this.#press(button);
    });
    root.addEventListener("keydown", ({ key }) => key === "Escape" && this.#choose(undefined));
  }

  /** The server's drawing knows nothing of who is chosen. */
  redraw() {
    let isMoving = false;
    for (const button of this.#root.querySelectorAll(".place[data-pupil]")) {
      const isChosen = button.getAttribute("data-pupil") === this.#chosen;
      button.setAttribute("aria-pressed", String(isChosen));
      isMoving ||= isChosen;
    }
    if (!isMoving) this.#chosen = undefined;
    this.#root.classList.toggle("moving", isMoving);
  }

  /** @param {HTMLElement} button */
  async #press(button) {
    const { pupil, place } = button.dataset;
    const chosen = this.#chosen;
    if (pupil && pupil === chosen) return this.#choose(undefined);
    if (!chosen || !place) {
      announce(pupil ? gettext("Now choose the new seat.") : gettext("Choose a pupil first."));
      return this.#choose(pupil);
    }
    this.#choose(undefined);
    if (await this.#move(Number(chosen), JSON.parse(place))) announce(gettext("Moved."));
  }

  /** @param {string | undefined} pupil */
  #choose(pupil) {
    this.#chosen = pupil;
    this.redraw();
  }
}
