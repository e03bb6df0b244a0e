/** What a guided first game says at each step. */

import { gettext } from "../../../i18n.js";

/**
 * @param {import("../../../web/live/connection.js").Frame} frame
 * @param {import("./selection.js").Selection | null} selection
 * @returns {(string | false)[]}
 */
export function coachLines(frame, selection) {
  if (frame.result) return [];
  if (!selection) return [gettext("The others gather flocks too, and want the same mountains.")];
  switch (selection.choices.verb) {
    case "take":
      return [gettext("You take as many cards as the number you played. Goats as high as the top of their flock, or higher, are safe.")];
    case "drop":
      return [gettext("You may hold eight cards. Each card that you drop is a penalty card, and costs one point.")];
    case "claim":
      return [gettext("A mountain gives as many points as its number, but uses up the whole flock.")];
    default:
      return playLines(frame.view, selection);
  }
}

/**
 * @param {import("./cards.js").View} view
 * @param {import("./selection.js").Selection} selection
 */
function playLines(view, { preview }) {
  if (Object.keys(preview?.lost ?? {}).length) {
    return [gettext("Careful! A lower number than the top of the flock turns the flock into penalty cards, one point each.")];
  }
  if (preview?.penalties) return [gettext("Careful! You may hold only eight cards. Play more goats, or a lower number.")];
  if (preview) return [gettext("You may add more goats with the same number, in any colour. Then press “Play the goats”.")];
  const isEnding = view.pass_number === view.passes && view.deck_count <= 2 * view.row.length;
  return [
    isEnding && gettext("The game ends when the draw pile is empty. Flocks give no points, so claim what you can."),
    gettext("Gather goats in flocks, and trade the flocks for mountains. Tap a goat in your hand: a low number is a good start."),
    view.equal_is_enough
      ? gettext("Let each flock grow with equal or higher numbers. Three goats can claim a mountain with the number 3.")
      : gettext("Let each flock grow with equal or higher numbers. Four goats can claim a mountain with the number 3."),
    gettext("We play until the draw pile runs out. Then mountains give points, and penalty cards take some away."),
  ];
}
