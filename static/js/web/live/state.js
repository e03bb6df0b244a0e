/** Shows the worst state among the page's connections, in the header. */

import { element, icon } from "../../dom.js";
import { gettext } from "../../i18n.js";

/** @typedef {"live" | "polling" | "crowded" | "offline" | "ended"} State */

/** @type {State[]} */
const WORST_FIRST = ["ended", "offline", "crowded", "polling", "live"];
/** @type {Map<object, State>} */
const states = new Map();

/**
 * @param {object} connection
 * @param {State} state
 */
export function showState(connection, state) {
  states.set(connection, state);
  const worst = WORST_FIRST.find((candidate) => [...states.values()].includes(candidate)) ?? "live";
  const badge = document.getElementById("connection");
  if (!badge || badge.dataset.state === worst) return;
  // That a new page is connected is no news.
  badge.setAttribute("aria-live", !badge.dataset.state && worst === "live" ? "off" : "polite");
  badge.dataset.state = worst;
  const text = {
    live: gettext("Connected"),
    polling: gettext("Slow connection"),
    crowded: gettext("Many tabs are open. Close some."),
    offline: gettext("No connection. Trying again …"),
    ended: gettext("This is no longer open to you."),
  }[worst];
  badge.replaceChildren(icon(worst === "offline" || worst === "ended" ? "wifi-off" : "wifi"), element("span", {}, text));
  if (worst === "ended") badge.append(element("a", { href: "/" }, gettext("Go to the front page")));
}
