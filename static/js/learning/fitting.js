/** Lets a form offer only what its places can be asked: rivers have no flags, and a county has a seat. */

const OPTIONAL_FACETS = ["capital", "flag"];

/**
 * @param {HTMLFormElement} form
 * @param {Record<string, string>} names What each facet that the places have is called.
 */
export function fitForm(form, names) {
  for (const facet of OPTIONAL_FACETS) {
    const name = names[facet];
    for (const choice of form.querySelectorAll(`[value="${facet}"]`)) {
      const shown = choice.closest("label") ?? choice;
      shown.toggleAttribute("hidden", !name);
      if (name && shown.lastChild) shown.lastChild.textContent = ` ${name}`;
      if (choice instanceof HTMLOptionElement) fitOption(choice, Boolean(name));
      else if (!name) leaveRadio(/** @type {HTMLInputElement} */ (choice));
    }
    for (const part of form.querySelectorAll(`[data-needs="${facet}"]`)) part.toggleAttribute("hidden", !name);
  }
}

/** Fits the form of each list of sets to the set that is chosen in it. */
export function followSets() {
  for (const form of document.forms) {
    const list = form.querySelector("option[data-facets]")?.closest("select");
    if (!list) continue;
    const fit = () => {
      const names = list.selectedOptions[0]?.dataset.facets;
      if (names) fitForm(form, JSON.parse(names));
    };
    list.addEventListener("change", fit);
    // Going back restores the choice without a change event.
    addEventListener("pageshow", fit);
    fit();
  }
}

/** Safari shows a hidden option. @param {HTMLOptionElement} option @param {boolean} fits */
function fitOption(option, fits) {
  option.disabled = !fits;
  if (!fits && option.selected) /** @type {HTMLSelectElement} */ (option.closest("select")).selectedIndex = 0;
}

/** @param {HTMLInputElement} input */
function leaveRadio(input) {
  const first = input.form?.querySelector(`[name="${input.name}"]`);
  if (input.type === "radio" && input.checked && first instanceof HTMLInputElement) first.checked = true;
}
