/** The check in writing, beside the scores: the stacks with their points, then why each card moved. */

import { element } from "../../../dom.js";
import { gettext } from "../../../i18n.js";
import { keepingNames } from "../../../learning/names.js";
import { cardFace } from "../cards.js";
import { pointsText } from "../result.js";
import { pointsBadge } from "./finale.js";

/**
 * @param {import("./types.js").Check} check
 * @returns {HTMLElement | null}
 */
export function checkInWriting({ stacks, corrections, mistake_points }) {
  if (!stacks.length) return null;
  /** @param {import("./types.js").ScoredStack} stack */
  const scored = (stack) =>
    element(
      "li",
      {},
      element("strong", {}, element("span", { translate: "no" }, stack.country), stack.doubled && element("span", { class: "badge" }, gettext("double"))),
      pointsBadge(stack),
      element("span", { class: "scored-cards" }, stack.cards.map(cardFace)),
    );
  /** @param {import("./types.js").Correction} correction */
  const moved = ({ card, why, names }) => element("li", {}, cardFace(card), element("span", {}, keepingNames(why, names)));
  const bestFirst = [...stacks].sort((one, other) => other.points - one.points);
  return element(
    "div",
    { class: "panel stack" },
    element("h3", {}, gettext("Your stacks")),
    element("ul", { class: "scored-stacks plain-list" }, bestFirst.map(scored)),
    stacks.filter(({ points }) => points < 0).length > 1 &&
      element("p", { class: "notice" }, gettext("Small stacks give minus. Next time, try beginning fewer stacks.")),
    corrections.length > 0 && [
      element("h3", {}, gettext("Cards that moved")),
      element("ul", { class: "moved-cards plain-list" }, corrections.map(moved)),
    ],
    mistake_points < 0 && element("p", {}, `${gettext("Wrong cards")}: `, element("b", {}, pointsText(mistake_points))),
  );
}
