/** The cards that a player has picked but not yet confirmed. The server lists what may be picked. */

import { cardOf, keysOf } from "./cards.js";

/**
 * @typedef {{sentence: string, lost?: Record<string, number>, penalties?: number}} Preview
 * @typedef {object} Choices
 * @property {"play" | "take" | "drop" | "claim"} verb
 * @property {"hand" | "row" | "mountains"} zone
 * @property {number} [count] Any so many cards will do.
 * @property {Record<string, number>} [options] Otherwise: the picks that will do, each with its preview's place.
 * @property {Preview[]} [previews]
 */

export class Selection {
  /** @type {string[]} Keys, oldest first. */
  keys = [];
  /** @type {import("./cards.js").View} */
  #view;

  /**
   * @param {Choices} choices
   * @param {import("./cards.js").View} view
   */
  constructor(choices, view) {
    this.choices = choices;
    this.#view = view;
  }

  /** In the order they lie, which is the order of the server's options. */
  get cards() {
    return keysOf(this.#view[this.choices.zone])
      .filter((key) => this.keys.includes(key))
      .map(cardOf);
  }

  /** @returns {Preview | undefined} */
  get preview() {
    const { options, previews } = this.choices;
    return options && previews?.[options[this.cards.join(" ")]];
  }

  get isComplete() {
    return this.choices.options ? Boolean(this.preview) : this.keys.length === this.choices.count;
  }

  /**
   * @param {string} zone
   * @param {string} card
   */
  offers(zone, card) {
    const { options } = this.choices;
    return zone === this.choices.zone && (!options || card in options);
  }

  /**
   * A card that does not go with those already picked takes over, so that no tap is refused.
   * @param {string} key
   */
  toggle(key) {
    if (this.keys.includes(key)) {
      this.keys = this.keys.filter((other) => other !== key);
      return;
    }
    this.keys.push(key);
    if (this.choices.count) this.keys = this.keys.slice(-this.choices.count);
    else if (!this.preview) this.keys = [key];
  }
}
