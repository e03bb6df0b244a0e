/** Leaf through flags, and turn one to see its answer card. */

import { announce, part } from "../../dom.js";
import { gettext } from "../../i18n.js";
import { cardFace } from "../table/cards.js";
import { claimDrags } from "../../touch.js";
import { speak, watchVoices } from "../../voice.js";

const SWIPE_PIXELS = 50;
/** @type {Record<string, number>} */
const ARROWS = { ArrowLeft: -1, ArrowRight: 1 };

/** @type {{answer: import("../table/cards.js").Card, description: string}[]} */
const cards = JSON.parse(String(part("flag-cards").textContent));
let place = 0;
let isTurned = false;

/**
 * @param {"turn" | "forwards" | "backwards"} arrival How the card comes in.
 * @returns {string} What a screen reader should say of it.
 */
function draw(arrival) {
  const { answer, description } = cards[place];
  const label = isTurned
    ? gettext("%(country)s. Capital: %(capital)s.", { country: String(answer.text), capital: String(answer.capital) })
    : gettext("A flag to turn. %(description)s", { description });
  part("flag-card").dataset.arrival = arrival;
  part("flag-card").replaceChildren(cardFace(isTurned ? { ...answer, label } : { kind: "flag", flag: answer.flag, label }));
  part("flag-place").textContent = gettext("Flag %(number)s of %(count)s", { number: place + 1, count: cards.length });
  // Fetched ahead, so that a slow line shows no empty card.
  for (const picture of [answer.map, cards[(place + 1) % cards.length].answer.flag]) new Image().src = String(picture);
  return label;
}

/** @param {number} steps */
function leaf(steps) {
  place = (place + steps + cards.length) % cards.length;
  isTurned = false;
  const label = draw(steps < 0 ? "backwards" : "forwards");
  announce(`${part("flag-place").textContent}. ${label}`);
}

function turn() {
  isTurned = !isTurned;
  announce(draw("turn"));
}

function shuffle() {
  for (let last = cards.length - 1; last > 0; last--) {
    const other = Math.floor(Math.random() * (last + 1));
    [cards[last], cards[other]] = [cards[other], cards[last]];
  }
  place = 0;
  leaf(0);
}

function sayName() {
  if (!isTurned) turn();
  speak(String(cards[place].answer.text));
}

function leafBySwiping() {
  let startX = 0;
  claimDrags(part("flag-table"), ({ isSideways }) => isSideways);
  part("flag-table").addEventListener("touchstart", ({ touches }) => (startX = touches[0].clientX), { passive: true });
  part("flag-table").addEventListener("touchend", ({ changedTouches, touches }) => {
    const distance = startX - changedTouches[0].clientX;
    if (!touches.length && Math.abs(distance) > SWIPE_PIXELS) leaf(Math.sign(distance));
  });
}

part("flag-card").addEventListener("click", turn);
part("previous-flag").addEventListener("click", () => leaf(-1));
part("next-flag").addEventListener("click", () => leaf(1));
part("shuffle-flags").addEventListener("click", shuffle);
part("hear-name").addEventListener("click", sayName);
document.addEventListener("keydown", ({ key, altKey, metaKey }) => {
  if (key in ARROWS && !altKey && !metaKey) leaf(ARROWS[key]);
});
leafBySwiping();
watchVoices((canSpeak) => {
  part("hear-name").hidden = !canSpeak;
  part("no-voice").hidden = canSpeak;
});
draw("forwards");
