/** A pupil's answers in a test: what the server has, with what is still on its way laid on top. */

import { keepUnsent, recallUnsent } from "../../quizzes/unsent.js";

/** @typedef {import("../../quizzes/types.js").Answer} Answer */
/** @typedef {{id: number, answer: Answer, text_only: boolean, at: number}} Given */

const SHELF = "localStorage";

export class Answers {
  /** @type {Record<string, {answer: Answer, at: number}>} */ #stored = {};
  /** @type {Record<string, Given>} */ #unsent;
  /** A tablet's clock may be wrong, or be set during the test. */
  #serverTimeAtZero = 0;
  #pupil;

  /** @param {string} pupil The next child at a shared tablet has the same address. */
  constructor(pupil) {
    this.#pupil = pupil;
    this.#unsent = recallUnsent(SHELF)?.action[pupil] ?? {};
  }

  /** @param {{answers: Record<string, {answer: Answer, at: number}>, now: number}} frame */
  hear({ answers, now }) {
    this.#stored = answers;
    this.#serverTimeAtZero = now - performance.now();
  }

  /** @param {number} id @returns {Answer} */
  of(id) {
    const [unsent, stored] = [this.#unsent[id], this.#stored[id]];
    return (unsent && !(stored?.at > unsent.at) ? unsent : stored)?.answer ?? null;
  }

  /** @param {number} id @param {Answer} answer @param {boolean} textOnly */
  give(id, answer, textOnly) {
    const after = Math.max(this.#unsent[id]?.at ?? 0, this.#stored[id]?.at ?? 0) + 1;
    const at = Math.max(after, Math.round(this.#serverTimeAtZero + performance.now()));
    this.#unsent[id] = { id, answer, text_only: textOnly, at };
    this.#keep();
  }

  /** The earliest first. */
  get unsent() {
    return Object.values(this.#unsent).sort((a, b) => a.at - b.at);
  }

  /** One that has been changed since stays. @param {Given[]} sent */
  settle(sent) {
    for (const each of sent) if (this.#unsent[each.id] === each) delete this.#unsent[each.id];
    this.#keep();
  }

  #keep() {
    const { [this.#pupil]: _own, ...others } = recallUnsent(SHELF)?.action ?? {};
    const action = this.unsent.length ? { ...others, [this.#pupil]: this.#unsent } : others;
    keepUnsent(Object.keys(action).length ? { version: 0, action } : null, SHELF);
  }
}
