/** A typed answer. The device must not correct or suggest it. */

import { element, icon } from "../dom.js";
import { gettext } from "../i18n.js";

const MAX_LENGTH = 100;

/**
 * @param {import("./types.js").Question} question
 * @param {(answer: string) => void} give
 * @param {(draft: string | null) => void} change
 * @returns {import("./types.js").Widget}
 */
export function typedWidget(question, give, change) {
  const box = /** @type {HTMLInputElement} */ (
    element("input", {
      id: "quiz-typed",
      type: "text",
      dir: "auto",
      oninput: () => change(box.value.trim() || null),
      translate: "no",
      maxlength: MAX_LENGTH,
      autocomplete: "off",
      autocorrect: "off",
      autocapitalize: "off",
      spellcheck: "false",
      writingsuggestions: "false",
      enterkeyhint: "go",
      "aria-describedby": "quiz-prompt quiz-clue",
    })
  );
  const button = element("button", { class: "button primary large send" }, gettext("Answer"));
  const root = element("form", { class: "quiz-typed" }, element("label", { for: box.id }, question.typing_label), box, button);
  root.addEventListener("submit", (event) => {
    event.preventDefault();
    give(box.value);
  });

  /** @param {boolean} isHeld */
  function setHeld(isHeld) {
    box.readOnly = isHeld;
    button.setAttribute("aria-disabled", String(isHeld));
  }

  return {
    root,
    firstFocus: box,
    draft: () => box.value.trim() || null,
    hold(answer) {
      box.value = String(answer ?? "");
      setHeld(true);
    },
    fill: (answer) => void (box.value = String(answer ?? "")),
    release: () => setHeld(false),
    reveal({ correct, answer }) {
      root.hidden = answer === null;
      root.classList.add(correct ? "right" : "wrong");
      root.querySelector("label")?.replaceChildren(gettext("Your answer"));
      button.replaceWith(element("span", { class: "quiz-key" }, icon(correct ? "check" : "x")));
    },
  };
}
