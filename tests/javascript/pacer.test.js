import "./page.js";
import assert from "node:assert/strict";
import { afterEach, beforeEach, mock, test } from "node:test";
import { Pacer } from "../../static/js/games/table/pacer.js";

const realTimeout = setTimeout;
const frame = (version, events = 1) => ({ version, events: Array(events).fill({}) });

/** A table whose animation of a frame takes 100 ms. What it shows goes into `shown`. */
function table() {
  const shown = [];
  const pacer = new Pacer(
    async ({ version, fault }) => {
      shown.push(`start ${version}`);
      if (fault) throw fault;
      await pacer.wait(100);
      shown.push(`end ${version}`);
    },
    ({ version }) => shown.push(`settle ${version}`),
  );
  return { pacer, shown };
}

async function pass(milliseconds) {
  mock.timers.tick(milliseconds);
  await new Promise((resolve) => realTimeout(resolve));
}

beforeEach(() => {
  mock.timers.enable();
  document.hidden = false;
  globalThis.reportError = mock.fn();
});
afterEach(() => mock.timers.reset());

test("frames that arrive together are played one after another", async () => {
  const { pacer, shown } = table();
  pacer.add(frame(1));
  pacer.add(frame(2));
  await pass(99);
  assert.deepEqual(shown, ["start 1"]);
  await pass(1);
  await pass(100);
  assert.deepEqual(shown, ["start 1", "end 1", "settle 1", "start 2", "end 2", "settle 2"]);
});

test("a backlog is played at double speed, and what is left of it at the usual", async () => {
  const { pacer, shown } = table();
  pacer.add(frame(1, 14));
  pacer.add(frame(2, 13));
  await pass(50);
  await pass(99);
  assert.deepEqual(shown, ["start 1", "end 1", "settle 1", "start 2"]);
});

test("a long backlog is skipped", async () => {
  const { pacer, shown } = table();
  pacer.add(frame(1, 20));
  pacer.add(frame(2, 19));
  assert.deepEqual(shown, ["start 1"]);
  pacer.add(frame(3, 1));
  await pass(1000);
  assert.deepEqual(shown, ["start 1", "settle 3"]);
});

test("an animation that was cut short neither ends nor disturbs the next", async () => {
  const { pacer, shown } = table();
  pacer.add(frame(1));
  pacer.add(frame(2));
  await pass(50);
  pacer.catchUp();
  pacer.add(frame(3));
  await pass(50);
  await pass(50);
  assert.deepEqual(shown, ["start 1", "settle 2", "start 3", "end 3", "settle 3"]);
  assert.equal(reportError.mock.callCount(), 0);
});

test("catching up with nothing left shows nothing", () => {
  const { pacer, shown } = table();
  pacer.catchUp();
  assert.deepEqual(shown, []);
});

test("a tab that is hidden shows each frame at once", async () => {
  const { pacer, shown } = table();
  pacer.add(frame(1));
  document.hidden = true;
  document.dispatchEvent(new Event("visibilitychange"));
  pacer.add(frame(2));
  await pass(1000);
  assert.deepEqual(shown, ["start 1", "settle 1", "settle 2"]);
});

test("a faulty animation is reported, and the game goes on", async () => {
  const { pacer, shown } = table();
  const fault = new TypeError("no such card");
  pacer.add({ ...frame(1), fault });
  pacer.add(frame(2));
  await pass(0);
  assert.deepEqual(shown, ["start 1", "settle 1", "start 2"]);
  assert.deepEqual(reportError.mock.calls[0].arguments, [fault]);
});
