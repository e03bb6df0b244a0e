/** A round's page. The feedback comes with the next question, so "Next" needs no network. */

import { announce, element, icon, part } from "../dom.js";
import { gettext } from "../i18n.js";
import { Connection } from "../web/live/connection.js";
import { connectSoundButton, playSound } from "../sound.js";
import { Clock } from "./clock.js";
import { preload } from "./faces.js";
import { showSummary } from "./finishing.js";
import { meet } from "./meeting.js";
import { Stage } from "./stage.js";
import { keepUnsent, recallUnsent } from "./unsent.js";

/**
 * @typedef {object} Frame
 * @property {number} version
 * @property {import("./types.js").Question | null} question Null when the round is over.
 * @property {(import("./types.js").Feedback & {form: string, timed_out: boolean, comes_back: boolean}) | null} feedback
 * @property {import("./meeting.js").NewPlace[]} meeting Shown before the question.
 * @property {boolean} is_repeat
 * @property {number | null} linger How many times the usual while a right answer stays. Null is until "Next".
 * @property {number} total
 * @property {number} left
 * @property {number} streak
 * @property {number | null} seconds
 */

const STREAK_WORTH_SHOWING = 3;
const SLOW_MS = 2500;
/** How long a right answer stays, and how much longer for each letter that explains it. */
const LINGER_MS = { least: 1300, letter: 60 };
/** It outlives the tab. A round's address is one person's, so nobody else on the device sends the answer. */
const SHELF = "localStorage";

/** @type {Frame} */
let latest = JSON.parse(part("first-frame").textContent ?? "");
let isSending = false;
let hasOfferedWords = false;
let goingOn = 0;

const stage = new Stage(part("stage"), (answer) => send({ do: "answer", answer }));
const clock = new Clock(part("round-clock"));
const connection = new Connection(String(part("stage").dataset.feed), (frame) => isSending || take(frame));

connectSoundButton(part("sound"), false);
const unsent = recallUnsent(SHELF);
if (unsent?.version === latest.version) {
  showProgress();
  askQuestion();
  sendForPupil(unsent.action);
} else {
  keepUnsent(null, SHELF);
  ask();
}
// Whoever touches the answer card or its map wants to look at it.
part("stage").addEventListener("pointerdown", (event) => /** @type {Element} */ (event.target).closest(".quiz-cards, world-map") && stay());

/** @param {Record<string, any>} action */
async function send(action) {
  clock.stop();
  isSending = true;
  const isStored = keepUnsent({ version: latest.version, action }, SHELF);
  const reassuring = setTimeout(() => sayItIsKept(isStored), navigator.onLine ? SLOW_MS : 0);
  const reply = await connection.act(action, latest.version);
  clearTimeout(reassuring);
  // A login that has run out does not cost the answer: it is sent when the round is opened again.
  if (reply.code !== "ended") keepUnsent(null, SHELF);
  isSending = false;
  // The reply's own frame has the feedback; the connection's may be newer still, from another device.
  const moved = [reply.frame, connection.frame].map(take).includes(true);
  if (moved || reply.code === "ended") return;
  stage.refuse(reply.message ?? "");
  startClock();
}

/** @param {boolean} isStored */
function sayItIsKept(isStored) {
  stage.say(
    isStored
      ? gettext("Your answer is kept. It is sent as soon as the network is back.")
      : gettext("Your answer is kept while this page is open. It is sent as soon as the network is back."),
  );
}

/** @param {Record<string, any>} action */
function sendForPupil(action) {
  stage.hold(action.answer ?? null);
  send(action);
}

/**
 * @param {any} frame
 * @returns {boolean} Whether the round moved on.
 */
function take(frame) {
  if (!frame || frame.version <= latest.version) return false;
  const { state, form } = part("stage").dataset;
  const isOnThisQuestion = frame.version === latest.version + 1 && state !== "revealed" && !part("stage").hidden;
  latest = frame;
  // Another device may have answered in words what is a map here.
  if (isOnThisQuestion && latest.feedback && latest.feedback.form === form) reveal(latest.feedback);
  else ask();
  return true;
}

function ask() {
  stay();
  if (!latest.question) return showSummary();
  showProgress();
  part("stage").hidden = true;
  meet(part("meeting"), latest.meeting, askQuestion);
}

function askQuestion() {
  if (!latest.question) return;
  part("stage").hidden = false;
  stage.ask(latest.question, { label: latest.is_repeat ? gettext("Try once more") : "" });
  if (latest.question.form === "map") offerWords();
  startClock();
}

/** Pointing on the map is the one thing that a screen reader cannot help with. */
function offerWords() {
  if (!hasOfferedWords) announce(gettext("If you cannot see the map, choose “Text only” at the top of the page."));
  hasOfferedWords = true;
}

/** @param {NonNullable<Frame["feedback"]>} feedback */
function reveal(feedback) {
  clock.stop();
  showProgress();
  if (latest.question) preload(latest.question);
  playSound(!latest.question ? "win" : feedback.correct ? "right" : "wrong");
  const onward = latest.question ? gettext("Next") : gettext("See how it went");
  stage.reveal(feedback, {
    headline: feedback.timed_out ? gettext("Time is up") : undefined,
    more: [
      feedback.comes_back && element("p", { class: "muted small" }, gettext("You get another try soon.")),
      element("button", { type: "button", id: "next", class: "button primary large", onclick: ask }, onward, icon("arrow-right")),
    ],
  });
  // A screen reader needs the pupil's own pace.
  if (feedback.correct && latest.linger && !part("stage").hasAttribute("data-text-only")) goOnSoon(feedback.explanation + (feedback.key ?? ""), latest.linger);
}

/** @param {string} explanation @param {number} linger */
function goOnSoon(explanation, linger) {
  const wait = (LINGER_MS.least + LINGER_MS.letter * explanation.length) * linger;
  goingOn = setTimeout(ask, wait);
  part("next").classList.add("going-on");
  part("next").style.setProperty("--wait", `${wait}ms`);
}

function stay() {
  clearTimeout(goingOn);
  document.getElementById("next")?.classList.remove("going-on");
}

function startClock() {
  if (!latest.seconds) return;
  // Each pair is a question's worth of work.
  clock.start(latest.seconds * (latest.question?.clues.length || 1), () => sendForPupil({ do: "time_out" }));
}

function showProgress() {
  const { version, total, left, streak } = latest;
  part("stage").dataset.version = String(version);
  // A miss comes back, but the bar moves on all the same.
  part("round-progress").setAttribute("value", String(Math.max(1 - left / total, version / (version + left))));
  part("round-left").textContent = left ? gettext("%(count)s to go", { count: left }) : gettext("Finished!");
  part("round-streak").hidden = streak < STREAK_WORTH_SHOWING;
  part("round-streak").replaceChildren(icon("flame"), gettext("%(count)s in a row", { count: streak }));
}
