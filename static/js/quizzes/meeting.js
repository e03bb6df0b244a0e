/** Shows new places one at a time, before a round asks about them. */

import { element, icon } from "../dom.js";
import { gettext } from "../i18n.js";
import { readAloud, readingButton } from "../voice.js";
import { drawAnswerCard, drawMap } from "./faces.js";

/**
 * @typedef {object} NewPlace
 * @property {string} name
 * @property {string} capital
 * @property {string} hook Something to remember it by.
 * @property {string} in_words Its flag and whereabouts, for a pupil who has chosen text only.
 * @property {boolean} text_only
 * @property {string} card
 * @property {import("../learning/map/types.js").Scene} scene
 * @property {string} map_source
 */

const DOUBLE_TAP_MS = 300;

/**
 * @param {HTMLElement} root
 * @param {NewPlace[]} places
 * @param {() => void} onDone
 */
export function meet(root, places, onDone) {
  /** @param {number} at */
  function show(at) {
    const [place, shownAt] = [places[at], Date.now()];
    root.hidden = !place;
    if (!place) {
      root.replaceChildren();
      return onDone();
    }
    const read = () => readAloud(place.name, place.hook, place.capital);
    const isLast = at === places.length - 1;
    const onward = element(
      "button",
      { type: "button", id: "meet-next", class: "button primary large", "aria-describedby": "meet-title meet-hook", onclick: (/** @type {MouseEvent} */ { detail }) => (detail > 1 && Date.now() - shownAt < DOUBLE_TAP_MS) || show(at + 1) },
      isLast ? gettext("Ask me!") : gettext("Next place"),
      icon("arrow-right"),
    );
    const back = element("button", { type: "button", class: "button", "aria-label": gettext("Back"), onclick: () => show(at - 1) }, icon("arrow-left"));
    const count = element("span", { class: "badge warning" }, gettext("New place %(number)s of %(count)s", { number: at + 1, count: places.length }));
    root.replaceChildren(
      element("h1", { id: "meet-title", class: "quiz-prompt" }, count, " ", element("span", { translate: "no" }, place.name)),
      place.text_only ? "" : drawMap(place, place.scene, false),
      element(
        "div",
        { class: "panel meeting-place" },
        drawAnswerCard(place.card),
        element("p", { id: "meet-hook" }, place.hook, " ", place.in_words),
      ),
      element("div", { class: "row tight meeting-buttons" }, at > 0 && back, readingButton(read), onward),
    );
    onward.focus({ preventScroll: true });
    read();
  }
  scrollTo(0, 0);
  show(0);
}
