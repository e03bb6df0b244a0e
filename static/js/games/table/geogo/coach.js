/** What a guided first game explains, at the moment it comes up. */

import { gettext } from "../../../i18n.js";

/**
 * @param {import("./types.js").View} view
 * @param {boolean} myTurn
 * @param {boolean} hasChosen
 * @returns {(string | false)[]}
 */
export function coachLines(view, myTurn, hasChosen) {
  if (view.phase === "over") return [];
  if (!myTurn) return [gettext("See what the others collect. Tap a player to see their cards up close.")];
  if (view.phase === "last") return [gettext("Cards left in your hand count for nothing. Lay one only if it fits.")];
  if (view.phase === "draw") return [gettext("You saved a card, so you may choose: the top discard, or a hidden card.")];
  const hasStacks = view.stacks.length > 0;
  if (hasChosen) {
    return hasStacks
      ? [gettext("Lay it on the stack that it belongs to. Wrong cards are found only at the end.")]
      : [gettext("Tap “New stack” to collect its cards, or the discards to throw the card away.")];
  }
  return [
    !hasStacks && !view.discard_count && !view.reshuffled && firstStep(view),
    view.reshuffled && gettext("When the draw pile is empty again, everyone may lay one last card. Fill your stacks!"),
    hasStacks && gettext("The bottom card decides which place a stack is for. The others must match that one."),
    !view.reshuffled && gettext("The game ends when the draw pile has run out twice. Then the stacks are counted."),
    !hasStacks && gettext("Only stacks give points. Begin one as soon as you hold two cards that belong together."),
    hasStacks && gettext("Do you have a card that fits one of your stacks? If not, discard one that you do not need."),
    view.points[0] < 0 && gettext("Full stacks give the most points, and small ones give minus. Do not begin too many!"),
    hasStacks && gettext("Forgotten what is in a stack? Tap it before you choose a card."),
    gettext("Drag the cards in your hand to put those that belong together side by side."),
  ];
}

/** @param {import("./types.js").View} view */
function firstStep(view) {
  return view.hand.some((card) => card.kind === "answer")
    ? gettext("Stack the cards that belong together. Begin with a purple answer card, and the stack counts double.")
    : gettext("Stack the cards that belong together. Do you see two? Tap one of them.");
}
