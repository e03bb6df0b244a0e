/** A pupil's "I am not here", and the way back to what they were doing when the lesson fetched them. */

import { element, icon } from "../../dom.js";
import { gettext } from "../../i18n.js";
import { recall, remember } from "../../storage.js";

const LEFT_PAGE = "lesson-left-page";

/**
 * Asks first, since a bot takes over the cards.
 * @param {string} look The button's classes.
 * @param {() => void} leave
 */
export function notHereButton(look, leave) {
  const label = element("span", { class: look === "header-button" && "header-label" }, gettext("I am not here"));
  return element("button", { type: "button", class: look, onclick: () => ask(leave) }, icon("user-x"), label);
}

/** @param {() => void} leave */
function ask(leave) {
  const dialog = /** @type {HTMLDialogElement} */ (
    element(
      "dialog",
      { id: "not-here", class: "panel", "aria-labelledby": "not-here-title", onclose: () => dialog.remove() },
      element(
        "form",
        { method: "dialog", class: "stack" },
        element("h2", { id: "not-here-title" }, gettext("Are you away from the classroom?")),
        element("p", {}, gettext("Then the lesson goes on without you, and you can practise in peace. Your teacher sees it.")),
        element(
          "div",
          { class: "row" },
          element("button", { class: "button primary", onclick: leave }, gettext("Yes, I am away")),
          element("button", { class: "button", autofocus: true }, gettext("No, I am here")),
        ),
      ),
    )
  );
  document.body.appendChild(dialog).showModal();
}

/**
 * @param {string} pupil
 * @param {string} path Empty to forget it.
 */
export function rememberLeftPage(pupil, path) {
  remember(LEFT_PAGE, `${pupil} ${path}`);
}

/** @param {string} pupil A tablet may be shared. */
export function leftPage(pupil) {
  const [owner, path] = (recall(LEFT_PAGE) ?? "").split(" ");
  return owner === pupil ? path : undefined;
}
