/** The cards fly from the draw pile to the hand when a game opens. */

import { wantsLessMotion } from "../../../dom.js";

const FLIGHT_MS = 380;
const BETWEEN_CARDS_MS = 60;

/** @param {HTMLElement} board */
export function showDeal(board) {
  const pile = board.querySelector('[data-place="deck"] .pile-top')?.getBoundingClientRect();
  if (!pile || wantsLessMotion()) return;
  board.querySelectorAll(".held .card").forEach((card, index) => {
    const { x, y } = card.getBoundingClientRect();
    const fromPile = { offset: 0, translate: `${pile.x - x}px ${pile.y - y}px`, opacity: 0 };
    const timing = { duration: FLIGHT_MS, delay: index * BETWEEN_CARDS_MS, easing: "ease-out" };
    card.animate([fromPile], { ...timing, fill: "backwards" });
  });
}
