/** Multiple choice with more than one right answer. */

import { element, icon } from "../dom.js";
import { gettext } from "../i18n.js";
import { markAs } from "./choice.js";
import { drawFace } from "./faces.js";

/**
 * @param {import("./types.js").Question} question
 * @param {(answer: number[]) => void} give
 * @param {(draft: number[] | null) => void} change
 * @returns {import("./types.js").Widget}
 */
export function severalWidget({ options }, give, change) {
  /** @type {number[]} */
  let ticked = [];
  let isHeld = false;
  const buttons = options.map((face, index) =>
    element("button", { type: "button", class: "quiz-option", "data-key": index + 1, onclick: () => toggle(index) }, element("span", { class: "quiz-key", "aria-hidden": "true" }), drawFace(face)),
  );
  const send = element("button", { type: "button", class: "button primary large send", onclick: () => ticked.length && give(ticked) }, gettext("Answer"));
  const help = element("p", { class: "pair-help", id: "pair-help" }, gettext("Choose all that are right."));
  const draft = () => (ticked.length ? ticked : null);

  /** @param {number} index */
  function toggle(index) {
    if (isHeld) return;
    show([...options.keys()].filter((each) => ticked.includes(each) !== (each === index)), false);
    change(draft());
  }

  /** @param {import("./types.js").Answer} answer @param {boolean} held */
  function show(answer, held) {
    [ticked, isHeld] = [Array.isArray(answer) ? answer : [], held];
    buttons.forEach((button, index) => {
      button.setAttribute("aria-pressed", String(ticked.includes(index)));
      button.setAttribute("aria-disabled", String(isHeld));
      button.classList.toggle("picked", ticked.includes(index));
      button.firstElementChild?.replaceChildren(ticked.includes(index) ? icon("check") : "");
    });
    send.setAttribute("aria-disabled", String(isHeld || !ticked.length));
  }

  show(null, false);
  const group = element("div", { class: "quiz-options words", "data-count": options.length, role: "group", "aria-labelledby": "quiz-prompt" }, buttons);
  return {
    root: element("div", { class: "quiz-several" }, help, group, send),
    draft,
    hold: (answer) => show(answer, true),
    fill: (answer) => show(answer, false),
    release: () => show(ticked, false),
    reveal({ right_answer }) {
      const right = /** @type {number[]} */ (right_answer);
      help.hidden = send.hidden = true;
      for (const index of right) markAs(buttons[index], "right", gettext("The right answer"));
      for (const index of ticked.filter((each) => !right.includes(each))) markAs(buttons[index], "wrong", gettext("Your answer"));
    },
  };
}
