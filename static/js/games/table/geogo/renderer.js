/** Geogo's table: a card is chosen, then its target. Which cards match is not known here. */

import { announce, toast } from "../../../dom.js";
import { gettext } from "../../../i18n.js";
import { patch } from "../../../patch.js";
import { moveFocusByArrows } from "../arrows.js";
import { enlarge } from "../enlarge.js";
import { refitWhenResized } from "../fit.js";
import { keepingFocus } from "../focus.js";
import { boardParts, fitBoard } from "./board.js";
import { coachLines } from "./coach.js";
import { showDeal } from "./deal.js";
import { checkInWriting } from "./details.js";
import { allowDragging } from "./drag.js";
import { Finale } from "./finale.js";
import { showEvent } from "./flights.js";
import { HandOrder } from "./hand.js";
import { CloserLook } from "./look.js";

/** @typedef {import("./types.js").Frame} Frame */

export class GeogoRenderer {
  #board;
  #table;
  #order = new HandOrder();
  #look = new CloserLook();
  /** @type {import("./types.js").View} */
  #view = /** @type {any} */ (null);
  /** @type {string | null} */
  #chosen = null;
  /** @type {string | null} */
  #sent = null;
  /** @type {string | null} */
  #hinted = null;
  /** @type {DOMRect | null} */
  #droppedAt = null;
  #animating = false;
  /** After a move by keyboard, the focus goes on to what is needed next. */
  #leadsFocus = false;

  /**
   * @param {HTMLElement} board
   * @param {import("../table.js").Table} table
   */
  constructor(board, table) {
    this.#board = board;
    this.#table = table;
    board.addEventListener("click", (event) => this.#tap(event));
    board.addEventListener("keydown", (event) => event.key === "Escape" && this.#putDown());
    moveFocusByArrows(board);
    allowDragging(
      board,
      (card) => this.#choose(placeOf(card).which),
      (target) => this.#drop(target),
    );
    refitWhenResized(board, () => fitBoard(board));
  }

  /** @param {Frame} frame */
  draw(frame) {
    const isDeal = !this.#view && !frame.view.stacks.length && !frame.result;
    // A card can be lifted while the others move. Its target comes next.
    const liftedEarly = this.#animating && document.activeElement?.matches('.held[aria-pressed="true"]:focus-visible');
    this.#view = structuredClone(frame.view);
    if (frame.result || !this.#view.hand.some((card) => card.id === this.#chosen)) this.#chosen = null;
    if (frame.result) this.#look.close();
    [this.#hinted, this.#animating, this.#droppedAt] = [null, false, null];
    this.#redraw();
    if (isDeal) showDeal(this.#board);
    this.#sayWhatNext();
    if (this.#leadsFocus) this.#focus(this.#choices.includes("draw") ? '[data-place="deck"]' : ".held");
    else if (liftedEarly) this.#focus(".own-stack.inviting");
    this.#leadsFocus = false;
  }

  /** @param {import("../table.js").GameEvent} event */
  animate(event) {
    this.#animating = true;
    return showEvent(event, {
      table: this.#table,
      view: this.#view,
      droppedAt: this.#droppedAt,
      redraw: () => this.#redraw(),
      where: (place, inside = "") =>
        this.#board.querySelector(`[data-place="${place}"] ${inside}`)?.getBoundingClientRect() ?? null,
    });
  }

  /** @param {{card?: string, to?: number | string, draw?: string}} move */
  showHint({ card, to, draw }) {
    const target = typeof to === "number" ? `stack ${to}` : (to ?? draw ?? "pass");
    this.#choose(card ?? null, target);
    this.#focus(`[data-place="${target}"]`);
    const lifted = this.#view.hand.find((held) => held.id === card);
    if (lifted) announce(String(lifted.label));
  }

  /** @param {Frame} frame */
  coach(frame) {
    return coachLines(frame.view, this.#table.canMove, this.#chosen !== null);
  }

  /** @param {Frame} frame */
  async finale(frame) {
    if (frame.result.check?.stacks.length) await new Finale(this.#board, this.#table).play();
  }

  /** @param {Frame} frame */
  details(frame) {
    return checkInWriting(frame);
  }

  /** @returns {string[]} */
  get #choices() {
    return this.#table.canMove && !this.#animating ? this.#table.frame.choices : [];
  }

  #redraw() {
    const scene = {
      frame: this.#table.frame,
      view: this.#view,
      hand: this.#order.arrange(this.#view.hand),
      choices: this.#choices,
      chosen: this.#chosen,
      sent: this.#sent,
      hinted: this.#hinted,
    };
    keepingFocus(() => patch(this.#board, ...boardParts(scene)));
    fitBoard(this.#board);
  }

  #sayWhatNext() {
    if (!this.#choices.includes("stack")) return;
    if (this.#hinted && this.#chosen) this.#table.say(gettext("Try laying the card where the arrow points."));
    else if (!this.#chosen) this.#table.say(this.#table.frame.prompt);
    else if (this.#choices.includes("discard")) this.#table.say(gettext("Lay the card on a stack, or discard it."));
  }

  /** @param {string} selector */
  #focus(selector) {
    /** @type {HTMLElement | null} */ (this.#board.querySelector(selector))?.focus();
  }

  /**
   * @param {string | null} id
   * @param {string | null} [hinted] A hint lasts while its card is lifted.
   */
  #choose(id, hinted = id === this.#chosen ? this.#hinted : null) {
    [this.#chosen, this.#hinted] = [id, hinted];
    this.#redraw();
    this.#sayWhatNext();
    if (!hinted) this.#table.coach();
    this.#table.showPartner(id ? [id] : []);
  }

  #putDown() {
    this.#focus('.held[aria-pressed="true"]');
    if (this.#chosen) this.#choose(null);
  }

  /** @param {MouseEvent} event */
  #tap(event) {
    const button = /** @type {Element} */ (event.target).closest("button");
    if (!button) return;
    const { place, which } = placeOf(button);
    const [byKeyboard, isRepeat] = [event.detail === 0, event.detail > 1];
    const move = !isRepeat && this.#moveTo(place, which);
    if (move) this.#send(move, byKeyboard);
    else if (place === "left" || place === "right") this.#sort((from) => from + (place === "left" ? -1 : 1));
    else if (place === "card") {
      const putsDown = which === this.#chosen && !isRepeat && !this.#hinted;
      this.#choose(putsDown ? null : which);
      if (byKeyboard) this.#focus(".own-stack.inviting");
    } else if (!isRepeat) this.#explain(place, Number(which));
  }

  /**
   * @param {string} place
   * @param {string} which
   */
  #moveTo(place, which) {
    const choices = this.#choices;
    if (choices.includes("draw")) return place === "deck" || place === "discard" ? { draw: place } : null;
    if (!choices.includes(place)) return null;
    if (place === "pass") return { pass: true };
    return this.#chosen && { card: this.#chosen, to: place === "stack" ? Number(which) : place };
  }

  /**
   * @param {Record<string, any>} move
   * @param {boolean} byKeyboard
   */
  async #send(move, byKeyboard) {
    this.#leadsFocus = byKeyboard;
    this.#sent = move.card ?? null;
    if (move.card) this.#chosen = null;
    this.#redraw();
    const preview = move.card ? this.#layLoosely(move) : null;
    const made = await this.#table.move(move, { canBeTakenBack: !move.draw });
    preview?.remove();
    this.#sent = null;
    if (made || this.#table.frame.result) return;
    this.#droppedAt = null;
    this.#choose(null);
  }

  /**
   * Show a card on its target at once, while the move can still be taken back.
   * @param {Record<string, any>} move
   */
  #layLoosely({ card, to }) {
    const target = typeof to === "number" ? `stack ${to}` : to;
    const top = this.#board.querySelector(`[data-place="${target}"] :is(.card:not(.edge), .slot)`);
    const face = this.#board.querySelector(`[data-place="card ${card}"] .card`)?.cloneNode(true);
    if (!top || !(face instanceof HTMLElement)) return null;
    const { x, y, width } = (this.#droppedAt = top.getBoundingClientRect());
    face.classList.add("flying", "laid-loosely");
    face.setAttribute("aria-hidden", "true");
    face.style.setProperty("--card-width", `${width}px`);
    face.style.translate = `${x}px ${y}px`;
    return document.body.appendChild(face);
  }

  /**
   * Answer a tap that is no move.
   * @param {string} place
   * @param {number} number
   */
  #explain(place, number) {
    const { frame } = this.#table;
    const other = this.#view.others.find(({ seat }) => seat === number);
    const answerOnTop = place === "discard" && this.#board.querySelector('.pile .card[data-kind="answer"]');
    if (answerOnTop) enlarge(answerOnTop);
    else if (place === "seat" && other) this.#look.atSeat(other, frame.seats[number].name);
    else if (place === "stack" && !this.#chosen) this.#look.atStack(this.#view.stacks[number], number);
    else if (this.#choices.includes("discard")) toast(gettext("First lay a card from your hand. Then you draw."));
    else if (this.#choices.length) toast(frame.prompt);
    else if (frame.you !== null && this.#table.isLive && !frame.result) toast(gettext("Wait for your turn."));
  }

  /** @param {(from: number) => number} to */
  #sort(to) {
    if (this.#chosen) this.#order.move(this.#chosen, to(this.#order.placeOf(this.#chosen)));
    this.#redraw();
  }

  /** @param {HTMLElement | null} target */
  #drop(target) {
    if (!target) return;
    const { place, which } = placeOf(target);
    if (place === "card") {
      if (which === this.#chosen) return;
      this.#sort(() => this.#order.placeOf(which));
      this.#choose(null);
    } else if (this.#choices.includes("draw")) toast(this.#table.frame.prompt);
    else target.dispatchEvent(new MouseEvent("click", { bubbles: true, detail: 1 }));
  }
}

/** @param {HTMLElement} button */
function placeOf(button) {
  const [place, which] = String(button.dataset.place).split(" ");
  return { place, which };
}
