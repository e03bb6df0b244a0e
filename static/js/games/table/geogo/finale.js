/** The end of the game, acted out: what was right, each wrong card, then the points stack by stack. */

import { announce, element, icon } from "../../../dom.js";
import { gettext } from "../../../i18n.js";
import { patch } from "../../../patch.js";
import { playSound } from "../../../sound.js";
import { cardFace } from "../cards.js";
import { pointsText } from "../result.js";
import { cardCount, fitBoard } from "./board.js";
import { ownStack, signed } from "./stacks.js";

/**
 * @typedef {import("./types.js").Card} Card
 * @typedef {import("./types.js").ScoredStack} ScoredStack
 */

const PRAISE_MS = 2200;
const READING_MS = 3000;
const COUNTING_MS = 1000;

export class Finale {
  #board;
  #table;
  /** @type {import("./types.js").Check} */
  #check;
  /** @type {Card[][]} */
  #stacks;
  /** @type {Set<number>} */
  #counted = new Set();

  /**
   * @param {HTMLElement} board
   * @param {import("../table.js").Table} table
   */
  constructor(board, table) {
    this.#board = board;
    this.#table = table;
    this.#check = table.frame.result.check;
    this.#stacks = structuredClone(table.frame.view.stacks);
    // Room is kept for the stacks that the check begins, so that the others lie still.
    for (const { to } of this.#check.corrections) this.#stacks[to] ??= [];
  }

  async play() {
    this.#draw(element("span", { class: "result-medal" }, icon("sparkles")));
    await this.#tell(this.#table.frame.result.praise, PRAISE_MS);
    for (const correction of this.#check.corrections) await this.#correct(correction);
    await this.#count();
  }

  /** @param {import("./types.js").Correction} correction */
  async #correct({ card, from, to, mistake, why }) {
    this.#stacks[from] = this.#stacks[from].filter((laid) => laid.id !== card.id);
    const empty = () => element("span", { class: "slot" });
    this.#draw(empty(), from);
    this.#table.say(why);
    await this.#table.fly(cardFace(card), this.#stack(from), this.#board.querySelector(".spotlight > *"));
    this.#draw(cardFace(card), to);
    playSound(mistake ? "wrong" : "draw");
    await this.#tell(why, READING_MS);
    this.#draw(empty(), to);
    await this.#table.fly(cardFace(card), this.#board.querySelector(".spotlight > *"), this.#stack(to));
    this.#stacks[to].push(card);
    playSound("card");
  }

  async #count() {
    let total = 0;
    const sum = () => element("p", { class: "running-total", "data-key": total }, pointsText(total));
    for (const stack of this.#check.stacks) {
      total += stack.points;
      this.#counted.add(stack.number);
      this.#draw(sum(), stack.number);
      playSound(stack.points > 0 ? "right" : "draw");
      await this.#tell(stackSentence(stack), COUNTING_MS);
    }
    if (this.#check.mistake_points) {
      total += this.#check.mistake_points;
      this.#draw(sum());
      await this.#tell(`${gettext("Wrong cards")}: ${pointsText(this.#check.mistake_points)}`, PRAISE_MS);
    }
    this.#draw(sum());
    await this.#tell(gettext("You got %(points)s.", { points: pointsText(total) }), PRAISE_MS);
  }

  /**
   * @param {string} sentence
   * @param {number} milliseconds
   */
  #tell(sentence, milliseconds) {
    this.#table.say(sentence);
    announce(sentence);
    return this.#table.wait(milliseconds);
  }

  /** @param {number} number */
  #stack(number) {
    return this.#board.querySelector(`.checked:nth-child(${number + 1}) .fan`);
  }

  /**
   * @param {HTMLElement} spotlight
   * @param {number} [marked] A stack's number.
   */
  #draw(spotlight, marked) {
    const stacks = this.#stacks.map((cards, number) => {
      const scored = this.#check.stacks.find((stack) => stack.number === number);
      return element(
        "div",
        { class: "checked", "data-marked": number === marked, "data-empty": !cards.length },
        ownStack(cards),
        element("span", { class: "checked-name", translate: "no" }, scored?.country),
        scored && this.#counted.has(number) && pointsBadge(scored),
      );
    });
    patch(
      this.#board,
      element(
        "div",
        { class: "finale", "data-key": "finale" },
        element("div", { class: "spotlight" }, spotlight),
        element("div", { class: "checked-stacks fitted" }, stacks),
      ),
    );
    fitBoard(this.#board);
  }
}

/** @param {ScoredStack} stack */
export const pointsBadge = ({ points }) =>
  element("b", { class: "points", "data-key": "points", "data-gain": points > 0 }, signed(points));

/** @param {ScoredStack} stack */
function stackSentence({ country, cards, doubled, points }) {
  const gaps = { country, cards: cardCount(cards.length), points: pointsText(points) };
  return doubled
    ? gettext("%(country)s: %(cards)s with the answer card at the bottom, %(points)s", gaps)
    : `${gaps.country}: ${gaps.cards}, ${gaps.points}`;
}
