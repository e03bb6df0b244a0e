/** Lays out Memory: the seats, a large copy of the turned cards, and the cards themselves. */

import { element, icon } from "../../../dom.js";
import { gettext, ngettext } from "../../../i18n.js";
import { cardBack, cardFace } from "../cards.js";
import { showsScore } from "../result.js";
import { seatPlate } from "../seats.js";

/**
 * @typedef {import("../../../web/live/connection.js").Frame} Frame
 * @typedef {import("../cards.js").Card} Card
 * @typedef {object} Scene
 * @property {Frame} frame
 * @property {(number | null)[]} owners By place, the seat that won the card.
 * @property {{place: number, card: Card}[]} turned
 * @property {number[]} pairs By seat.
 * @property {"missed" | "matched" | null} verdict On the turned cards.
 * @property {number[]} offered The places that the viewer may turn now.
 * @property {number} [hinted]
 */

/** @param {number} count */
const pairsText = (count) => ngettext("%(count)s pair", "%(count)s pairs", count);

/** @param {Scene} scene */
export function seatList({ frame, pairs }) {
  return pairs.map((count, seat) =>
    element("li", { "data-holder": seat }, seatPlate(frame, seat), element("strong", {}, pairsText(count))),
  );
}

/**
 * With many cards each is small, so the turned ones are shown again at a size that can be read.
 * @param {Scene} scene
 */
export function closeUp({ turned, verdict }) {
  const [first, second] = [0, 1].map((which) =>
    element("span", { class: "memory-slot" }, turned[which] && cardFace(turned[which].card)),
  );
  const words = verdict === "matched" ? gettext("A pair!") : gettext("Not a pair");
  const symbol = icon(verdict === "matched" ? "check" : "x");
  return [first, second, verdict && element("span", { class: `verdict ${verdict}` }, symbol, words)];
}

/** @param {Scene} scene */
export function places({ owners, turned, verdict, offered, hinted }) {
  return owners.map((owner, place) => {
    const card = turned.find((up) => up.place === place)?.card;
    const number = place + 1;
    const isFree = owner === null;
    const attributes = {
      type: "button",
      class: place === hinted ? "memory-place hinted" : "memory-place",
      "data-key": place,
      "data-state": card ? (verdict ?? "turned") : isFree ? "down" : "won",
      "aria-label": card
        ? gettext("Card %(number)s: %(card)s", { number, card: String(card.label) })
        : isFree
          ? gettext("Card %(number)s, face down", { number })
          : gettext("Card %(number)s is taken", { number }),
      "aria-disabled": !offered.includes(place) && "true",
      tabindex: !isFree && "-1",
    };
    return element("button", attributes, card ? cardFace(card) : isFree && cardBack(), place === hinted && icon("pointer"));
  });
}

/**
 * Every pair that was found, to look at once more. The viewer's come first.
 * @param {Frame} frame
 */
export function pairSheet(frame) {
  /** @type {Card[][][]} */
  const bySeat = frame.result.pairs;
  const seats = [...bySeat.keys()].filter((seat) => bySeat[seat].length && showsScore(frame, seat));
  if (!seats.length) return null;
  seats.sort((one, other) => Number(other === frame.you) - Number(one === frame.you));
  const list = (/** @type {number} */ seat) => [
    element("h3", {}, `${frame.seats[seat].name}: ${pairsText(bySeat[seat].length)}`),
    element("ul", { class: "plain-list" }, bySeat[seat].map((pair) => element("li", {}, pair.map(cardFace)))),
  ];
  return element("div", { class: "stack tight memory-pairs" }, seats.flatMap(list));
}
