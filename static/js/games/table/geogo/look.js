/** A closer look at one's own stack, or at another seat's top cards. */

import { element, icon } from "../../../dom.js";
import { gettext } from "../../../i18n.js";
import { cardFace } from "../cards.js";
import { cardCount } from "./board.js";

/** @typedef {import("./types.js").Card} Card */

export class CloserLook {
  #dialog = /** @type {HTMLDialogElement} */ (element("dialog", { class: "panel look", "aria-labelledby": "look-title" }));

  constructor() {
    document.body.append(this.#dialog);
    // There is nothing to do in it, so any tap puts it away, but for the second half of a double tap.
    this.#dialog.addEventListener("click", (event) => event.detail < 2 && this.close());
  }

  /**
   * @param {Card[]} cards
   * @param {number} number
   */
  atStack(cards, number) {
    /** @param {number} height */
    const caption = (height) => (height === 0 ? gettext("Bottom") : height === cards.length - 1 ? gettext("Top") : "");
    this.#open(gettext("Stack %(number)s", { number: number + 1 }), cards, caption);
  }

  /**
   * @param {import("./types.js").Other} other
   * @param {string} name
   */
  atSeat({ tops, heights }, name) {
    const title = tops.length
      ? gettext("The top cards of %(name)s", { name })
      : gettext("%(name)s has no stacks yet", { name });
    this.#open(title, tops, (number) => cardCount(heights[number]));
  }

  close() {
    this.#dialog.close();
  }

  /**
   * @param {string} title
   * @param {(Card | null)[]} cards
   * @param {(index: number) => string} caption
   */
  #open(title, cards, caption) {
    const items = cards.map((card, index) => card && element("li", {}, cardFace(card), caption(index)));
    this.#dialog.replaceChildren(
      element(
        "div",
        { class: "row spread" },
        element("h2", { id: "look-title" }, title),
        element("button", { class: "button", type: "button" }, icon("x"), gettext("Close")),
      ),
      element("ol", { class: "plain-list" }, items),
    );
    this.#dialog.showModal();
  }
}
