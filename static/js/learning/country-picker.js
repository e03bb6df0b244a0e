/** Ticks a whole set at once, and says what is chosen. The map follows the checkboxes by itself. */

import { gettext, ngettext } from "../i18n.js";

const MOST_NAMED = 20;
const alphabetical = new Intl.Collator(document.documentElement.lang).compare;

const picker = /** @type {HTMLElement} */ (document.querySelector("country-picker"));
const sets = /** @type {HTMLSelectElement} */ (picker.querySelector("select"));
const summary = /** @type {HTMLElement} */ (picker.querySelector(".picked"));
const boxes = [...picker.querySelectorAll("input")];

/** @param {string[]} codes */
function tickOnly(codes) {
  for (const box of boxes) box.checked = codes.includes(box.value);
}

function showChoice() {
  const ticked = boxes.filter((box) => box.checked);
  const names = ticked.map((box) => box.parentElement?.textContent ?? "").sort(alphabetical).join(", ");
  const count = ngettext("%(count)s country", "%(count)s countries", ticked.length);
  if (!ticked.length) summary.textContent = gettext("No countries are chosen yet.");
  else summary.textContent = ticked.length > MOST_NAMED ? count : `${count}: ${names}`;

  const codes = ticked.map((box) => box.value).sort().join();
  /** @param {string} value */
  const isChosen = (value) => value.split(",").sort().join() === codes;
  if (!isChosen(sets.value)) sets.value = [...sets.options].find(({ value }) => isChosen(value))?.value ?? "";

  for (const list of picker.querySelectorAll("details")) {
    const badge = /** @type {HTMLElement} */ (list.querySelector(".badge"));
    const inList = list.querySelectorAll(":checked").length;
    badge.textContent = String(inList);
    badge.hidden = !inList;
  }
}

sets.addEventListener("change", () => sets.value && tickOnly(sets.value.split(",")));
picker.querySelector("[data-clear]")?.addEventListener("click", () => {
  tickOnly([]);
  picker.dispatchEvent(new Event("change", { bubbles: true }));
});
picker.addEventListener("change", showChoice);
showChoice();
