/** A seat's name plate. */

import { element, icon } from "../../dom.js";
import { gettext } from "../../i18n.js";

/**
 * @param {import("../../web/live/connection.js").Frame} frame
 * @param {number} seat
 * @returns {HTMLElement}
 */
export function seatPlate(frame, seat) {
  const { name, bot, covered, team, face } = frame.seats[seat];
  const symbol = bot || covered ? "bot" : team ? "users" : "user";
  return element(
    "span",
    { class: "seat", "data-seat": seat, "aria-current": seat === frame.to_move && "true" },
    element("span", { class: "seat-avatar" }, face ? faceOf(frame.seats[seat]) : icon(symbol)),
    element("span", { class: "seat-name", translate: "no" }, name),
    seat === frame.you && element("span", { class: "seat-mark" }, gettext("you")),
    covered && element("span", { class: "seat-mark" }, gettext("a bot is covering")),
    bot && element("span", { class: "visually-hidden" }, gettext("(a bot)")),
  );
}

/** @param {{face: string}} opponent */
export const faceOf = ({ face }) => element("img", { class: "opponent-face", src: face, alt: "" });

/**
 * Light up the plate of the seat whose move is being shown.
 * @param {number} seat
 */
export function markSeat(seat) {
  for (const plate of document.querySelectorAll("#board .seat")) {
    if (plate.getAttribute("data-seat") === String(seat)) plate.setAttribute("aria-current", "true");
    else plate.removeAttribute("aria-current");
  }
}

/**
 * A tag on a card that the viewer's partner has lifted.
 * @param {import("../../web/live/connection.js").Frame} frame
 * @param {string} key
 */
export function partnersMark({ partner_lifts: lifted }, key) {
  return lifted?.cards.includes(key) ? element("span", { class: "partners-mark", translate: "no" }, lifted.name) : null;
}
