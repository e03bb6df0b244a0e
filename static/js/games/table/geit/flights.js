/** Flies the cards of each event to their places. The next frame replaces whatever this leaves. */

import { gettext } from "../../../i18n.js";
import { playSound } from "../../../sound.js";
import { cheer } from "../bubbles.js";
import { colourOf, goatBack, goatCard, keysOf, mountainTile, numberOf } from "./cards.js";

/** @typedef {import("../table.js").GameEvent} GameEvent */

const LOOK_MS = 350;
const NEWS_MS = 1100;

export class Flights {
  #board;
  #table;
  #view;
  #redraw;

  /**
   * @param {HTMLElement} board
   * @param {import("../table.js").Table} table
   * @param {import("./cards.js").View} view Changed as the cards move.
   * @param {() => void} redraw
   */
  constructor(board, table, view, redraw) {
    this.#board = board;
    this.#table = table;
    this.#view = view;
    this.#redraw = redraw;
  }

  /** @param {GameEvent} event */
  async show(event) {
    const step = {
      played: this.#played,
      took: this.#took,
      flock_lost: this.#flockLost,
      dropped: this.#dropped,
      claimed: this.#claimed,
      refilled: this.#refilled,
    }[event.kind];
    if (event.kind === "reshuffled") Object.assign(this.#view, { deck_count: event.size, discard_count: 0 });
    if (!step) return;
    const isNews = ["flock_lost", "dropped", "claimed"].includes(event.kind);
    if (isNews) this.#table.say(event.sentence);
    await step.call(this, event);
    this.#redraw();
    if (isNews) await this.#table.wait(NEWS_MS);
    else if (event.seat !== undefined && !this.#isOwn(event)) await this.#table.wait(LOOK_MS);
  }

  /** @param {GameEvent} event */
  async #played(event) {
    const { flocks } = this.#seat(event);
    const starts = this.#leaveHand(event, event.cards.length);
    await this.#fly(event.cards, (card, place) => [goatCard(card), starts[place], this.#flock(event, colourOf(card))]);
    for (const card of event.cards) flocks[colourOf(card)].push(card);
    playSound("card");
  }

  /** @param {GameEvent} event */
  async #took(event) {
    const starts = this.#lift("row", event.cards);
    const hand = this.#isOwn(event) ? this.#find('[data-zone="hand"] .goats') : this.#atSeat(event, ".held");
    await this.#fly(event.cards, (card, place) => [goatCard(card), starts[place], hand]);
    this.#seat(event).hand += event.cards.length;
    if (this.#isOwn(event)) this.#view.hand.push(...event.cards);
    this.#view.hand.sort((one, other) => numberOf(one) - numberOf(other) || other.localeCompare(one));
    playSound("draw");
  }

  /** @param {GameEvent} event */
  async #flockLost(event) {
    playSound("wrong");
    await this.#clearFlock(event, event.colour, this.#atSeat(event, ".penalties"));
    this.#penalise(event);
  }

  /** @param {GameEvent} event */
  async #dropped(event) {
    const starts = this.#leaveHand(event, event.size);
    await this.#fly(starts, (start) => [goatBack(), start, this.#atSeat(event, ".penalties")]);
    this.#penalise(event);
  }

  /** @param {GameEvent} event */
  async #claimed(event) {
    const { mountain, flock } = event;
    await this.#clearFlock(event, colourOf(mountain), this.#find(`[data-zone="mountains"] [data-key^="${mountain}"]`));
    const [start] = this.#lift("mountains", [mountain]);
    if (this.#isOwn(event)) cheer("mountain", gettext("The mountain is yours! +%(points)s", { points: numberOf(mountain) }));
    else playSound("right");
    await this.#table.fly(mountainTile(mountain), start, this.#atSeat(event, ".won"));
    this.#seat(event).mountains.push(mountain);
    this.#seat(event).score += numberOf(mountain);
    this.#view.discard_count += flock.length;
  }

  /** @param {GameEvent} event */
  async #refilled({ cards }) {
    this.#view.row.push(...cards);
    this.#view.deck_count -= cards.length;
    this.#redraw();
    const arrivals = [...this.#board.querySelectorAll('[data-zone="row"] .pick')].slice(-cards.length);
    for (const arrival of arrivals) arrival.classList.add("in-the-air");
    await this.#fly(cards, (card, place) => [goatCard(card), this.#find(".goat-deck"), arrivals[place]]);
  }

  /**
   * @param {GameEvent} event
   * @param {string} colour
   * @param {Element | null} to
   */
  async #clearFlock(event, colour, to) {
    const from = this.#flock(event, colour)?.getBoundingClientRect() ?? null;
    const top = this.#seat(event).flocks[colour].splice(0).slice(-1);
    this.#redraw();
    await this.#fly(top, (card) => [goatCard(card), from, to]);
  }

  /** @param {GameEvent} event */
  #penalise(event) {
    this.#seat(event).penalties += event.size;
    this.#seat(event).score -= event.size;
  }

  /**
   * @param {GameEvent} event
   * @param {number} count
   * @returns {(Element | null)[]} Where each card starts.
   */
  #leaveHand(event, count) {
    this.#seat(event).hand -= count;
    return this.#isOwn(event) ? this.#lift("hand", event.cards) : Array(count).fill(this.#atSeat(event, ".held"));
  }

  /**
   * Take cards out of a zone, leaving gaps until the next redraw. Of equal cards, the picked ones go.
   * @param {"hand" | "row" | "mountains"} zone
   * @param {string[]} cards
   */
  #lift(zone, cards) {
    const keys = keysOf(this.#view[zone]);
    const lying = keys.map((key) => this.#find(`[data-zone="${zone}"] [data-key="${key}"]`));
    /** @type {number[]} */
    const lifted = [];
    for (const card of cards) {
      const places = keys.flatMap((key, place) => (key.startsWith(card) && !lifted.includes(place) ? place : []));
      lifted.push(places.find((place) => lying[place]?.ariaPressed === "true") ?? places[0]);
    }
    this.#view[zone] = this.#view[zone].filter((_, place) => !lifted.includes(place));
    for (const place of lifted) lying[place]?.classList.add("in-the-air");
    return lifted.map((place) => lying[place]);
  }

  /**
   * @template T
   * @param {T[]} items
   * @param {(item: T, place: number) => Parameters<import("../table.js").Table["fly"]>} route
   */
  #fly(items, route) {
    return Promise.all(items.map((item, place) => this.#table.fly(...route(item, place))));
  }

  #find = (/** @type {string} */ selector) => this.#board.querySelector(selector);
  #seat = (/** @type {GameEvent} */ event) => this.#view.seats[Number(event.seat)];
  #isOwn = (/** @type {GameEvent} */ event) => event.seat === this.#table.frame.you;
  #atSeat = (/** @type {GameEvent} */ event, /** @type {string} */ selector) =>
    this.#find(`[data-herder="${event.seat}"] ${selector}`);
  #flock = (/** @type {GameEvent} */ event, /** @type {string} */ colour) =>
    this.#atSeat(event, `[data-flock="${colour}"] .goat-card:not(:has(+ .goat-card))`);
}
