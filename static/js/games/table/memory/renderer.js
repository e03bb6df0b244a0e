/** Memory's board. */

import { announce, element } from "../../../dom.js";
import { gettext } from "../../../i18n.js";
import { patch } from "../../../patch.js";
import { playSound } from "../../../sound.js";
import { moveFocusByArrows } from "../arrows.js";
import { cardFace } from "../cards.js";
import { closeUp, pairSheet, places, seatList } from "./board.js";
import { keepInRows } from "./rows.js";

/**
 * @typedef {import("../../../web/live/connection.js").Frame} Frame
 * @typedef {import("../table.js").GameEvent} GameEvent
 */

/** Time for a child to read two cards, and note where they lie. */
const MISS_MS = 2600;
const PAIR_MS = 1200;
const FIRST_CARD_MS = 900;
const PICTURE_MS = 2000;
const TICK_MS = 100;

export class MemoryRenderer {
  #table;
  #seats = element("ul", { class: "memory-seats plain-list" });
  #closeUp = element("div", { class: "memory-close-up", "aria-hidden": "true" });
  #grid = element("div", { class: "memory-grid", role: "group", "aria-label": gettext("The cards") });
  /** @type {import("./board.js").Scene} */
  #scene = /** @type {any} */ (null);
  #missedAt = 0;

  /**
   * @param {HTMLElement} board
   * @param {import("../table.js").Table} table
   */
  constructor(board, table) {
    this.#table = table;
    board.append(this.#seats, this.#closeUp, this.#grid);
    board.addEventListener("click", ({ target }) => this.#tap(/** @type {Element} */ (target)));
    moveFocusByArrows(board);
  }

  /** @param {Frame} frame */
  draw(frame) {
    const { owners, turned, pairs, missed } = structuredClone(frame.view);
    const offered = this.#table.canMove ? frame.choices : [];
    const isFirst = !this.#scene;
    if (isFirst) this.#missedAt = performance.now();
    this.#scene = { frame, owners, turned, pairs, offered, verdict: missed ? "missed" : null };
    if (this.#table.canMove) this.#scene.hinted = frame.pointer?.place;
    this.#redraw();
    this.#protectOthersTurns(!this.#table.canMove);
    if (isFirst) keepInRows(this.#grid, owners.length);
  }

  /** @param {GameEvent} event */
  async animate(event) {
    if (event.seat === undefined) return;
    const scene = this.#scene;
    const isOwn = event.seat === scene.frame.you && !scene.frame.seats[event.seat].covered;
    scene.frame = { ...scene.frame, to_move: event.seat };
    scene.offered = [];
    scene.hinted = undefined;
    if (!isOwn || (event.kind === "missed" && scene.pairs.length > 1)) this.#protectOthersTurns(true);
    if (event.kind === "turned") await this.#turn(event, isOwn);
    else if (event.kind === "matched") await this.#keepPair(event);
    else await this.#miss();
  }

  /** @param {{place: number}} move */
  showHint({ place }) {
    this.#scene.hinted = place;
    this.#redraw();
    announce(String(this.#grid.children[place].ariaLabel));
  }

  /** @param {Frame} frame */
  coach({ view, you, result }) {
    if (result) return [];
    if (!this.#table.canMove) return [gettext("Watch the cards that the others turn. You may need them later.")];
    if (view.missed) return [gettext("Those two are not a pair. They turn back when you turn a card, so remember them.")];
    if (view.turned.length) return [gettext("Look for the card that goes with it. If you have not seen it, guess!")];
    if (view.pairs[you]) return [gettext("A pair gives you another turn. When all are found, whoever has the most wins.")];
    return [gettext("Two cards that belong together are a pair. Tap any card to turn it.")];
  }

  details = pairSheet;

  /**
   * @param {GameEvent} event
   * @param {boolean} isOwn
   */
  async #turn({ place, card }, isOwn) {
    const scene = this.#scene;
    if (scene.verdict === "missed" && !isOwn && this.#table.isLive) await this.#holdUntil(this.#missedAt + MISS_MS);
    scene.turned = [...(scene.verdict ? [] : scene.turned), { place, card }];
    scene.verdict = null;
    this.#redraw();
    playSound("card");
    if (!isOwn && scene.turned.length === 1) await this.#table.wait(FIRST_CARD_MS);
  }

  async #miss() {
    this.#scene.verdict = "missed";
    this.#redraw();
    this.#missedAt = performance.now();
    // On a slow line, the time to look starts when the pictures have come.
    const pictures = Promise.allSettled([...this.#closeUp.querySelectorAll("img")].map((image) => image.decode()));
    await Promise.race([pictures, this.#table.wait(PICTURE_MS)]);
    this.#missedAt = performance.now();
  }

  /** @param {GameEvent} event */
  async #keepPair({ seat = 0, sentence }) {
    const scene = this.#scene;
    scene.verdict = "matched";
    this.#redraw();
    this.#table.say(sentence);
    playSound("right");
    await this.#table.wait(PAIR_MS);
    const pair = scene.turned.splice(0);
    for (const { place } of pair) scene.owners[place] = seat;
    scene.verdict = null;
    scene.pairs[seat] += 1;
    this.#redraw();
    const holder = this.#seats.children[seat];
    await Promise.all(pair.map(({ place, card }) => this.#table.fly(cardFace(card), this.#grid.children[place], holder)));
  }

  /**
   * By the clock, since the table shortens its pauses when many moves are waiting.
   * @param {number} time
   */
  async #holdUntil(time) {
    while (performance.now() < time) await this.#table.wait(TICK_MS);
  }

  /**
   * Seeing the others' cards is the game, so an eager tap must not skip them.
   * @param {boolean} isOn
   */
  #protectOthersTurns(isOn) {
    this.#grid.toggleAttribute("data-unhurried", isOn);
  }

  /** @param {Element} target */
  #tap(target) {
    const place = Number(target.closest("button")?.dataset.key);
    if (this.#scene?.offered.includes(place)) this.#table.move({ place });
  }

  #redraw() {
    patch(this.#seats, ...seatList(this.#scene));
    patch(this.#closeUp, ...closeUp(this.#scene));
    patch(this.#grid, ...places(this.#scene));
  }
}
