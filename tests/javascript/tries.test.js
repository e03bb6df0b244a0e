import assert from "node:assert/strict";
import { test } from "node:test";
import { standingAfter } from "../../static/js/quizzes/filling/tries.js";

const tapped = ["a", "b", "c"].map((key) => ({ form: "map", keys: [key] }));
const start = { version: 0, levels: [], misses: 0 };
const tries = (...pairs) => pairs.map(([place, answer], number) => ({ number, place, answer }));

test("a place is coloured by its tries, and shown after three or on request", () => {
  const given = tries([0, "x"], [0, "a"], [1, "x"], [1, "x"], [1, "x"], [2, null]);
  assert.deepEqual(standingAfter(tapped, start, given).levels, [3, 1, 1]);
});

test("what the server has judged, or another device has overtaken, is not sent again", () => {
  const standing = standingAfter(tapped, { version: 1, levels: [4], misses: 0 }, tries([0, "x"], [0, "a"]));
  assert.deepEqual([standing.levels, standing.unsent], [[4], []]);
});

test("a spelling that the page does not know waits for the server", () => {
  const typed = [{ form: "typed", spellings: ["Norge"] }];
  assert.deepEqual(standingAfter(typed, start, tries([0, " norge"])).levels, [4]);
  assert.equal(standingAfter(typed, start, tries([0, "Noreg"])).isWaiting, true);
});
