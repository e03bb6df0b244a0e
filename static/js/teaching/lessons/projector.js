/** The view on the wall. A presenter's clicker, or the right arrow key, takes a quiz on. */

import { element, part } from "../../dom.js";
import { ngettext } from "../../i18n.js";
import { Stage } from "../../quizzes/stage.js";
import { connectSoundButton, playSound } from "../../sound.js";
import "./awake.js";
import { Screen } from "./screen.js";

const stage = new Stage(part("stage"));
let shownQuiz = "null";
let shownPhase = "";

new Screen(({ quiz, phase }) => {
  part("stage").hidden = !quiz;
  if (quiz && JSON.stringify(quiz) !== shownQuiz) showQuestion(quiz);
  if (shownPhase && phase !== shownPhase) playSound(phase === "over" ? "win" : phase === "revealed" ? "right" : "turn");
  [shownQuiz, shownPhase] = [JSON.stringify(quiz), phase];
});

connectSoundButton(part("sound"), true);
part("full-screen").hidden = !document.fullscreenEnabled;
part("full-screen").addEventListener("click", () => {
  if (document.fullscreenElement) document.exitFullscreen();
  else document.documentElement.requestFullscreen();
});
document.addEventListener("keydown", ({ key, repeat, target }) => {
  const isSteering = /** @type {Element} */ (target).closest("world-map, dialog");
  if (part("stage").hidden && shownPhase !== "ready" && part("lesson").dataset.stage !== "slides") return;
  if (!repeat && !isSteering && ["PageDown", "ArrowRight"].includes(key)) part("next")?.click();
});

/** @param {{question: any, feedback: any, headline: string, votes: number[]}} quiz */
function showQuestion({ question, feedback, headline, votes }) {
  stage.ask(question);
  // A stage that takes no answers hides the cards that are to be paired.
  for (const card of part("stage").querySelectorAll(".quiz-option")) card.removeAttribute("hidden");
  if (!feedback) return;
  stage.reveal(feedback, { headline });
  const total = Math.max(1, votes.reduce((sum, count) => sum + count, 0));
  votes.forEach((count, index) => {
    const option = /** @type {HTMLElement} */ (part("stage").querySelectorAll(".quiz-option")[index]);
    const label = ngettext("%(count)s answer", "%(count)s answers", count);
    option.style.setProperty("--share", `${(100 * count) / total}%`);
    option.append(element("span", { class: "votes", role: "img", "aria-label": label }, count));
  });
}
