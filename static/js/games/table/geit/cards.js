/** Draws goats and mountains from their names, such as `r2`. */

import { element } from "../../../dom.js";
import { gettext } from "../../../i18n.js";

/**
 * As games/frames/geit.py shows them.
 * @typedef {{hand: number, flocks: Record<string, string[]>, penalties: number, mountains: string[], score: number}} Seat
 * @typedef {object} View
 * @property {string[]} hand
 * @property {string[]} row
 * @property {string[]} mountains
 * @property {Record<string, number>} goats_needed By colour, for the lowest mountain that is left.
 * @property {boolean} equal_is_enough
 * @property {number} deck_count
 * @property {number} discard_count
 * @property {number} pass_number
 * @property {number} passes
 * @property {Seat[]} seats
 */

/** @type {Record<string, {goat: string, flock: string, mountain: string}>} */
export const NAMES = {
  r: { goat: gettext("red goat"), flock: gettext("Red flock"), mountain: gettext("red mountain") },
  g: { goat: gettext("green goat"), flock: gettext("Green flock"), mountain: gettext("green mountain") },
  b: { goat: gettext("blue goat"), flock: gettext("Blue flock"), mountain: gettext("blue mountain") },
};
export const COLOURS = Object.keys(NAMES);

/** @param {string} card */
export const colourOf = (card) => card[0];
/** @param {string} card */
export const numberOf = (card) => Number(card[1]);

/**
 * @param {string} className
 * @param {"goat" | "mountain"} noun
 * @param {string} card
 */
function picture(className, noun, card) {
  const label = `${NAMES[colourOf(card)][noun]} ${numberOf(card)}`;
  const attributes = { class: className, role: "img", "aria-label": label, "data-colour": colourOf(card) };
  return element("span", attributes, element("b", {}, numberOf(card)));
}

/** @param {string} card */
export const goatCard = (card) => picture("goat-card", "goat", card);
/** @param {string} card */
export const mountainTile = (card) => picture("mountain-tile", "mountain", card);
export const goatBack = () => element("span", { class: "goat-card face-down" });

/**
 * Equal cards are told apart by counting them: `r2-0`, `r2-1`.
 * @param {string[]} cards
 */
export const keysOf = (cards) =>
  cards.map((card, place) => `${card}-${cards.slice(0, place).filter((other) => other === card).length}`);

/** @param {string} key */
export const cardOf = (key) => key.slice(0, 2);
