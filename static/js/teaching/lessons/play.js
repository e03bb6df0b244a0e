/** A live quiz on a pupil's device. Each frame says all there is, so a reload loses nothing. */

import { announce, element, icon, part, toast } from "../../dom.js";
import { gettext } from "../../i18n.js";
import { Connection } from "../../web/live/connection.js";
import { Stage } from "../../quizzes/stage.js";
import { keepUnsent, recallUnsent } from "../../quizzes/unsent.js";
import { Countdown } from "./countdown.js";
import { interlude } from "./interlude.js";

/** @typedef {import("../../web/live/connection.js").Frame} Frame */

const stage = new Stage(part("stage"), (answer) => send({ do: "answer", number: shown.number, text_only: shown.textOnly, answer }));
const countdown = new Countdown(part("clock"), timeIsUp);
const connection = new Connection(String(part("stage").dataset.feed), show);
const shown = { number: -1, textOnly: false, feedback: "", interlude: "", wasRefusedByPause: false };
let isSending = false;

/** @param {Frame} frame */
function show(frame) {
  showScore(frame);
  part("stage").hidden = !frame.question;
  part("interlude").hidden = Boolean(frame.question);
  part("practise").hidden = frame.phase !== "over";
  if (frame.question) showQuestion(frame);
  else showInterlude(frame);
  countdown.show(frame.own ? null : frame.seconds_left, frame.seconds, frame.paused);
}

/** @param {Frame} frame */
function showQuestion({ number, question, own, feedback }) {
  const feedbackNow = JSON.stringify(feedback ?? null);
  const isAnother = number !== shown.number || question.text_only !== shown.textOnly;
  if (isAnother || (shown.feedback !== "null" && feedbackNow !== shown.feedback)) stage.ask(question);
  const isNews = isAnother || feedbackNow !== shown.feedback;
  Object.assign(shown, { number, textOnly: question.text_only, feedback: feedbackNow });
  part("stage").dataset.number = number;
  part("stage").toggleAttribute("data-answered", Boolean(own));
  const unsent = recallUnsent();
  if (feedback) {
    if (isNews) reveal(feedback, Boolean(own));
    note("");
  } else if (own) {
    stage.hold(own.answer);
    note(gettext("Your answer is in!"), "check");
  } else if (unsent && unsent.version === number) {
    stage.hold(unsent.action.text_only === question.text_only ? unsent.action.answer : null);
    if (!isSending) send(unsent.action);
  } else if (!isSending || isNews) {
    // The teacher may have given extra time after the clock ran out, or lifted a pause that refused an answer.
    if (part("stage").dataset.state === "held" || shown.wasRefusedByPause) stage.refuse("");
    shown.wasRefusedByPause = false;
    note("");
  }
}

/**
 * @param {any} feedback
 * @param {boolean} hasAnswered
 */
function reveal(feedback, hasAnswered) {
  stage.reveal(feedback, {
    headline: feedback.accepted ? gettext("Your teacher counts it as right!") : undefined,
    more: [
      feedback.points > 0 && pointsWon(feedback.points),
      !hasAnswered && element("p", { class: "muted small" }, gettext("You did not answer this one. It does not count as wrong.")),
    ],
  });
}

/** @param {number} points */
function pointsWon(points) {
  const words = gettext("%(points)s points", { points });
  announce(words);
  return element("p", { class: "points-won", role: "img", "aria-label": words }, `+${points}`);
}

/** @param {Record<string, any>} action */
async function send(action) {
  isSending = true;
  keepUnsent({ version: action.number, action });
  note(gettext("Sending …"), "hourglass");
  const { ok, code, message = "" } = await connection.act(action);
  isSending = false;
  if (recallUnsent()?.version === action.number) keepUnsent(null);
  if (ok || code === "ended") return;
  const isStillOpen = connection.frame?.phase === "asking" && shown.number === action.number;
  shown.wasRefusedByPause = code === "paused";
  if (isStillOpen) note("");
  if (isStillOpen && code !== "too_late") stage.refuse(message);
  else toast(message);
}

function timeIsUp() {
  if (part("stage").dataset.state !== "asking" || stage.handIn()) return;
  stage.hold(null);
  note(gettext("Time is up"), "timer");
}

/** @param {Frame} frame */
function showInterlude(frame) {
  const now = JSON.stringify([frame.phase, frame.score]);
  if (now === shown.interlude) return;
  shown.interlude = now;
  note("");
  part("interlude").replaceChildren(...interlude(frame.phase, frame.score));
  part("interlude").querySelector("h1")?.focus();
}

/** @param {Frame} frame */
function showScore({ question, number, total, score: { points, team, together } }) {
  part("live-number").textContent = question ? gettext("%(number)s of %(total)s", { number: number + 1, total }) : "";
  part("live-team").hidden = !question || !(team || together);
  if (team) part("live-team").replaceChildren(icon(team.icon), team.name);
  if (together) part("live-team").replaceChildren(icon("target"), gettext("Class: %(right)s of %(goal)s", together));
  part("live-score").hidden = !question;
  part("live-score").replaceChildren(icon("star"), gettext("%(points)s points", { points }));
}

/**
 * @param {string} words
 * @param {string} [iconName]
 */
function note(words, iconName) {
  if (part("live-note").textContent !== words) part("live-note").replaceChildren(...(iconName ? [icon(iconName), words] : []));
}
