/** The result panel: first what went well, then the scores in playing order, so that nobody is last. */

import { element, icon, part } from "../../dom.js";
import { gettext, ngettext } from "../../i18n.js";
import { keepingNames } from "../../learning/names.js";
import { confetti, spokenLine } from "./bubbles.js";
import { faceOf, seatPlate } from "./seats.js";

/** @typedef {import("../../web/live/connection.js").Frame} Frame */

/** @param {number} count */
export const pointsText = (count) =>
  ngettext("%(points)s point", "%(points)s points", Math.abs(count), { points: String(count).replace("-", "−") });

/**
 * In a lesson, and to onlookers, a pupil who did not win has no score on anyone else's screen.
 * @param {Frame} frame
 * @param {number} seat
 */
export function showsScore(frame, seat) {
  const isPublic = frame.in_lesson || frame.you === null;
  return !isPublic || seat === frame.you || frame.result.winners.includes(seat) || frame.seats[seat].bot;
}

/**
 * @param {Frame} frame
 * @param {Node | null | undefined} details The game's own account of the score.
 */
export function fillResult(frame, details) {
  const { scores, winners, headline, praise, tip } = frame.result;
  const names = frame.seats.map((/** @type {{name: string}} */ seat) => seat.name);
  /** @type {(score: number, seat: number) => HTMLElement} */
  const line = (score, seat) =>
    element(
      "li",
      { "data-score": showsScore(frame, seat) && score, "data-winner": winners.includes(seat) },
      seatPlate(frame, seat),
      winners.includes(seat) && element("span", { class: "badge warning" }, icon("crown"), gettext("Winner")),
      element("strong", {}, showsScore(frame, seat) ? pointsText(score) : gettext("Well played!")),
    );
  part("result-scores").replaceChildren(
    element("span", { class: "result-medal" }, winners.includes(frame.you) ? [icon("trophy"), ...confetti()] : icon("sparkles")),
    element("h2", { id: "result-headline", tabindex: "-1", "aria-describedby": Boolean(praise) && "result-winner" }, keepingNames(praise || headline, names)),
    element("p", { id: "result-winner", class: "result-winner", hidden: !praise }, keepingNames(headline, names)),
    element("ul", { class: "result-list plain-list" }, scores.map(line)),
    partingLine(frame) ?? "",
    tip ? element("p", { id: "result-tip", class: "notice" }, element("b", {}, icon("lightbulb"), ` ${gettext("For next time:")} `), tip) : "",
  );
  part("result-details").replaceChildren(details ?? "");
  part("result-details").hidden = !details;
}

/**
 * An opponent from the ladder has the last word, but none for a tie.
 * @param {Frame} frame
 */
function partingLine({ seats, you, result }) {
  const seat = seats.findIndex((/** @type {{lines?: object}} */ each) => each.lines);
  if (seat < 0 || you === null || result.winners.length > 1) return null;
  const { name, lines } = seats[seat];
  return spokenLine(name, result.winners.includes(seat) ? lines.won : lines.beaten, faceOf(seats[seat]));
}

/** @param {boolean} shown False shows the table as it ended. */
export function showResult(shown) {
  part("result").hidden = !shown;
  part("board").hidden = part("show-result").hidden = shown;
}

export function connectResultButtons() {
  part("show-result").addEventListener("click", () => {
    showResult(true);
    part("result-headline").focus();
  });
  part("show-board").addEventListener("click", () => {
    showResult(false);
    part("show-result").focus();
  });
}
