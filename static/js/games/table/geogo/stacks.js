/** Draws a stack of cards, and its points. */

import { element } from "../../../dom.js";
import { cardFace } from "../cards.js";

/** @typedef {import("./types.js").Card} Card */

const EDGES_SHOWN = 4;

/** @param {number} points */
export const signed = (points) => (points > 0 ? `+${points}` : String(points).replace("-", "−"));

/** @param {number} count */
export const countBadge = (count) => element("span", { class: "count", "aria-hidden": "true" }, count);

/**
 * A seat's own stack: its top card, with the edges of those beneath it.
 * @param {Card[]} cards
 */
export function ownStack(cards) {
  const edges = cards.slice(0, -1).slice(0, EDGES_SHOWN);
  const top = cards.at(-1);
  return element(
    "span",
    { class: "fan", "data-key": "fan" },
    edges.map(({ kind }) => element("span", { class: "card edge", "data-kind": kind })),
    top ? cardFace(top) : element("span", { class: "slot" }),
    cards.length > 1 && countBadge(cards.length),
  );
}

/**
 * Another seat's stack: only its top card and height can be seen.
 * @param {Card | null} top
 * @param {number} height
 */
export const otherStack = (top, height) =>
  element(
    "span",
    { class: "other-stack" },
    top ? cardFace(top) : element("span", { class: "slot" }),
    height > 1 && countBadge(height),
  );
