/** <set-chooser>: shows only the sets of the chosen subject, and the parts of the chosen set. */

class SetChooser extends HTMLElement {
  connectedCallback() {
    this.addEventListener("change", () => this.#show());
    // Going back restores the ticks without a change event.
    addEventListener("pageshow", () => this.#show());
    this.#show();
  }

  /** @param {string} selector */
  #input(selector) {
    return /** @type {HTMLInputElement} */ (this.querySelector(selector));
  }

  #show() {
    const group = this.#input(`[name="${this.dataset.name}-group"]:checked`).value;
    const set = this.#input(`[data-group="${group}"] :checked`) ?? this.#input(`[data-group="${group}"] input`);
    set.checked = true;
    for (const row of this.querySelectorAll("div[data-group], div[data-set]")) {
      row.toggleAttribute("hidden", row.getAttribute("data-group") !== group && row.getAttribute("data-set") !== set.value);
    }
    // The form's own styles hide what these places cannot be asked.
    set.form?.setAttribute("data-facets", set.dataset.facets ?? "");
  }
}

customElements.define("set-chooser", SetChooser);
