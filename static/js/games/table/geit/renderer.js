/** Geit 'n' geit's board: pick cards, see what they would lead to, and confirm. */

import { announce, part, toast } from "../../../dom.js";
import { patch } from "../../../patch.js";
import { moveFocusByArrows } from "../arrows.js";
import { keepingFocus } from "../focus.js";
import { boardParts, selectionSentence } from "./board.js";
import { keysOf } from "./cards.js";
import { coachLines } from "./coach.js";
import { Flights } from "./flights.js";
import { scoreSheet } from "./seats.js";
import { Selection } from "./selection.js";

/** @typedef {import("../../../web/live/connection.js").Frame} Frame */

export class GeitRenderer {
  #board;
  #table;
  /** @type {import("./board.js").Scene} */
  #scene = /** @type {any} */ (null);
  /** What the selection was made from. A frame that changes none of it keeps the selection. */
  #situation = "";
  #leadsFocus = false;

  /**
   * @param {HTMLElement} board
   * @param {import("../table.js").Table} table
   */
  constructor(board, table) {
    this.#board = board;
    this.#table = table;
    board.addEventListener("click", (event) => this.#tap(event));
    moveFocusByArrows(board);
  }

  /** @param {Frame} frame */
  draw(frame) {
    const { canMove, isLive } = this.#table;
    const situation = JSON.stringify([canMove, frame.choices, frame.view]);
    const view = structuredClone(frame.view);
    const isNew = situation !== this.#situation;
    const selection = isNew ? (canMove ? new Selection(frame.choices, frame.view) : null) : this.#scene.selection;
    this.#situation = situation;
    this.#scene = { frame, view, selection, isLive, hinted: [] };
    this.#redraw();
    if (isNew && canMove) this.#leadToChoices();
  }

  /** @param {import("../table.js").GameEvent} event */
  async animate(event) {
    const { frame } = this.#scene;
    this.#situation = "";
    this.#scene = { ...this.#scene, frame: { ...frame, to_move: event.seat ?? frame.to_move }, selection: null };
    await new Flights(this.#board, this.#table, this.#scene.view, () => this.#redraw()).show(event);
  }

  /** @param {{verb: string, cards: string[]}} move */
  showHint({ verb, cards }) {
    const { selection } = this.#scene;
    if (!selection) return;
    selection.keys = keysOf(cards);
    this.#scene.hinted = verb === "pass" ? ["pass"] : keysOf(cards);
    this.#redraw();
    for (const button of this.#board.querySelectorAll(".hinted")) {
      announce(button.firstElementChild?.ariaLabel ?? String(button.textContent));
    }
  }

  /** @param {Frame} frame */
  coach(frame) {
    return coachLines(frame, this.#scene.selection);
  }

  details = scoreSheet;

  #redraw() {
    keepingFocus(() => patch(this.#board, ...boardParts(this.#scene)));
  }

  /** @param {MouseEvent} event */
  #tap(event) {
    const button = /** @type {Element} */ (event.target).closest("button");
    const { selection, frame } = this.#scene;
    if (!button || !selection) return;
    // A click without a pointer comes from the keyboard or a screen reader.
    this.#leadsFocus = event.detail === 0;
    if (button.ariaDisabled) toast(frame.prompt);
    else if (button.id === "pass") this.#table.move({ verb: "pass", cards: [] }, { canBeTakenBack: true });
    else if (button.id === "confirm") this.#table.move({ verb: selection.choices.verb, cards: selection.cards });
    else this.#pick(selection, String(button.dataset.key));
  }

  /**
   * @param {Selection} selection
   * @param {string} key
   */
  #pick(selection, key) {
    selection.toggle(key);
    this.#redraw();
    announce(selectionSentence(selection));
    this.#table.coach();
    this.#table.showPartner(selection.keys);
    // On a small screen the preview may be out of sight. A keyboard must keep its focus in sight instead.
    if (selection.isComplete && !this.#leadsFocus) part("preview").parentElement?.scrollIntoView({ block: "nearest" });
  }

  /** Spare a keyboard the way from the button back to the cards, unless the player has gone elsewhere. */
  #leadToChoices() {
    if (!this.#leadsFocus || !document.activeElement?.matches("#confirm, #prompt")) return;
    /** @type {HTMLElement | null} */ (this.#board.querySelector(".pick[aria-pressed]"))?.focus();
  }
}
