/** Draws the country cards. Their width is the CSS property --card-width. */

import { element, icon, neededPicture } from "../../dom.js";
import { FACETS } from "../../learning/facets.js";
import { gettext } from "../../i18n.js";

/**
 * A card as games/frames/cards.py shows it.
 * @typedef {object} Card
 * @property {"country" | "capital" | "flag" | "map" | "answer"} kind
 * @property {string} [id]
 * @property {string} [label] For screen readers.
 * @property {string} [band] What a name or a town is, such as "River" or "Seat".
 * @property {string} [text]
 * @property {string} [capital]
 * @property {string} [flag]
 * @property {string} [map]
 * @property {number} [fit] How many steps the text must shrink.
 * @property {number} [capital_fit]
 */

const BANDS = { ...FACETS, answer: { symbol: "star", name: gettext("Answer card") } };

/**
 * @param {Card} card
 * @returns {HTMLElement}
 */
export function cardFace({ id, kind, label, band, text, capital, flag, map, fit, capital_fit }) {
  const { symbol, name } = BANDS[kind];
  return element(
    "span",
    { class: "card", role: "img", "aria-label": label ?? name, "data-key": id, "data-kind": kind },
    element("span", { class: band && band.length > 10 ? "card-band long" : "card-band" }, icon(symbol), band ?? name),
    element(
      "span",
      { class: "card-face" },
      text && element("span", { class: "card-text", "data-fit": fit }, text),
      flag && neededPicture({ class: "card-flag", src: flag, alt: "" }),
      map && neededPicture({ class: "card-map", src: map, alt: "" }),
      capital && element("span", { class: "card-capital", "data-fit": capital_fit }, capital),
    ),
  );
}

/** @returns {HTMLElement} */
export const cardBack = () => element("span", { class: "card card-back" });
