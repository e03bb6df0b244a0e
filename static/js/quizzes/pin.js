/** A pin on one of our maps or on a teacher's picture. It can be moved until it is sent. */

import { announce, element } from "../dom.js";
import { gettext } from "../i18n.js";
import { drawMap } from "./faces.js";

/**
 * @param {import("./types.js").Question} question
 * @param {(answer: number[]) => void} give
 * @param {(draft: number[]) => void} change
 * @returns {import("./types.js").Widget}
 */
export function pinWidget(question, give, change) {
  const scene = /** @type {import("../learning/map/types.js").Scene} */ (question.scene);
  const map = drawMap(question, scene, true);
  const send = element("button", { type: "button", class: "button primary large send", onclick: () => pin && give(pin) }, gettext("Answer"));
  const foot = element("div", { class: "row quiz-pin-foot" }, element("p", { class: "pair-help", id: "pair-help" }, gettext("Tap to put the pin. Tap again to move it.")), send);
  /** @type {[number, number] | null} */
  let pin = null;
  let isHeld = false;

  /** @param {import("./types.js").Answer} answer @param {boolean} held */
  function show(answer, held) {
    [pin, isHeld] = [Array.isArray(answer) ? [answer[0], answer[1]] : null, held];
    map.show({ ...scene, pins: pin ? [{ at: pin, look: "chosen" }] : [] }, { keepsView: true });
    send.setAttribute("aria-disabled", String(isHeld || !pin));
  }

  map.toggleAttribute("data-pins");
  map.addEventListener("pin", (event) => {
    if (isHeld) return;
    const { at } = /** @type {CustomEvent} */ (event).detail;
    show(at, false);
    change(at);
    announce(gettext("The pin is in place."));
  });
  show(null, false);
  return {
    root: element("div", { class: "quiz-pin" }, map, foot),
    draft: () => pin,
    hold: (answer) => show(answer, true),
    fill: (answer) => show(answer, false),
    release: () => show(pin, false),
    reveal(feedback) {
      foot.hidden = true;
      map.show(/** @type {typeof scene} */ (feedback.scene));
    },
  };
}
