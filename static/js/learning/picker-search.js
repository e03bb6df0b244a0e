/** Narrows the picker's lists to the places whose names hold what is typed, whatever their map. */

import { part } from "../dom.js";
import { gettext } from "../i18n.js";

const FEWEST_LETTERS = 2;

/** @param {string} text */
const folded = (text) => text.toLowerCase().normalize("NFD").replaceAll("ø", "o").replaceAll("æ", "ae").replace(/[^\p{L}\d]/gu, "");

/**
 * @param {HTMLDetailsElement[]} shelves
 * @param {() => string} subject The collection whose lists show while nothing is typed.
 * @returns {() => void} Shows the lists anew.
 */
export function followSearch(shelves, subject) {
  const box = /** @type {HTMLInputElement} */ (part("picker-search"));
  const help = part("picker-help");
  const usualHelp = help.textContent;
  let wasSearching = false;

  function show() {
    const typed = folded(box.value);
    const isSearching = typed.length >= FEWEST_LETTERS;
    const own = shelves.filter(({ dataset }) => dataset.collection === subject());
    for (const shelf of shelves) {
      const labels = [...shelf.querySelectorAll("label")];
      for (const label of labels) label.hidden = isSearching && !folded(label.textContent ?? "").includes(typed);
      shelf.hidden = isSearching ? labels.every((label) => label.hidden) : !own.includes(shelf);
      shelf.classList.toggle("searched", isSearching);
      if (isSearching || wasSearching) shelf.open = isSearching;
    }
    if (own.length === 1) own[0].open = true;
    wasSearching = isSearching;
    help.textContent = shelves.every((shelf) => shelf.hidden) ? gettext("No place has that in its name.") : usualHelp;
  }

  box.addEventListener("input", show);
  // Enter would hand in the whole form. It ticks the match instead, if there is only one.
  box.addEventListener("keydown", (event) => {
    if (event.key !== "Enter") return;
    event.preventDefault();
    const found = shelves.flatMap((shelf) => (shelf.hidden ? [] : [...shelf.querySelectorAll("label:not([hidden]) input")]));
    if (found.length !== 1 || !(found[0] instanceof HTMLInputElement)) return;
    if (!found[0].checked) found[0].click();
    box.value = "";
    show();
  });
  return show;
}
