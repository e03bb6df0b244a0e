/** Geogo's board as elements. Each button's `data-place` says what it is. */

import { element, icon } from "../../../dom.js";
import { gettext, ngettext } from "../../../i18n.js";
import { cardBack, cardFace } from "../cards.js";
import { fitCards } from "../fit.js";
import { partnersMark, seatPlate } from "../seats.js";
import { countBadge, otherStack, ownStack, signed } from "./stacks.js";

/**
 * @typedef {import("./types.js").Card} Card
 *
 * @typedef {object} Scene
 * @property {import("./types.js").Frame} frame
 * @property {import("./types.js").View} view
 * @property {(Card | null)[]} hand
 * @property {string[]} choices
 * @property {string | null} chosen The id of the lifted card.
 * @property {string | null} sent The id of a card whose move is on its way.
 * @property {string | null} hinted The place that a hint points at.
 */

/** @param {number} count */
export const cardCount = (count) => ngettext("%(count)s card", "%(count)s cards", count);

/**
 * @param {Scene} scene
 * @returns {HTMLElement[]}
 */
export function boardParts(scene) {
  const own = scene.frame.you === null ? [] : [hand(scene), stacks(scene)];
  return [...own, piles(scene), ...(own.length ? [ownRow(scene)] : []), others(scene), ...liftedAnswer(scene)];
}

/**
 * A lifted answer card is shown again over the other seats, at a size that can be read.
 * @param {Scene} scene
 */
function liftedAnswer({ view, chosen }) {
  const card = view.hand.find(({ id, kind }) => id === chosen && kind === "answer");
  return card ? [element("div", { class: "lifted-answer", "data-key": "lifted", "aria-hidden": "true" }, cardFace(card))] : [];
}

/** @param {HTMLElement} board */
export function fitBoard(board) {
  for (const box of /** @type {NodeListOf<HTMLElement>} */ (board.querySelectorAll(".fitted"))) {
    fitCards(box, box.childElementCount, Number(getComputedStyle(box).getPropertyValue("--shape")));
  }
}

/**
 * @param {Scene} scene
 * @param {string} place
 * @param {Record<string, any>} attributes
 * @param {...import("../../../dom.js").Child} children
 */
function button(scene, place, { kind, inviting = false, ...attributes }, ...children) {
  const mark = scene.hinted ? scene.hinted === place && "inviting hinted" : inviting && "inviting";
  const classes = mark ? `${kind} ${mark}` : kind;
  const identity = { type: "button", class: classes, "data-key": place, "data-place": place };
  return element("button", { ...identity, ...attributes }, ...children);
}

/**
 * @param {string} name
 * @param {string} label
 * @param {...any} children
 */
const area = (name, label, ...children) =>
  element("div", { class: name, role: "group", "aria-label": label, "data-key": name }, ...children);

/**
 * @param {Scene} scene
 * @param {string} choice
 */
const takesCard = (scene, choice) => scene.chosen !== null && scene.choices.includes(choice);

/** @param {Scene} scene */
function hand(scene) {
  /** @param {Card} card */
  const held = ({ id, ...face }) => {
    const state = { "aria-pressed": String(id === scene.chosen), "data-sent": id === scene.sent };
    const attributes = { kind: "place held", "data-unhurried": true, ...state };
    return button(scene, `card ${id}`, attributes, cardFace(face), partnersMark(scene.frame, String(id)));
  };
  const gap = () => element("span", { class: "slot", "data-place": "gap" });
  return area("hand fitted", gettext("Your hand"), scene.hand.map((card) => (card ? held(card) : gap())));
}

/** @param {Scene} scene */
function stacks(scene) {
  /** @type {(cards: Card[], number: number) => HTMLElement} */
  const stack = (cards, number) => {
    const names = { number: number + 1, cards: cards.map((card) => card.label).join(", ") };
    const label = gettext("Stack %(number)s, from the bottom: %(cards)s", names);
    const attributes = { kind: "place own-stack", inviting: takesCard(scene, "stack"), "aria-label": label };
    return button(scene, `stack ${number}`, attributes, ownStack(cards));
  };
  const slot = element("span", { class: "slot" }, icon("plus"), gettext("New stack"));
  return area(
    "own-stacks fitted",
    gettext("Your stacks"),
    scene.view.stacks.map(stack),
    ["lay", "draw"].includes(scene.view.phase) &&
      button(scene, "new", { kind: "place own-stack", inviting: takesCard(scene, "new") }, slot),
  );
}

/** @param {Scene} scene */
function piles(scene) {
  const { deck_count, discard_count, top_discard, reshuffled } = scene.view;
  const drawing = scene.choices.includes("draw");
  /** @type {(place: string, name: string, count: number, top: HTMLElement | null, inviting: boolean) => HTMLElement} */
  const pile = (place, name, count, top, inviting) =>
    button(
      scene,
      place,
      { kind: "place pile", inviting, "data-thick": count > 2 },
      element("span", { class: "pile-name" }, name),
      element("span", { class: "visually-hidden" }, `, ${cardCount(count)}, `),
      element("span", { class: "pile-top" }, top ?? element("span", { class: "slot" }), count > 0 && countBadge(count)),
    );
  const discard = top_discard && cardFace(top_discard);
  return area(
    "piles",
    gettext("The piles"),
    pile("deck", gettext("Draw pile"), deck_count, deck_count ? cardBack() : null, drawing),
    pile("discard", gettext("Discards"), discard_count, discard, drawing || takesCard(scene, "discard")),
    element("p", { class: "pile-note" }, reshuffled && deck_count > 0 && gettext("Last draw pile")),
  );
}

/** @param {Scene} scene */
function ownRow(scene) {
  /** @type {(place: string, symbol: string, label: string) => HTMLElement} */
  const shift = (place, symbol, label) => {
    const attributes = { kind: "button quiet", "aria-label": label, title: label, "data-unhurried": true };
    return button(scene, place, attributes, icon(symbol));
  };
  const sorting = scene.chosen !== null;
  return element(
    "div",
    { class: "own-row", "data-key": "own-row" },
    seatPlate(scene.frame, scene.frame.you),
    pointsKey(scene.view),
    element(
      "span",
      { class: "own-tools" },
      sorting && shift("left", "arrow-left", gettext("Move the card to the left")),
      sorting && shift("right", "arrow-right", gettext("Move the card to the right")),
      scene.choices.includes("pass") && button(scene, "pass", { kind: "button primary" }, gettext("Pass")),
    ),
  );
}

/** @param {import("./types.js").View} view */
function pointsKey({ points, doubles, mistakes_cost }) {
  /** @type {(what: string, worth: string, kind?: string) => HTMLElement} */
  const entry = (what, worth, kind) => element("li", { class: kind }, element("span", {}, what), " ", element("b", {}, worth));
  return element(
    "ul",
    { class: "points-key plain-list", "aria-label": gettext("Points for a stack") },
    points.map((worth, index) => entry(cardCount(index + 1), signed(worth))),
    doubles && entry(gettext("Answer card at the bottom"), "×2", "rule doubling"),
    mistakes_cost && entry(gettext("Wrong card"), signed(-1), "rule"),
  );
}

/** @param {number} count */
const stackCount = (count) => (count ? ngettext("%(count)s stack", "%(count)s stacks", count) : gettext("No stacks yet"));

/** @param {number} count */
function fanOfBacks(count) {
  const backs = Array.from({ length: count }, (_, index) => {
    const back = cardBack();
    back.style.setProperty("--from-middle", String(index - (count - 1) / 2));
    return back;
  });
  return element("span", { class: "other-hand", role: "img", "aria-label": cardCount(count) }, backs);
}

/** @param {Scene} scene */
function others(scene) {
  const { frame, view } = scene;
  /** @param {import("./types.js").Other} other */
  const distance = (other) => (other.seat - (frame.you ?? 0) + frame.seats.length) % frame.seats.length;
  /** @param {import("./types.js").Other} other */
  const panel = ({ seat, hand, tops, heights }) =>
    button(
      scene,
      `seat ${seat}`,
      { kind: "other", "data-unhurried": true, "aria-haspopup": "dialog" },
      element(
        "span",
        { class: "other-head" },
        seatPlate(frame, seat),
        fanOfBacks(hand),
      ),
      element("span", { class: tops.length ? "visually-hidden" : "no-stacks" }, stackCount(tops.length)),
      element(
        "span",
        { class: "other-stacks fitted", "aria-hidden": "true" },
        tops.map((top, number) => otherStack(top, heights[number])),
      ),
    );
  const clockwise = [...view.others].sort((one, other) => distance(one) - distance(other));
  const panels = area("others", gettext("The other players"), clockwise.map(panel));
  panels.dataset.count = String(clockwise.length);
  return panels;
}
