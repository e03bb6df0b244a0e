/** A live quiz on a pupil's device. Each frame says all there is, so a reload loses nothing. */

import { announce, element, icon, part, toast } from "../../dom.js";
import { gettext } from "../../i18n.js";
import { Connection } from "../../web/live/connection.js";
import { Stage } from "../../quizzes/stage.js";
import { keepUnsent, recallUnsent } from "../../quizzes/unsent.js";
import { Countdown } from "./countdown.js";
import { Draft } from "./draft.js";
import { interlude } from "./interlude.js";

/** @typedef {import("../../web/live/connection.js").Frame} Frame */

const stage = new Stage(part("stage"), (answer) => send({ do: "answer", number: shown.number, text_only: shown.textOnly, answer }));
const countdown = new Countdown(part("clock"), timeIsUp);
const connection = new Connection(String(part("stage").dataset.feed), show);
const shown = { number: -1, textOnly: false, feedback: "", interlude: "", wasRefusedByPause: false };
const pupil = String(part("stage").dataset.pupil);
const draft = new Draft(pupil, (typed) => connection.act({ do: "draft", ...typed }));
let isSending = false;
let fetchedMap = "";

part("stage").addEventListener("input", ({ target }) => {
  if (target instanceof HTMLInputElement) draft.keep({ number: shown.number, text_only: shown.textOnly, answer: target.value });
});

/** @param {Frame} frame */
function show(frame) {
  sendWhatWasLeft(frame);
  showScore(frame);
  part("stage").hidden = !frame.question;
  part("interlude").hidden = Boolean(frame.question);
  part("practise").hidden = frame.phase !== "over";
  if (frame.question) showQuestion(frame);
  else showInterlude(frame);
  countdown.show(frame.own ? null : frame.seconds_left, frame.seconds, frame.paused);
  fetchMapAhead(frame);
}

/** What was filled in or on its way when its question closed goes to the teacher. @param {Frame} frame */
function sendWhatWasLeft(frame) {
  const isOpen = (/** @type {number} */ number) => frame.phase === "asking" && frame.number === number;
  const unsent = ownUnsent();
  if (unsent && !isOpen(unsent.version) && !isSending) send(unsent.action);
  if (part("stage").dataset.state === "asking" && !isOpen(shown.number)) stage.handIn();
  const { typed } = draft;
  if (!typed || isOpen(typed.number)) return;
  draft.keep(null);
  if (typed.answer.trim()) send({ do: "answer", ...typed });
}

/** On a shared tablet, the tab may hold the last child's answer. */
function ownUnsent() {
  const unsent = recallUnsent();
  return unsent && (unsent.action.pupil ?? pupil) === pupil ? unsent : null;
}

/** Each map question has its own map, which is fetched while the wifi is idle. @param {Frame} frame */
function fetchMapAhead({ next_map, phase, own, question }) {
  if (!next_map || next_map === fetchedMap || question?.text_only || (phase === "asking" && !own)) return;
  fetchedMap = next_map;
  // If this fails, the map fetches it when it is shown.
  fetch(next_map).then((response) => response.blob()).catch(() => null);
}

/** @param {Frame} frame */
function showQuestion({ number, question, own, held, feedback }) {
  const feedbackNow = JSON.stringify(feedback ?? null);
  const isAnother = number !== shown.number || question.text_only !== shown.textOnly;
  if (isAnother || (shown.feedback !== "null" && feedbackNow !== shown.feedback)) stage.ask(question);
  const isNews = isAnother || feedbackNow !== shown.feedback;
  Object.assign(shown, { number, textOnly: question.text_only, feedback: feedbackNow });
  part("stage").dataset.number = number;
  part("stage").toggleAttribute("data-answered", Boolean(own));
  const unsent = ownUnsent();
  if (feedback) {
    if (isNews) reveal(feedback, Boolean(own), held ?? (unsent?.version === number ? unsent.action.answer : null));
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
    const box = part("stage").querySelector("input");
    if (box && !box.value) box.value = draft.typed?.answer ?? (isAnother ? (held ?? "") : "");
  }
}

/**
 * @param {any} feedback
 * @param {boolean} hasAnswered
 * @param {import("../../quizzes/types.js").Answer} held An answer that waits for the teacher.
 */
function reveal(feedback, hasAnswered, held) {
  stage.reveal(feedback, {
    headline: feedback.accepted ? gettext("Your teacher counts it as right!") : undefined,
    more: [
      feedback.points > 0 && pointsWon(feedback.points),
      !hasAnswered && element("p", { class: "muted small" }, uncounted(held)),
    ],
  });
}

/** @param {import("../../quizzes/types.js").Answer} held */
function uncounted(held) {
  if (held === null) return gettext("You did not answer this one. It does not count as wrong.");
  if (part("stage").dataset.form === "typed") return gettext("You had typed “%(text)s”. Your teacher can count it.", { text: String(held) });
  return gettext("Your answer came late, but it is kept. Your teacher can count it.");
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
  keepUnsent({ version: action.number, action: { ...action, pupil } });
  draft.keep(null);
  note(gettext("Sending …"), "hourglass");
  const { ok, code, message = "" } = await connection.act(action);
  isSending = false;
  if (recallUnsent()?.version === action.number) keepUnsent(null);
  if (ok || code === "ended") return;
  const isStillOpen = connection.frame?.phase === "asking" && shown.number === action.number;
  shown.wasRefusedByPause = code === "paused";
  if (isStillOpen) note("");
  const isInTheFeedback = connection.frame?.phase === "revealed" && shown.number === action.number;
  if (isStillOpen && code !== "too_late") stage.refuse(message);
  else if (!isInTheFeedback) toast(message);
}

function timeIsUp() {
  if (part("stage").dataset.state !== "asking" || stage.handIn()) return;
  stage.hold(null);
  note(gettext("Time is up. Collecting the answers …"), "hourglass");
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
