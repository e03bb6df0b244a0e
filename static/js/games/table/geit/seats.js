/** What lies in front of each seat: its flocks, mountains and penalty cards. */

import { element, icon } from "../../../dom.js";
import { gettext, ngettext } from "../../../i18n.js";
import { pointsText, showsScore } from "../result.js";
import { seatPlate } from "../seats.js";
import { COLOURS, NAMES, goatCard, mountainTile } from "./cards.js";

/**
 * @typedef {import("../../../web/live/connection.js").Frame} Frame
 * @typedef {import("./cards.js").View} View
 */

const CARDS_DRAWN_PER_FLOCK = 7;

/** @param {number} count */
const goatsText = (count) => ngettext("%(count)s goat", "%(count)s goats", count);
/** @param {number} count */
const penaltiesText = (count) => ngettext("%(count)s penalty card", "%(count)s penalty cards", count);
/** @param {string} text */
const spoken = (text) => element("span", { class: "visually-hidden" }, text);

/**
 * @param {string} name
 * @param {string} symbol
 * @param {number} count
 * @param {string} label
 */
const tally = (name, symbol, count, label) =>
  element("span", { class: `tally ${name}`, role: "img", "aria-label": label, title: label }, icon(symbol), count);

/**
 * @param {Frame} frame
 * @param {View} view
 * @param {number} seat
 */
function heading(frame, view, seat) {
  const score = element("strong", { class: "goat-score" }, pointsText(view.seats[seat].score));
  return element("h2", { class: "herder-name" }, seatPlate(frame, seat), score);
}

/** @param {string} colour */
const emptyPen = (colour) => element("span", { class: "goat-card pen", "data-colour": colour });

/**
 * @param {Frame} frame
 * @param {View} view
 * @param {number} seat
 */
export function rivalPanel(frame, view, seat) {
  const { flocks, hand, mountains, penalties } = view.seats[seat];
  const flock = (/** @type {string} */ colour) => {
    const top = flocks[colour].at(-1);
    return element(
      "span",
      { class: "flock", "data-flock": colour },
      spoken(`${NAMES[colour].flock}: ${goatsText(flocks[colour].length)}.`),
      top ? goatCard(top) : emptyPen(colour),
      top && element("span", { class: "flock-size", "aria-hidden": "true" }, `×${flocks[colour].length}`),
    );
  };
  return element(
    "section",
    { class: "herder rival", "data-herder": seat, "data-key": seat },
    heading(frame, view, seat),
    element("div", { class: "flocks" }, COLOURS.map(flock)),
    element(
      "div",
      { class: "tallies" },
      tally("held", "hand", hand, ngettext("%(count)s card in hand", "%(count)s cards in hand", hand)),
      tally("won", "mountain", mountains.length, ngettext("%(count)s mountain", "%(count)s mountains", mountains.length)),
      tally("penalties", "circle-x", penalties, penaltiesText(penalties)),
    ),
  );
}

/**
 * @param {View} view
 * @param {string} colour
 * @param {number} size
 */
function outlook(view, colour, size) {
  const missing = view.goats_needed[colour] - size;
  if (Number.isNaN(missing)) return gettext("No mountains left");
  return missing > 0 ? gettext("%(count)s more for a mountain", { count: missing }) : gettext("Enough for a mountain!");
}

/**
 * @param {Frame} frame
 * @param {View} view
 * @param {Record<string, number>} atRisk By colour, the penalty cards that the picked goats would cost.
 */
export function ownPanel(frame, view, atRisk) {
  const { flocks, mountains, penalties } = view.seats[frame.you];
  const flock = (/** @type {string} */ colour) => {
    const cards = flocks[colour].slice(-CARDS_DRAWN_PER_FLOCK).map(goatCard);
    for (const covered of cards.slice(0, -1)) covered.setAttribute("aria-hidden", "true");
    return element(
      "div",
      { class: "flock", "data-flock": colour, "data-at-risk": colour in atRisk },
      spoken(`${NAMES[colour].flock}:`),
      element(
        "div",
        { class: "flock-pile" },
        cards.length ? cards : emptyPen(colour),
        colour in atRisk && element("span", { class: "flock-cost", "aria-hidden": "true" }, `−${atRisk[colour]}`),
      ),
      element("strong", {}, goatsText(flocks[colour].length)),
      element("small", {}, outlook(view, colour, flocks[colour].length)),
    );
  };
  return element(
    "section",
    { class: "herder own", "data-herder": frame.you, "data-key": "own" },
    heading(frame, view, frame.you),
    element("div", { class: "flocks" }, COLOURS.map(flock)),
    element(
      "div",
      { class: "tallies" },
      element("span", { class: "won" }, mountains.length ? mountains.map(mountainTile) : gettext("No mountains yet")),
      element("span", { class: "tally penalties" }, icon("circle-x"), penaltiesText(penalties)),
    ),
  );
}

/**
 * How each score came about.
 * @param {Frame} frame
 */
export function scoreSheet(frame) {
  /** @type {View} */
  const view = frame.view;
  const columns = [gettext("Player"), gettext("Mountains"), gettext("Penalty cards")];
  const rows = view.seats.map(({ mountains, penalties }, seat) =>
    element(
      "tr",
      {},
      element("th", { scope: "row", translate: "no" }, frame.seats[seat].name),
      element("td", {}, element("span", { class: "won" }, mountains.length ? mountains.map(mountainTile) : "0")),
      element("td", {}, penalties ? `−${penalties}` : "0"),
    ),
  );
  return element(
    "div",
    { class: "panel stack goat-sheet" },
    element("h3", {}, gettext("Add up the mountains, and take away the penalty cards")),
    element(
      "table",
      {},
      element("thead", {}, element("tr", {}, columns.map((name) => element("th", { scope: "col" }, name)))),
      element("tbody", {}, rows.filter((_, seat) => showsScore(frame, seat))),
    ),
  );
}
