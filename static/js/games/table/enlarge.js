/** An answer card is what children learn from, so a tap shows it large. */

import { element, icon } from "../../dom.js";
import { gettext } from "../../i18n.js";

/** @param {Element} card */
export function enlarge(card) {
  const close = element("button", { class: "button", type: "button" }, icon("x"), gettext("Close"));
  const attributes = { class: "panel enlarged", "aria-label": gettext("Answer card") };
  const dialog = /** @type {HTMLDialogElement} */ (element("dialog", attributes, card.cloneNode(true), close));
  // Any tap puts it away, but for the second half of a double tap.
  dialog.addEventListener("click", ({ detail }) => detail < 2 && dialog.close());
  dialog.addEventListener("close", () => dialog.remove());
  document.body.appendChild(dialog).showModal();
}

/** For the cards that are no part of a button, as in the result. @param {HTMLElement} area */
export function enlargeOnTap(area) {
  area.addEventListener("click", ({ target }) => {
    const card = target instanceof Element && !target.closest("button") && target.closest('.card[data-kind="answer"]');
    if (card) enlarge(card);
  });
}
