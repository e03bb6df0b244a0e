/** Ticks the places of a pasted list. Names that were not understood stay in the box, to be corrected. */

import { csrfToken, element, part } from "../dom.js";
import { gettext, ngettext } from "../i18n.js";

/**
 * @typedef {object} NameList As home/atlas/name_views.py answers.
 * @property {string[]} codes
 * @property {string[]} unknown
 * @property {{name: string, places: {code: string, label: string}[]}[]} doubtful
 * @property {string} [problem]
 */

/** @param {string} address @param {() => string} subject @param {(codes: string[]) => void} add */
export function followPasting(address, subject, add) {
  const list = /** @type {HTMLTextAreaElement} */ (part("picker-list"));
  const outcome = part("picker-outcome");

  /** @returns {Promise<NameList>} */
  async function read() {
    const body = new URLSearchParams({ names: list.value, collection: subject() });
    return (await fetch(address, { method: "POST", body, headers: { "X-CSRFToken": csrfToken() } })).json();
  }

  /** @param {NameList["doubtful"][0]} doubt */
  function question({ name, places }) {
    const choose = (/** @type {string} */ code) => {
      add([code]);
      asked.remove();
    };
    const buttons = places.map(({ code, label }) => element("button", { type: "button", class: "button", onclick: () => choose(code) }, label));
    const asked = element("div", { class: "stack tight" }, element("p", {}, gettext("Which “%(name)s” do you mean?", { name })), buttons);
    return asked;
  }

  part("picker-add").addEventListener("click", async () => {
    const found = await read().catch(() => null);
    if (!found || found.problem) {
      const problem = found?.problem ?? gettext("The list was not read. Check the network, and try again.");
      return outcome.replaceChildren(element("p", { class: "notice error" }, problem));
    }
    add(found.codes);
    list.value = found.unknown.join("\n");
    const unknown = gettext("We do not have these, so they are left in the box: %(names)s", { names: found.unknown.join(", ") });
    outcome.replaceChildren(
      element("p", {}, ngettext("%(count)s place is ticked.", "%(count)s places are ticked.", found.codes.length)),
      found.unknown.length ? element("p", { class: "notice warning" }, unknown) : "",
      ...found.doubtful.map(question),
    );
  });
}
