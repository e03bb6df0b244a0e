import "./page.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { Selection } from "../../static/js/games/table/geit/selection.js";

const VIEW = { hand: ["r2", "r2", "r4", "g1"], row: ["b1", "b3", "g5"] };
const PLAY = {
  verb: "play",
  zone: "hand",
  options: { r2: 0, "r2 r2": 1, r4: 0, "r2 r4": 1 },
  previews: [{ sentence: "One goat" }, { sentence: "Two goats" }],
};
const TAKE_TWO = { verb: "take", zone: "row", count: 2 };

function tapping(choices, ...keys) {
  const selection = new Selection(choices, VIEW);
  for (const key of keys) selection.toggle(key);
  return selection;
}

test("nothing can be confirmed before a card is picked", () => {
  assert.equal(tapping(PLAY).isComplete, false);
  assert.equal(tapping(TAKE_TWO).isComplete, false);
});

test("cards are sent in the order they lie, whichever was tapped first", () => {
  const selection = tapping(PLAY, "r4-0", "r2-1");
  assert.deepEqual(selection.cards, ["r2", "r4"]);
  assert.equal(selection.preview.sentence, "Two goats");
  assert.equal(selection.isComplete, true);
});

test("equal cards are picked and put back one by one", () => {
  assert.deepEqual(tapping(PLAY, "r2-0", "r2-1").cards, ["r2", "r2"]);
  const selection = tapping(PLAY, "r2-0", "r2-1", "r2-0");
  assert.deepEqual(selection.keys, ["r2-1"]);
  assert.equal(selection.preview.sentence, "One goat");
});

test("a card that does not go with the others takes over", () => {
  assert.deepEqual(tapping(PLAY, "r2-0", "r2-1", "r4-0").cards, ["r4"]);
});

test("where any two will do, one is too few and a third pushes out the oldest", () => {
  assert.equal(tapping(TAKE_TWO, "b3-0").isComplete, false);
  const selection = tapping(TAKE_TWO, "b3-0", "g5-0", "b1-0");
  assert.deepEqual(selection.cards, ["b1", "g5"]);
  assert.equal(selection.isComplete, true);
});

test("only what the server lists is offered, and only in its zone", () => {
  assert.equal(tapping(PLAY).offers("hand", "r2"), true);
  assert.equal(tapping(PLAY).offers("hand", "g1"), false);
  assert.equal(tapping(PLAY).offers("row", "r2"), false);
  assert.equal(tapping(TAKE_TWO).offers("row", "g5"), true);
});
