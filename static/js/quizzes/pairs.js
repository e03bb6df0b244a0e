/** Match the pairs: one place at a time is waiting, and a tapped card goes there. Tap a place to change it. */

import { announce, element, icon } from "../dom.js";
import { gettext } from "../i18n.js";
import { keepingNames } from "../learning/names.js";
import { readAloud } from "../voice.js";
import { wordsOnOffer, drawFace, faceInWords } from "./faces.js";

/**
 * @param {import("./types.js").Question} question
 * @param {(answer: number[]) => void} give
 * @param {(draft: number[]) => void} change Its unlaid places are null.
 * @returns {import("./types.js").Widget}
 */
export function pairsWidget({ clues, options }, give, change) {
  /** @type {(number | null)[]} The option that lies at each clue. */
  let laid = clues.map(() => null);
  let waiting = 0;
  let isHeld = false;

  const slots = clues.map(() => element("span", { class: "pair-slot" }));
  const places = clues.map((face, index) =>
    element(
      "button",
      { type: "button", class: "pair-place", onclick: () => open(index) },
      element("span", { class: "pair-clue", "data-number": face.picture && index + 1 }, drawFace(face, index + 1)),
      slots[index],
    ),
  );
  const cards = options.map((face, index) =>
    element("button", { type: "button", class: "quiz-option", "data-key": index + 1, onclick: () => lay(index) }, drawFace(face, index + 1)),
  );
  const check = element(
    "button",
    { type: "button", class: "button primary large send", onclick: () => give(/** @type {number[]} */ (laid)) },
    icon("check"),
    gettext("Check the pairs"),
  );
  const help = element("p", { class: "pair-help", id: "pair-help" });
  const pool = element("div", { class: "pair-pool", role: "group", "aria-labelledby": help.id }, cards, check);

  /** @param {number} place */
  function open(place) {
    if (isHeld) return;
    laid[place] = null;
    waiting = place;
    change(/** @type {number[]} */ ([...laid]));
    draw();
    announce(String(help.textContent));
  }

  /** @param {number} option */
  function lay(option) {
    if (isHeld || waiting < 0 || laid.includes(option)) return;
    laid[waiting] = option;
    waiting = laid.indexOf(null);
    change(/** @type {number[]} */ ([...laid]));
    draw();
    const afterwards = check.offsetParent ? check : places[0];
    (waiting < 0 ? afterwards : cards.find((card) => !card.hidden))?.focus({ preventScroll: true });
    announce(String(help.textContent));
  }

  function draw() {
    laid.forEach((option, index) => {
      places[index].setAttribute("aria-pressed", String(index === waiting));
      places[index].setAttribute("aria-disabled", String(isHeld));
      slots[index].classList.toggle("filled", option !== null);
      slots[index].replaceChildren(option === null ? emptyPlace() : drawFace(options[option], option + 1));
    });
    cards.forEach((card, index) => (card.hidden = waiting < 0 || laid.includes(index)));
    check.hidden = laid.includes(null);
    check.setAttribute("aria-disabled", String(isHeld));
    const clue = clues[waiting];
    const asking = clue
      ? gettext("What goes with %(clue)s?", { clue: faceInWords(clue, waiting + 1).replace(/\.$/, "") })
      : gettext("Tap a pair if you want to change it.");
    help.replaceChildren(...keepingNames(asking, [clue?.text]));
    if (!isHeld && help.isConnected) readAloud(asking, ...wordsOnOffer(pool));
    help.classList.toggle("visually-hidden", isHeld);
  }

  draw();
  const root = element("div", { class: "quiz-pairs" }, element("div", { class: "pair-places" }, places), help, pool);
  return {
    root,
    draft: () => (laid.includes(null) ? null : /** @type {number[]} */ (laid)),
    hold(answer) {
      if (Array.isArray(answer)) laid = [...answer];
      [isHeld, waiting] = [true, -1];
      draw();
    },
    fill(answer) {
      laid = [.../** @type {number[]} */ (answer)];
      waiting = laid.indexOf(null);
      draw();
    },
    release() {
      [isHeld, waiting] = [false, laid.indexOf(null)];
      draw();
    },
    // The answer cards take the board's place.
    reveal: () => (root.hidden = true),
  };
}

const emptyPlace = () => element("span", { role: "img", "aria-label": gettext("no card yet") }, "?");
