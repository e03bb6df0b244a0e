/** Cheers and spoken lines that pop up over the table. They go by themselves, and never take a tap. */

import { announce, element, icon, part } from "../../dom.js";
import { playSound } from "../../sound.js";

const SHOWN_MS = 3200;
const MOST_AT_ONCE = 2;
const CONFETTI = 36;

/** @param {HTMLElement} bubble */
function pop(bubble) {
  const bubbles = part("bubbles");
  bubbles.append(bubble);
  if (bubbles.childElementCount > MOST_AT_ONCE) bubbles.firstElementChild?.remove();
  setTimeout(() => bubble.remove(), SHOWN_MS);
  // A child who plays on must see the table, and the card that the tap enlarges.
  addEventListener("pointerdown", () => bubble.remove(), { once: true });
}

export function confetti() {
  return Array.from({ length: CONFETTI }, (_, index) => {
    const scrap = element("span", { class: "confetti" });
    scrap.style.setProperty("--angle", `${(360 * index) / CONFETTI}deg`);
    scrap.style.setProperty("--reach", `${5 + 9 * Math.random()}rem`);
    return scrap;
  });
}

/**
 * Only for what everyone can see anyway: a cheer must never tell that cards match.
 * @param {string} symbol
 * @param {string} words
 */
export function cheer(symbol, words) {
  pop(element("p", { class: "bubble cheer" }, icon(symbol), words, confetti()));
  announce(words);
  playSound("right");
}

/**
 * @param {string} name
 * @param {string} words
 * @param {Element} picture
 */
export const spokenLine = (name, words, picture) =>
  element("p", { class: "bubble" }, picture, element("span", {}, element("b", { translate: "no" }, `${name}: `), words));

/** @type {(...line: Parameters<typeof spokenLine>) => void} */
export function speakUp(name, words, picture) {
  pop(spokenLine(name, words, picture));
  announce(`${name}: ${words}`);
}
