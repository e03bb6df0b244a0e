/** Helps the class list's preview: one source at a time, and a word when it changes or fails. */

import { announce, element, part } from "../dom.js";
import { gettext, ngettext } from "../i18n.js";

const names = /** @type {HTMLTextAreaElement} */ (part("names"));
const file = /** @type {HTMLInputElement} */ (part("file"));
const preview = part("preview");
const form = /** @type {HTMLFormElement} */ (part("class-list"));

form.append(element("input", { type: "hidden", name: "time_zone", value: Intl.DateTimeFormat().resolvedOptions().timeZone }));

/** @param {string} message */
function showProblem(message) {
  preview.replaceChildren(element("p", { class: "notice error" }, message));
  announce(message);
}

/** What is shown is about to be replaced, and must not be saved meanwhile. */
function holdSaving() {
  document.getElementById("save")?.setAttribute("disabled", "");
}

names.addEventListener("input", () => {
  file.value = "";
  holdSaving();
});

preview.addEventListener("change", (event) => {
  if (!(event.target instanceof HTMLInputElement) || event.target.type !== "checkbox") return;
  const count = preview.querySelectorAll("[name=leave_out]:not(:checked), [name=namesake]:checked").length;
  const heading = part("pupil-count");
  heading.textContent = heading.hasAttribute("data-is-adding")
    ? ngettext("%(count)s new pupil", "%(count)s new pupils", count)
    : ngettext("%(count)s pupil", "%(count)s pupils", count);
  part("save").classList.toggle("primary", count > 0 || preview.querySelector("[name=take_out]:checked") !== null);
});

form.addEventListener("htmx:confirm", (event) => {
  if ((file.files?.[0]?.size ?? 0) <= Number(file.dataset.maxBytes)) return;
  event.preventDefault();
  file.value = "";
  showProblem(/** @type {string} */ (file.dataset.tooLarge));
});

form.addEventListener("htmx:beforeRequest", holdSaving);
form.addEventListener("htmx:afterSettle", () => announce(preview.querySelector("[data-summary]")?.textContent ?? ""));

for (const failure of ["htmx:sendError", "htmx:responseError"]) {
  form.addEventListener(failure, () => showProblem(gettext("The list did not get through. Check the connection, and press “Show the list”.")));
}
