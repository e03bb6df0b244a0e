/** What is shown after an answer: how it went, the answer card, and the place on the map. */

import { element, icon } from "../dom.js";
import { gettext } from "../i18n.js";
import { keepingNames } from "../learning/names.js";
import { drawAnswerCard, drawMap, drawSketch } from "./faces.js";

/** @typedef {import("./types.js").Feedback} Feedback */

/**
 * @param {import("./types.js").Question} question
 * @param {Feedback} feedback
 * @param {{headline?: string, more?: import("../dom.js").Child[]}} extras
 * @returns {HTMLElement}
 */
export function drawFeedback(question, feedback, { headline = headlineFor(feedback), more = [] }) {
  const { correct, answer, results, explanation } = feedback;
  const isPlainMiss = answer !== null && !feedback.nearly && !results.some((result) => result.correct);
  const mood = correct ? "right" : isPlainMiss ? "wrong" : "shown";
  const names = results.flatMap(({ country, right, taken_for }) => [country, right.text, taken_for]);
  const verdict = element(
    "div",
    { class: "quiz-verdict", id: "quiz-verdict" },
    element("h2", {}, icon({ right: "circle-check", shown: "lightbulb", wrong: "circle-x" }[mood]), headline),
    !correct && results.length === 1 && results[0].card && element("p", { class: "quiz-right-answer" }, keepingNames(rightAnswerInWords(feedback), names)),
    feedback.key && element("p", { class: "quiz-right-answer" }, gettext("The answer is: %(answer)s", { answer: feedback.key.includes("\n") ? `\n${feedback.key}` : feedback.key })),
    explanation && element("p", {}, keepingNames(explanation, names)),
  );
  const showsMap = !["map", "pin"].includes(question.form) && !question.text_only;
  return element(
    "div",
    { class: `quiz-feedback panel ${mood}`, "data-correct": String(correct) },
    element("div", { class: "quiz-says" }, verdict, more),
    results[0].card && element("div", { class: "quiz-cards" }, results.map((result) => drawCard(result, results.length > 1))),
    showsMap && feedback.scene && drawMap(feedback, feedback.scene, false),
    feedback.sketch && drawSketch(feedback.sketch),
  );
}

/** @param {Feedback} feedback */
function headlineFor({ correct, answer, results, nearly }) {
  if (answer === null) return gettext("Now you know!");
  const right = results.filter((result) => result.correct).length;
  if (right && !correct) return gettext("%(right)s of %(total)s right", { right, total: results.length });
  if (nearly) return gettext("Nearly!");
  if (!correct) return gettext("Not quite");
  const cheers = [gettext("Right!"), gettext("Yes, that’s right!"), gettext("Exactly right!"), gettext("Right, well done!")];
  return cheers[Math.floor(Math.random() * cheers.length)];
}

/** @param {Feedback} feedback */
function rightAnswerInWords({ results: [{ right, country }] }) {
  if (!right.picture) return gettext("The answer is: %(answer)s", { answer: String(right.text ?? right.description) });
  if (right.facet === "flag") return gettext("Take a good look at the flag of %(country)s.", { country });
  return gettext("Take a good look at where %(country)s is.", { country });
}

/**
 * @param {Feedback["results"][number]} result
 * @param {boolean} isOneOfSeveral
 */
function drawCard({ card, correct, taken_for }, isOneOfSeveral) {
  const drawn = drawAnswerCard(card);
  if (!isOneOfSeveral) return drawn;
  const miss = taken_for ? gettext("Mixed up with %(country)s", { country: taken_for }) : "";
  const mark = correct ? gettext("Right!") : miss;
  return element("div", {}, drawn, mark && element("p", { class: correct ? "right" : "wrong" }, icon(correct ? "check" : "x"), keepingNames(mark, [taken_for])));
}
