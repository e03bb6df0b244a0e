/** Draws the country cards. Their width is the CSS property --card-width. */

import { element, icon, neededPicture } from "../../dom.js";
import { FACETS } from "../../learning/facets.js";
import { drawSecondName } from "../../learning/names.js";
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

/** @type {Record<string, import("../../learning/names.js").SecondName>} */
const SECOND_NAMES = JSON.parse(document.getElementById("second-names")?.textContent ?? "{}");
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
      text && element("span", { class: "card-text", "data-fit": fit, translate: "no" }, text, drawSecondName(SECOND_NAMES[`${kind === "answer" ? "country" : kind} ${text}`])),
      flag && neededPicture({ class: "card-flag", src: flag, alt: "" }),
      map && neededPicture({ class: "card-map", src: map, alt: "" }),
      capital && element("span", { class: "card-capital", "data-fit": capital_fit, translate: "no" }, capital),
    ),
  );
}

/** @returns {HTMLElement} */
export const cardBack = () => element("span", { class: "card card-back" });

/** What is printed on a card, to be read aloud. @param {Element | null | undefined} card */
export const wordsOn = (card) => [...(card?.querySelectorAll(".card-text, .card-capital") ?? [])].map((line) => line.firstChild?.textContent);
