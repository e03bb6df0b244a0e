/** The check in writing, beside the scores: everyone's stacks as they were counted, and why a card of one's own moved. */

import { element } from "../../../dom.js";
import { gettext } from "../../../i18n.js";
import { keepingNames } from "../../../learning/names.js";
import { cardFace } from "../cards.js";
import { pointsText, showsScore } from "../result.js";
import { cardCount } from "./board.js";
import { pointsBadge } from "./finale.js";

/** @typedef {import("./types.js").Frame} Frame */

/**
 * @param {Frame} frame
 * @returns {HTMLElement}
 */
export function checkInWriting(frame) {
  const seats = [...frame.seats.keys()].filter((seat) => showsScore(frame, seat));
  seats.sort((one, other) => Number(other === frame.you) - Number(one === frame.you));
  return element("div", { class: "panel stack" }, seats.map((seat) => seatsCount(frame, seat)));
}

/**
 * @param {Frame} frame
 * @param {number} seat
 */
function seatsCount({ result, seats, you }, seat) {
  /** @type {import("./types.js").Check} */
  const { stacks, mistake_points, corrections = [] } = seat === you ? result.check : result.counted[seat];
  const { name } = seats[seat];
  const title = seat === you ? [gettext("Your stacks")] : keepingNames(gettext("The stacks of %(name)s", { name }), [name]);
  const bestFirst = [...stacks].sort((one, other) => other.points - one.points);
  return element(
    "section",
    { class: "stack tight", "data-counted": seat },
    element("h3", { class: "row spread" }, element("span", {}, title), element("span", {}, pointsText(result.scores[seat]))),
    stacks.length
      ? element("ul", { class: "scored-stacks plain-list" }, bestFirst.map(scored))
      : element("p", { class: "muted" }, gettext("No stacks")),
    corrections.length > 0 && [
      element("h4", {}, gettext("Cards that moved")),
      element("ul", { class: "moved-cards plain-list" }, corrections.map(moved)),
    ],
    mistake_points < 0 && element("p", {}, `${gettext("Wrong cards")}: `, element("b", {}, pointsText(mistake_points))),
  );
}

/** @param {import("./types.js").ScoredStack} stack */
const scored = (stack) =>
  element(
    "li",
    {},
    element(
      "span",
      {},
      element("strong", { translate: "no" }, stack.country),
      element("small", { class: "muted" }, ` ${cardCount(stack.cards.length)}`),
      stack.doubled && element("span", { class: "badge" }, gettext("double")),
    ),
    pointsBadge(stack),
    element("span", { class: "scored-cards" }, stack.cards.map(cardFace)),
  );

/** @param {import("./types.js").Correction} correction */
const moved = ({ card, why, names }) => element("li", {}, cardFace(card), element("span", {}, keepingNames(why, names)));
