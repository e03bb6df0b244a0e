/** What a guided first game explains, at the moment it comes up. */

import { gettext } from "../../../i18n.js";

/**
 * @param {import("./types.js").View} view
 * @param {boolean} myTurn
 * @param {boolean} hasChosen
 * @returns {string | null}
 */
export function coachLine(view, myTurn, hasChosen) {
  if (view.phase === "over") return null;
  if (!myTurn) return gettext("See what the others collect. Tap a player to see their cards up close.");
  if (view.phase === "last") return gettext("Cards left in your hand count for nothing. Lay one only if it fits.");
  if (view.phase === "draw") return gettext("You saved a card, so you may choose: the top discard, or a hidden card.");
  if (view.stacks.length === 0) return firstSteps(view, hasChosen);
  if (hasChosen) return gettext("Lay it on the stack that it belongs to. Wrong cards are found only at the end.");
  if (view.reshuffled) return gettext("When the draw pile is empty again, everyone may lay one last card. Fill your stacks!");
  const tips = [
    gettext("Do you have a card that fits one of your stacks? If not, discard one that you do not need."),
    gettext("Full stacks give the most points, and small ones give minus. Do not begin too many!"),
    gettext("Forgotten what is in a stack? Tap it before you choose a card."),
    gettext("Drag the cards in your hand to put those that belong together side by side."),
  ];
  return tips[(view.stacks.flat().length - 1) % tips.length];
}

/**
 * @param {import("./types.js").View} view
 * @param {boolean} hasChosen
 */
function firstSteps(view, hasChosen) {
  if (hasChosen) return gettext("Tap “New stack” to collect its cards, or the discards to throw the card away.");
  return view.hand.some((card) => card.kind === "answer")
    ? gettext("Stack the cards that belong together. Begin with a purple answer card, and the stack counts double.")
    : gettext("Stack the cards that belong together. Do you see two? Tap one of them.");
}
