/** Multiple choice. The number keys pick an option too. */

import { element, icon } from "../dom.js";
import { gettext } from "../i18n.js";
import { drawFace } from "./faces.js";

/**
 * @param {import("./types.js").Question} question
 * @param {(answer: number) => void} give
 * @returns {import("./types.js").Widget}
 */
export function choiceWidget(question, give) {
  const offered = question.options.filter((face) => !face.hidden);
  const buttons = question.options.map((face, index) => {
    const number = face.hidden ? 0 : (question.is_on_the_wall ? index : offered.indexOf(face)) + 1;
    return element(
      "button",
      { type: "button", class: "quiz-option", "data-key": number, hidden: !number, onclick: () => give(index) },
      element("span", { class: "quiz-key", "aria-hidden": "true" }, number),
      drawFace(face, number),
    );
  });
  const kind = question.options[0].picture ? "pictures" : "words";

  /** @param {import("./types.js").Answer} answer @param {boolean} isHeld */
  function show(answer, isHeld) {
    buttons.forEach((button, index) => {
      button.setAttribute("aria-disabled", String(isHeld));
      button.classList.toggle("picked", index === answer);
    });
  }

  return {
    root: element("div", { class: `quiz-options ${kind}`, "data-count": offered.length, role: "group", "aria-labelledby": "quiz-prompt" }, buttons),
    hold: (answer) => show(answer, true),
    fill(answer) {
      show(answer, false);
      buttons.forEach((button, index) => button.setAttribute("aria-pressed", String(index === answer)));
    },
    release: () => show(null, false),
    reveal({ correct, answer, right_answer, picked }) {
      if (right_answer !== null) markAs(buttons[Number(right_answer)], "right", gettext("The right answer"));
      if (correct || answer === null) return;
      markAs(buttons[Number(answer)], "wrong", gettext("Your answer"));
      if (picked) buttons[Number(answer)].append(element("span", { class: "quiz-owner" }, drawFace(picked)));
    },
  };
}

/** @param {HTMLElement} button @param {"right" | "wrong"} mark @param {string} words */
export function markAs(button, mark, words) {
  button.classList.add(mark);
  button.querySelector(".quiz-key")?.replaceChildren(icon(mark === "right" ? "check" : "x"));
  button.append(element("span", { class: "visually-hidden" }, words));
}
