/** Lays out the whole table. */

import { element, icon } from "../../../dom.js";
import { gettext, ngettext } from "../../../i18n.js";
import { partnersMark } from "../seats.js";
import { COLOURS, cardOf, colourOf, goatBack, goatCard, keysOf, mountainTile } from "./cards.js";
import { ownPanel, rivalPanel } from "./seats.js";

/**
 * @typedef {import("./cards.js").View} View
 * @typedef {import("./selection.js").Selection} Selection
 * @typedef {object} Scene
 * @property {import("../../../web/live/connection.js").Frame} frame
 * @property {View} view The frame's own, or one on the way to the next frame.
 * @property {Selection | null} selection Null unless the viewer can move.
 * @property {boolean} isLive False in a replay.
 * @property {string[]} hinted Keys of cards, or "pass".
 */

const CONFIRMATIONS = {
  play: gettext("Play the goats"),
  take: gettext("Take the goats"),
  drop: gettext("Drop the cards"),
  claim: gettext("Claim the mountain"),
};

/** @param {Scene} scene */
export function boardParts(scene) {
  const { frame, view, selection } = scene;
  const seated = frame.you !== null;
  // Clockwise from the viewer, so that the turn moves from left to right.
  const seats = view.seats.map((_, place) => (place + (frame.you ?? 0)) % view.seats.length);
  const rivals = seats.filter((seat) => seat !== frame.you).map((seat) => rivalPanel(frame, view, seat));
  return [
    element("div", { class: "rivals", "data-key": "rivals" }, rivals),
    rowArea(scene),
    mountainArea(scene),
    seated && ownPanel(frame, view, selection?.preview?.lost ?? {}),
    seated && handArea(scene),
    seated && scene.isLive && !frame.result && actionBar(scene),
  ];
}

/**
 * What the picked cards would lead to, or how far the picking has come.
 * @param {Selection} selection
 */
export function selectionSentence({ choices, keys, preview }) {
  if (preview) return preview.sentence;
  if (choices.count) return gettext("%(chosen)s of %(count)s chosen", { chosen: keys.length, count: choices.count });
  return choices.verb === "play"
    ? gettext("Choose goats from your hand, and see here what happens.")
    : gettext("Choose a mountain, or wait for a higher one.");
}

/**
 * @param {Scene} scene
 * @param {string} zone
 * @param {string} key
 * @param {HTMLElement} face
 */
function pickable({ selection, hinted, frame }, zone, key, face) {
  const offered = Boolean(selection?.offers(zone, cardOf(key)));
  const attributes = {
    type: "button",
    class: offered && hinted.includes(key) ? "pick hinted" : "pick",
    "data-key": key,
    "aria-pressed": offered && String(selection?.keys.includes(key)),
    "aria-disabled": !offered && "true",
    tabindex: !offered && "-1",
  };
  return element("button", attributes, face, offered && partnersMark(frame, key));
}

/**
 * @param {Scene} scene
 * @param {string} zone
 * @param {string} title
 * @param {import("../../../dom.js").Child} aside
 * @param {...HTMLElement} content
 */
function area({ selection }, zone, title, aside, ...content) {
  return element(
    "section",
    { class: "zone", "data-zone": zone, "data-key": zone, "data-active": selection?.choices.zone === zone, "aria-label": title },
    element("div", { class: "zone-title" }, element("h2", {}, title), element("span", {}, aside)),
    content,
  );
}

/**
 * @param {Scene} scene
 * @param {"hand" | "row"} zone
 */
const goats = (scene, zone) =>
  keysOf(scene.view[zone]).map((key) => pickable(scene, zone, key, goatCard(cardOf(key))));

/** @param {Scene} scene */
function rowArea(scene) {
  const { deck_count, discard_count, pass_number, passes } = scene.view;
  const left = ngettext("%(count)s card in the draw pile", "%(count)s cards in the draw pile", deck_count);
  const deck = element(
    "span",
    { class: "goat-deck", role: "img", "aria-label": left },
    deck_count ? goatBack() : element("span", { class: "goat-card pen" }),
    element("span", { class: "flock-size" }, deck_count),
  );
  const aside =
    pass_number < passes
      ? gettext("Discards to shuffle in: %(count)s", { count: discard_count })
      : passes > 1
        ? gettext("Last draw pile")
        : gettext("We play until the pile is empty");
  return area(scene, "row", gettext("The row"), aside, element("div", { class: "goats" }, deck, goats(scene, "row")));
}

/** @param {Scene} scene */
function mountainArea(scene) {
  const { mountains, equal_is_enough } = scene.view;
  const peak = (/** @type {string} */ key) => {
    const tile = mountainTile(cardOf(key));
    return scene.selection?.offers("mountains", cardOf(key))
      ? pickable(scene, "mountains", key, tile)
      : element("span", { "data-key": key }, tile);
  };
  const ranges = COLOURS.map((colour) =>
    element("div", { class: "range" }, keysOf(mountains).filter((key) => colourOf(key) === colour).map(peak)),
  );
  const aside = equal_is_enough ? gettext("Need as many goats as the number") : gettext("Need more goats than the number");
  return area(scene, "mountains", gettext("Mountains"), aside, element("div", { class: "ranges" }, ranges));
}

/** @param {Scene} scene */
function handArea(scene) {
  const { hand } = scene.view;
  const cards = element("div", { class: "goats" }, goats(scene, "hand"));
  cards.style.setProperty("--count", String(hand.length));
  return area(scene, "hand", gettext("Your hand"), gettext("Cards: %(count)s (at most 8)", { count: hand.length }), cards);
}

/** @param {Scene} scene */
function actionBar({ selection, hinted }) {
  const verb = selection?.choices.verb ?? "play";
  const costly = verb === "drop" || Boolean(selection?.preview?.penalties);
  const symbol = costly ? "triangle-alert" : selection?.isComplete ? "circle-check" : selection ? "hand" : "hourglass";
  const confirm = { id: "confirm", "data-key": "confirm", "aria-describedby": "preview" };
  const pass = { id: "pass", "data-key": "pass", class: hinted.includes("pass") ? "button hinted" : "button" };
  return element(
    "div",
    { class: "goat-action", "data-key": "action", "data-verb": selection && verb, "data-costly": costly },
    element("p", { id: "preview" }, icon(symbol), selection ? selectionSentence(selection) : gettext("Wait for your turn.")),
    // Never in the confirm button's place, where a double tap would give the mountain up.
    verb === "claim" && element("button", { ...pass, type: "button" }, gettext("Not now")),
    element(
      "button",
      { ...confirm, type: "button", class: "button primary", "aria-disabled": !selection?.isComplete && "true" },
      CONFIRMATIONS[verb],
    ),
  );
}
