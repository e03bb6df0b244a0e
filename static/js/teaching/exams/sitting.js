/** A test on a pupil's device. It has all the questions, so it goes on with no network. */

import { element, icon, part } from "../../dom.js";
import { gettext, ngettext } from "../../i18n.js";
import { fetchMap } from "../../learning/map/files.js";
import { preload } from "../../quizzes/faces.js";
import { Stage } from "../../quizzes/stage.js";
import { Connection } from "../../web/live/connection.js";
import { Answers } from "./answers.js";

/** @typedef {import("../../quizzes/types.js").Answer} Answer */
/** @typedef {{is_open: boolean, has_result: boolean, seconds_left: number | null, answers: Record<string, {answer: Answer, at: number}>, now: number}} Frame */

const MOST_IN_A_BATCH = 10;
const SLOW_MS = 2500;
const TYPING_PAUSE_MS = 400;

/** @type {{id: number, question: import("../../quizzes/types.js").Question}[]} */
const questions = JSON.parse(part("questions").textContent ?? "");
const answers = new Answers(String(part("stage").dataset.pupil));
const stage = new Stage(part("stage"), give, { isChangeable: true });
/** @type {Frame} */
let frame = JSON.parse(part("first-frame").textContent ?? "");
/** The question in view. One past the last is the overview. */
let at = 0;
let endsAt = Infinity;
let isSending = false;
let isHandingIn = false;
let problem = "";
let typingPause = 0;

const connection = new Connection(String(part("stage").dataset.feed), (next) => hear(/** @type {Frame} */ (/** @type {unknown} */ (next))));
part("back").addEventListener("click", () => go(at - 1));
part("onward").addEventListener("click", () => go(at + 1));
part("to-overview").addEventListener("click", () => go(questions.length));
part("stage").addEventListener("submit", () => go(at + 1));
part("hand-in").addEventListener("click", () => {
  isHandingIn = true;
  draw();
  send();
});
setInterval(drawTime, 1000);
hear(frame);
if (questions.length) go([...questions.map(({ id }) => isAnswered(id)), false].indexOf(false));
for (const { question } of questions) {
  preload(question);
  if (question.scene) fetchMap(question.map_source).catch(() => null);
}
send();

/** @param {Frame} next */
function hear(next) {
  frame = next;
  answers.hear(frame);
  endsAt = Date.now() + 1000 * (frame.seconds_left ?? Infinity);
  // The page of a closed test has neither the questions nor the result.
  if (!answers.unsent.length && (frame.has_result || (frame.is_open && !questions.length))) location.reload();
  draw();
}

/** @param {number} id */
function isAnswered(id) {
  const answer = answers.of(id);
  return Array.isArray(answer) ? answer.every((each) => each !== null) : answer !== null;
}

/** @param {Answer} answer */
function give(answer) {
  const { id, question } = questions[at];
  answers.give(id, answer === "" ? null : answer, question.text_only);
  clearTimeout(typingPause);
  typingPause = setTimeout(send, question.form === "typed" ? TYPING_PAUSE_MS : 0);
  draw();
}

/** @param {number} wanted */
function go(wanted) {
  at = Math.max(0, Math.min(wanted, questions.length));
  const isOverview = at === questions.length;
  part("stage").hidden = part("steps").hidden = isOverview;
  part("overview").hidden = !isOverview;
  part("back").hidden = at === 0;
  draw();
  if (isOverview) return part("overview-title").focus();
  const { id, question } = questions[at];
  const answer = answers.of(id);
  // It may have been given in another form, before the support or "Text only" was changed.
  stage.ask(question, { answer: (typeof answer === "string") === ["typed", "map"].includes(question.form) ? answer : null });
}

async function send() {
  const sent = answers.unsent.slice(0, MOST_IN_A_BATCH);
  if (isSending || !(sent.length || isHandingIn)) return;
  isSending = true;
  const slow = setTimeout(() => say("wifi-off", gettext("Kept on this device until the network is back")), navigator.onLine ? SLOW_MS : 0);
  const reply = await connection.act(sent.length ? { do: "save", answers: sent } : { do: "hand_in" });
  clearTimeout(slow);
  isSending = false;
  // A login that has run out does not cost the answers: they are sent when the test is opened again.
  if (reply.code === "ended") return;
  problem = reply.ok ? "" : (reply.message ?? "");
  if (reply.code === "too_many" || reply.code === "unavailable") {
    say("triangle-alert", problem);
    return void setTimeout(send, SLOW_MS);
  }
  answers.settle(sent);
  if (!sent.length) isHandingIn = false;
  say(reply.ok ? "check" : "triangle-alert", problem || gettext("Saved"));
  draw();
  send();
}

/** @param {string} symbol @param {string} words */
function say(symbol, words) {
  if (part("saved").textContent !== words) part("saved").replaceChildren(icon(symbol), words);
}

function draw() {
  const isOver = !frame.is_open || isHandingIn;
  const isNews = isOver && part("over").hidden;
  [part("writing").hidden, part("over").hidden] = [isOver, !isOver];
  if (isNews) part("over-title").focus();
  const isWaiting = answers.unsent.length > 0 || isHandingIn;
  part("home").hidden = isWaiting;
  part("over-says").textContent = isWaiting
    ? gettext("Your last answers are on their way. Keep this page open.")
    : problem || gettext("Your answers are saved. You see how it went when your teacher is ready.");
  part("place").textContent = at < questions.length ? gettext("%(number)s of %(total)s", { number: at + 1, total: questions.length }) : gettext("All the questions");
  drawOverview();
  drawTime();
}

function drawOverview() {
  const left = questions.filter(({ id }) => !isAnswered(id)).length;
  part("overview-title").textContent = left ? ngettext("%(count)s question has no answer yet", "%(count)s questions have no answer yet", left) : gettext("You have answered them all");
  const state = String(questions.map(({ id }) => isAnswered(id)));
  if (part("numbers").dataset.state === state) return;
  part("numbers").dataset.state = state;
  part("numbers").replaceChildren(
    ...questions.map(({ id }, index) =>
      element(
        "button",
        { type: "button", class: isAnswered(id) ? "button secondary" : "button", onclick: () => go(index) },
        index + 1,
        !isAnswered(id) && element("span", { class: "visually-hidden" }, `: ${gettext("No answer")}`),
      ),
    ),
  );
}

/** In whole minutes, which hurry nobody. */
function drawTime() {
  const minutes = Math.max(0, Math.ceil((endsAt - Date.now()) / 60_000));
  part("time-left").hidden = minutes > 90;
  if (minutes <= 90) part("time-left").textContent = ngettext("%(count)s minute left", "%(count)s minutes left", minutes);
}
