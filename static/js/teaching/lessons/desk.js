/** The teacher's lesson page. */

import { element, icon, part } from "../../dom.js";
import { patch } from "../../patch.js";
import { drawFace } from "../../quizzes/faces.js";
import "../choices.js";
import { Mover } from "./mover.js";
import { Screen } from "./screen.js";

let shownStep = -1;

const screen = new Screen((frame) => {
  part("choices").hidden = !frame.is_idle;
  showQuestion(frame.quiz);
  mover.redraw();
  if (shownStep >= 0 && frame.step !== shownStep) scrollTo(0, 0);
  shownStep = frame.step;
});
const mover = new Mover(part("lesson-body"), (pupil, place) => screen.act({ do: "move", pupil, place }));

part("choices").addEventListener("submit", (event) => {
  event.preventDefault();
  const form = /** @type {HTMLFormElement} */ (event.target);
  screen.act({ do: form.dataset.do, form: Object.fromEntries(new FormData(form)) });
});

/** @param {{question: import("../../quizzes/types.js").Question, feedback: any, headline?: string} | null} quiz */
function showQuestion(quiz) {
  part("desk-question").hidden = !quiz;
  if (!quiz) return;
  const { question, feedback, headline } = quiz;
  /** @type {string[]} */
  const answers = feedback?.results.map((/** @type {any} */ { right, country }) => right.text ?? country) ?? [];
  patch(
    part("desk-clue"),
    element("h3", {}, question.prompt),
    element("p", { class: "row" }, question.clues.map((face, index) => drawFace(face, index + 1))),
    feedback && element("p", { class: "notice success" }, icon("check"), " ", element("strong", {}, answers.join(", ")), ` · ${headline}`),
  );
}
