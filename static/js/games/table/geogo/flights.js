/** Shows an event as a card in flight. It edits a scratch copy of the view, which the next frame replaces. */

import { gettext } from "../../../i18n.js";
import { playSound } from "../../../sound.js";
import { cheer } from "../bubbles.js";
import { cardBack, cardFace } from "../cards.js";

/**
 * @typedef {import("../table.js").GameEvent} GameEvent
 *
 * @typedef {object} Stage
 * @property {import("../table.js").Table} table
 * @property {import("./types.js").View} view
 * @property {(place: string, inside?: string) => DOMRect | null} where
 * @property {DOMRect | null} droppedAt Where the player's card is already shown.
 * @property {() => void} redraw
 */

const LOOK_MS = 250;

/**
 * @param {GameEvent} event
 * @param {Stage} stage
 */
export async function showEvent(event, stage) {
  const { view, table } = stage;
  if (event.kind === "saved" || event.kind === "discarded") await lay(event, stage);
  else if (event.kind === "drew") await draw(event, stage);
  else if (event.kind === "passed" && event.seat !== table.frame.you) {
    table.say(event.sentence);
    await table.wait(3 * LOOK_MS);
  } else if (event.kind === "reshuffled") {
    Object.assign(view, { top_discard: null, discard_count: 0 });
    stage.redraw();
    await table.fly(cardBack(), stage.where("discard", ".pile-top"), stage.where("deck", ".pile-top"));
    Object.assign(view, { deck_count: event.size, reshuffled: true });
  }
  stage.redraw();
}

/**
 * @param {GameEvent} event
 * @param {Stage} stage
 */
async function lay({ kind, seat, card, stack }, { view, table, where, redraw, droppedAt }) {
  const other = view.others.find((candidate) => candidate.seat === seat);
  const from = other ? where(`seat ${seat}`, ".other-hand") : (droppedAt ?? where(`card ${card.id}`));
  if (other) other.hand -= 1;
  else view.hand = view.hand.filter((held) => held.id !== card.id);
  if (kind === "saved" && other) other.tops[stack] ??= null;
  else if (kind === "saved") view.stacks[stack] ??= [];
  redraw();

  const destination = () => {
    if (kind === "discarded") return where("discard", ".pile-top");
    if (other) return where(`seat ${seat}`, `.other-stack:nth-child(${stack + 1})`);
    return where(`stack ${stack}`, ".fan > :is(.card, .slot):not(.edge)");
  };
  await table.fly(cardFace(card), from, destination());
  playSound("card");

  if (kind === "discarded") Object.assign(view, { top_discard: card, discard_count: view.discard_count + 1 });
  else if (!other) view.stacks[stack].push(card);
  else [other.tops[stack], other.heights[stack]] = [card, (other.heights[stack] ?? 0) + 1];
  redraw();
  // By its height alone, whatever is in it.
  const count = view.points.length;
  if (kind === "saved" && !other && view.stacks[stack].length === count) cheer("layers", gettext("A stack of %(count)s!", { count }));
  if (other) await table.wait(LOOK_MS);
}

/**
 * @param {GameEvent} event
 * @param {Stage} stage
 */
async function draw({ seat, card, source }, { view, table, where, redraw }) {
  const other = view.others.find((candidate) => candidate.seat === seat);
  if (source === "deck") view.deck_count -= 1;
  else Object.assign(view, { top_discard: null, discard_count: view.discard_count - 1 });
  redraw();
  playSound("draw");
  const to = other ? where(`seat ${seat}`, ".other-hand") : where("gap");
  await table.fly(card ? cardFace(card) : cardBack(), where(source, ".pile-top"), to);
  if (other) other.hand += 1;
  else view.hand.push(card);
}
