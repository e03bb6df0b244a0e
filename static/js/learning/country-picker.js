/** Ticks whole sets, shows one map at a time, and says what is chosen. The map follows the checkboxes by itself. */

import { part } from "../dom.js";
import { gettext, ngettext } from "../i18n.js";
import { followPasting } from "./picker-pasting.js";
import { followSearch } from "./picker-search.js";

const MOST_NAMED = 20;
const alphabetical = new Intl.Collator(document.documentElement.lang).compare;

const picker = /** @type {HTMLElement} */ (document.querySelector("country-picker"));
const map = /** @type {HTMLElement} */ (picker.querySelector("world-map"));
const sets = /** @type {HTMLSelectElement} */ (part("ready-set"));
const subject = /** @type {HTMLSelectElement} */ (part("picker-subject"));
const summary = /** @type {HTMLElement} */ (picker.querySelector(".picked"));
const shelves = [.../** @type {NodeListOf<HTMLDetailsElement>} */ (picker.querySelectorAll("[data-collection]"))];
const scenes = JSON.parse(part("picker-maps").textContent ?? "");

/** @param {Element} within */
const boxesIn = (within) => [.../** @type {NodeListOf<HTMLInputElement>} */ (within.querySelectorAll("[type=checkbox]"))];
/** @param {HTMLInputElement} box */
const nameOf = (box) => box.parentElement?.textContent ?? "";
const boxes = boxesIn(picker);
const tellOfChange = () => picker.dispatchEvent(new Event("change", { bubbles: true }));
const showShelves = followSearch(shelves, () => subject.value);
let onMap = subject.value;

function showSubject() {
  showShelves();
  if (onMap === subject.value) return;
  onMap = subject.value;
  const own = shelves.filter(({ dataset }) => dataset.collection === onMap).flatMap(boxesIn);
  const names = Object.fromEntries(own.map((box) => [box.dataset.shape, nameOf(box)]));
  const codes = Object.fromEntries(own.map((box) => [box.dataset.shape, box.value]));
  map.dataset.scene = JSON.stringify({ ...scenes[onMap], names, codes });
}

/** Turns to the map that the place is on. @param {string | undefined} code */
function turnTo(code) {
  const shelf = boxes.find(({ value }) => value === code)?.closest("details");
  subject.value = shelf?.dataset.collection ?? subject.value;
  showSubject();
}

/** @param {string[]} codes */
function add(codes) {
  for (const box of boxes) box.checked ||= codes.includes(box.value);
  turnTo(codes[0]);
  tellOfChange();
}

function showChoice() {
  const ticked = boxes.filter((box) => box.checked);
  const count = ngettext("%(count)s place", "%(count)s places", ticked.length);
  if (!ticked.length) summary.textContent = gettext("No places are chosen yet.");
  else summary.textContent = ticked.length > MOST_NAMED ? count : `${count}: ${ticked.map(nameOf).sort(alphabetical).join(", ")}`;

  const codes = ticked.map((box) => box.value).sort().join();
  /** @param {string} value */
  const isChosen = (value) => value.split(",").sort().join() === codes;
  if (!isChosen(sets.value)) sets.value = [...sets.options].find(({ value }) => isChosen(value))?.value ?? "";

  for (const shelf of shelves) {
    const badge = /** @type {HTMLElement} */ (shelf.querySelector(".badge"));
    const inList = shelf.querySelectorAll(":checked").length;
    badge.textContent = String(inList);
    badge.hidden = !inList;
  }
}

sets.addEventListener("change", () => {
  if (!sets.value) return;
  const codes = sets.value.split(",");
  for (const box of boxes) box.checked = codes.includes(box.value);
  turnTo(codes[0]);
});
subject.addEventListener("change", showSubject);
for (const button of picker.querySelectorAll("[data-whole]")) {
  button.addEventListener("click", () => {
    const own = boxesIn(/** @type {Element} */ (button.parentElement));
    const wanted = own.some((box) => !box.checked);
    for (const box of own) box.checked = wanted;
    tellOfChange();
  });
}
picker.querySelector("[data-clear]")?.addEventListener("click", () => {
  for (const box of boxes) box.checked = false;
  tellOfChange();
});
picker.addEventListener("change", ({ target }) => {
  if (target instanceof HTMLInputElement && target.checked) turnTo(target.value);
  showChoice();
});
followPasting(picker.dataset.names ?? "", () => subject.value, add);
showSubject();
showChoice();
