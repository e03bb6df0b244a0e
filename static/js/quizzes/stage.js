/**
 * Asks a question in any form, and shows the feedback on it. It knows nothing of rounds or sockets.
 * The page includes quizzes/parts/stage_head.html, and gives it an element on a felt background.
 */

import { element, icon, neededPicture } from "../dom.js";
import { FACETS } from "../learning/facets.js";
import { gettext } from "../i18n.js";
import "../learning/map/world-map.js";
import { keepingNames } from "../learning/names.js";
import { readAloud, readingButton } from "../voice.js";
import { choiceWidget } from "./choice.js";
import { drawFace, drawSketch, wordsOnOffer } from "./faces.js";
import { drawFeedback } from "./feedback.js";
import { findWidget } from "./find.js";
import { pairsWidget } from "./pairs.js";
import { pinWidget } from "./pin.js";
import { severalWidget } from "./several.js";
import { typedWidget } from "./typed.js";

/** @typedef {import("./types.js").Answer} Answer */
/** @typedef {import("./types.js").Question} Question */

const WIDGETS = { choice: choiceWidget, typed: typedWidget, map: findWidget, pairs: pairsWidget, several: severalWidget, pin: pinWidget };
/** The second tap of a double tap on "Next" must not answer the next question. */
const SETTLE_MS = 300;
const LONG_PROMPT = 90;

export class Stage {
  /** @type {Question} */ #question;
  /** @type {import("./types.js").Widget} */ #widget;
  #root;
  #onAnswer;
  #options;
  #settling = 0;
  #prompt = element("h1", { class: "quiz-prompt", id: "quiz-prompt", tabindex: -1, "aria-describedby": "quiz-clue pair-help" });
  #top = element("div", { class: "quiz-top" });
  #problem = element("p", { class: "quiz-problem", role: "alert" });
  #reader = readingButton(() => this.#read());
  #giveUp = element("button", { type: "button", class: "button quiet", onclick: () => this.#give(null) }, gettext("I don’t know"));

  /**
   * @param {HTMLElement} root Its data-state is "asking", "held" or "revealed".
   * @param {(answer: Answer) => void} [onAnswer] Left out, the question is only shown, as on a projector.
   * @param {object} [options]
   * @param {boolean} [options.isChangeable] As in a test: every change is an answer, and none is held.
   * @param {boolean} [options.isPreview] It leaves the focus and the scroll where they are.
   */
  constructor(root, onAnswer, options = {}) {
    this.#options = options;
    this.#root = root;
    this.#onAnswer = onAnswer;
    root.classList.add("quiz-stage");
    root.addEventListener("keydown", (event) => this.#press(event));
  }

  /**
   * @param {Question} question
   * @param {{label?: string, answer?: Answer}} [extras] `label` stands in front of the question.
   */
  ask(question, { label, answer = null } = {}) {
    const { isChangeable = false, isPreview } = this.#options;
    this.#question = question;
    this.#widget = WIDGETS[question.form](question, (/** @type {Answer} */ given) => this.#give(given), (/** @type {Answer} */ draft) => isChangeable && this.#onAnswer?.(draft));
    this.#prompt.replaceChildren(label ? element("span", { class: "badge warning" }, label) : "", " ", ...keepingNames(question.prompt, question.names ?? []));
    this.#top.replaceChildren(drawTop(question));
    this.#problem.textContent = "";
    this.#giveUp.hidden = !this.#onAnswer || isChangeable;
    this.#giveUp.removeAttribute("aria-disabled");
    const foot = element("div", { class: "quiz-foot" }, this.#problem, element("div", { class: "row tight" }, this.#onAnswer && this.#reader, this.#giveUp));
    this.#root.replaceChildren(this.#prompt, this.#top, this.#widget.root, foot);
    Object.assign(this.#root.dataset, { form: question.form, shown: question.shown, state: "asking" });
    this.#root.classList.toggle("changeable", isChangeable);
    this.#prompt.classList.toggle("long", question.prompt.length > LONG_PROMPT);
    if (answer !== null) this.#widget.fill(answer);
    if (!this.#onAnswer) return this.hold(null);
    if (isPreview) return;
    this.#settle();
    scrollTo(0, 0);
    (this.#widget.firstFocus ?? this.#prompt).focus({ preventScroll: true });
    this.#read();
  }

  /**
   * Show an answer as given, and take no other. The stage does so itself before it calls `onAnswer`.
   * @param {Answer} answer
   */
  hold(answer) {
    this.#root.dataset.state = "held";
    this.#problem.textContent = "";
    this.#giveUp.setAttribute("aria-disabled", "true");
    this.#widget.hold(answer);
  }

  /** @param {string} message It stays until the stage next changes. */
  say(message) {
    this.#problem.textContent = message;
  }

  /** @returns {boolean} Whether there was an answer, filled in but not sent, to give. */
  handIn() {
    const draft = this.#widget.draft?.() ?? null;
    if (draft !== null) this.#give(draft);
    return draft !== null;
  }

  /**
   * Take answers again, after one was refused.
   * @param {string} message
   */
  refuse(message) {
    this.#root.dataset.state = "asking";
    this.#problem.textContent = message;
    this.#giveUp.removeAttribute("aria-disabled");
    this.#widget.release();
    this.#widget.firstFocus?.focus();
  }

  /**
   * @param {import("./types.js").Feedback} feedback On the question that was last asked.
   * @param {{headline?: string, more?: import("../dom.js").Child[]}} [extras] `more` goes under the verdict;
   *   a button there gets the focus.
   */
  reveal(feedback, extras = {}) {
    this.hold(feedback.answer);
    this.#root.dataset.state = "revealed";
    this.#giveUp.hidden = true;
    this.#widget.reveal(feedback);
    this.#top.replaceChildren(drawFeedback(this.#question, feedback, extras));
    if (!this.#onAnswer || this.#options.isPreview) return;
    this.#settle();
    const button = /** @type {HTMLElement | null} */ (this.#top.querySelector(".quiz-says button"));
    const verdict = /** @type {HTMLElement} */ (this.#top.querySelector(".quiz-verdict"));
    verdict.tabIndex = -1;
    button?.setAttribute("aria-describedby", verdict.id);
    (button ?? verdict).focus();
    this.#read();
  }

  #read() {
    const verdict = this.#top.querySelector(".quiz-verdict");
    if (verdict) return readAloud(...[...verdict.children].map((line) => line.textContent));
    const { prompt, form, clues } = this.#question;
    const clue = form === "pairs" ? this.#root.querySelector("#pair-help")?.textContent : clues[0] && !clues[0].picture && !clues[0].sketch && (clues[0].text ?? clues[0].description);
    readAloud(prompt, clue, ...wordsOnOffer(this.#root));
  }

  /** @param {Answer} answer */
  #give(answer) {
    if (this.#root.dataset.state !== "asking") return;
    if (this.#options.isChangeable) this.#widget.fill(answer);
    else this.hold(answer);
    this.#onAnswer?.(answer);
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    // A key that is held down must not race through the round.
    if (event.repeat && event.key === "Enter") event.preventDefault();
    if (event.repeat || event.ctrlKey || event.metaKey || event.altKey || !/^[1-9]$/.test(event.key)) return;
    /** @type {HTMLElement | null} */ (this.#root.querySelector(`[data-key="${event.key}"]`))?.click();
  }

  #settle() {
    this.#root.classList.add("settling");
    clearTimeout(this.#settling);
    this.#settling = setTimeout(() => this.#root.classList.remove("settling"), SETTLE_MS);
  }
}

/** @param {Question} question */
function drawTop({ form, clues, illustration }) {
  if (illustration) return element("div", { class: "quiz-clue illustration", id: "quiz-clue" }, neededPicture(illustration));
  return form === "pairs" || !clues.length ? "" : drawClue(clues[0]);
}

/** @param {import("./types.js").Face} face */
function drawClue(face) {
  if (face.sketch) return element("div", { class: "quiz-clue", id: "quiz-clue" }, drawSketch(face.sketch, face.description));
  const { symbol } = FACETS[/** @type {keyof FACETS} */ (face.facet)];
  const kind = !face.picture && element("span", { class: "quiz-kind" }, icon(symbol), face.label);
  return element("div", { class: `quiz-clue ${face.picture ? "picture" : "words"}`, id: "quiz-clue" }, kind, " ", drawFace(face));
}
