/** What a pupil sees before the first question and after the last: first what went well, and no low places. */

import { element, icon } from "../../dom.js";
import { gettext, ngettext } from "../../i18n.js";

/**
 * @typedef {object} Score
 * @property {number} points
 * @property {number} right
 * @property {number | null} rank Only on the podium.
 * @property {{name: string, icon: string, points: number} | null} team
 * @property {{right: number, goal: number} | null} together
 */

/**
 * @param {"ready" | "over"} phase
 * @param {Score} score
 */
export function interlude(phase, score) {
  const [iconName, headline, ...lines] = phase === "ready" ? before(score) : after(score);
  return [
    element("span", { class: "medal" }, icon(iconName)),
    element("h1", { tabindex: -1 }, headline),
    ...lines.filter(Boolean).map((line) => element("p", { class: "lead" }, line)),
  ];
}

/** @param {Score} score */
function before({ team }) {
  const headline = team ? gettext("Your team is %(name)s", team) : gettext("You are ready!");
  return [team?.icon ?? "lightbulb", headline, gettext("The first question is coming soon.")];
}

/** @param {Score} score */
function after({ points, right, rank, team, together }) {
  const won = together ? together.right >= together.goal : rank !== null;
  const own = ngettext("You got %(count)s right!", "You got %(count)s right!", right);
  return [
    won ? "trophy" : "sparkles",
    right ? own : gettext("Thank you for playing!"),
    points ? gettext("%(points)s points", { points }) : "",
    team ? gettext("%(name)s got %(points)s points.", team) : "",
    rank ? gettext("That is number %(rank)s on the podium!", { rank }) : "",
    together ? gettext("The class got %(right)s right, and the goal was %(goal)s.", together) : "",
  ];
}
