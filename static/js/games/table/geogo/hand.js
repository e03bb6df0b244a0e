/** Where the cards lie in the hand. A drawn card takes the place of the one laid, so nothing shifts. */

import { recall, remember } from "../../../storage.js";

/** @typedef {import("./types.js").Card} Card */

const KEY = "hand-order";

export class HandOrder {
  /** @type {string[]} Card ids. One that has left the hand marks a gap. */
  #ids = recall(KEY)?.split(",") ?? [];
  #isFresh = true;

  /**
   * @param {Card[]} hand
   * @returns {(Card | null)[]} The hand as it lies, with null for a gap.
   */
  arrange(hand) {
    const held = new Map(hand.map((card) => [String(card.id), card]));
    // What is remembered may be from another table.
    if (this.#isFresh && !this.#ids.some((id) => held.has(id))) this.#ids = [];
    this.#isFresh = false;
    for (const id of held.keys()) {
      if (this.#ids.includes(id)) continue;
      const gap = this.#ids.findIndex((other) => !held.has(other));
      this.#ids[gap < 0 ? this.#ids.length : gap] = id;
    }
    if (held.size) remember(KEY, this.#ids.join(","));
    return this.#ids.map((id) => held.get(id) ?? null);
  }

  /** @param {string} id */
  placeOf(id) {
    return this.#ids.indexOf(id);
  }

  /**
   * @param {string} id
   * @param {number} place
   */
  move(id, place) {
    if (!this.#ids.includes(id) || place < 0 || place >= this.#ids.length) return;
    this.#ids.splice(this.placeOf(id), 1);
    this.#ids.splice(place, 0, id);
  }
}
