/** What a guided first game says at each step. */

import { gettext } from "../../../i18n.js";

/**
 * @param {import("../../../web/live/connection.js").Frame} frame
 * @param {import("./selection.js").Selection | null} selection
 * @returns {string | null}
 */
export function coachLine(frame, selection) {
  /** @type {import("./cards.js").View} */
  const view = frame.view;
  if (frame.result) return null;
  if (!selection) return gettext("The others gather flocks too, and want the same mountains.");
  switch (selection.choices.verb) {
    case "take":
      return gettext("You take as many cards as the number you played. Goats as high as the top of their flock, or higher, are safe.");
    case "drop":
      return gettext("You may hold eight cards. Each card that you drop is a penalty card, and costs one point.");
    case "claim":
      return gettext("A mountain gives as many points as its number, but uses up the whole flock.");
    default:
      return playLine(view, view.seats[frame.you], selection);
  }
}

/**
 * @param {import("./cards.js").View} view
 * @param {import("./cards.js").Seat} own
 * @param {import("./selection.js").Selection} selection
 */
function playLine(view, own, { preview }) {
  if (Object.keys(preview?.lost ?? {}).length) {
    return gettext("Careful! A lower number than the top of the flock turns the flock into penalty cards, one point each.");
  }
  if (preview?.penalties) return gettext("Careful! You may hold only eight cards. Play more goats, or a lower number.");
  if (preview) return gettext("You may add more goats with the same number, in any colour. Then press “Play the goats”.");
  if (view.pass_number === view.passes && view.deck_count <= 2 * view.row.length) {
    return gettext("The game ends when the draw pile is empty. Flocks give no points, so claim what you can.");
  }
  if (!own.mountains.length && Object.values(own.flocks).every((flock) => !flock.length)) {
    return gettext("Gather goats in flocks, and trade the flocks for mountains. Tap a goat in your hand: a low number is a good start.");
  }
  return view.equal_is_enough
    ? gettext("Let each flock grow with equal or higher numbers. Three goats can claim a mountain with the number 3.")
    : gettext("Let each flock grow with equal or higher numbers. Four goats can claim a mountain with the number 3.");
}
