/** What choosing a country does, by the map's attributes. */

import { announce } from "../../dom.js";
import { gettext } from "../../i18n.js";

/** @typedef {import("./world-map.js").WorldMap} WorldMap */

/** @param {WorldMap} map @param {(key: string) => void} act */
const onPick = (map, act) => map.addEventListener("pick", (event) => act(/** @type {CustomEvent} */ (event).detail.key));

/** Opens the country's page. @param {WorldMap} map @param {string} atlas The atlas's address. */
export function linkTo(map, atlas) {
  onPick(map, (key) => location.assign(`${atlas}${map.scene.codes?.[key].toLowerCase()}/`));
}

/** Keeps the map in step with its form's list, or checkboxes, of that name. @param {WorldMap} map @param {string} name */
export function fillField(map, name) {
  const form = /** @type {HTMLFormElement} */ (map.closest("form"));
  const field = form.elements.namedItem(name);
  if (field instanceof HTMLSelectElement) chooseIn(field, map);
  else tickBoxes(map, form, name);
}

/** @param {HTMLSelectElement} list @param {WorldMap} map */
function chooseIn(list, map) {
  const showChosen = () => map.choose(Object.keys(map.scene.codes ?? {}).filter((key) => map.scene.codes?.[key] === list.value));
  onPick(map, (key) => {
    list.value = map.scene.codes?.[key] ?? "";
    showChosen();
  });
  list.addEventListener("change", showChosen);
}

/** @param {WorldMap} map @param {HTMLFormElement} form @param {string} name */
function tickBoxes(map, form, name) {
  const boxes = () => [...form.querySelectorAll("input")].filter((box) => box.name === name);
  const showTicked = () => {
    const ticked = boxes().filter((box) => box.checked).map((box) => box.value);
    map.choose(Object.keys(map.scene.codes ?? {}).filter((key) => ticked.includes(map.scene.codes?.[key] ?? "")));
  };
  onPick(map, (key) => {
    const box = boxes().find(({ value }) => value === map.scene.codes?.[key]);
    if (!box) return;
    box.click();
    const country = map.scene.names[key];
    announce(box.checked ? gettext("%(country)s is chosen", { country }) : gettext("%(country)s is taken out", { country }));
  });
  form.addEventListener("change", showTicked);
  showTicked();
}
