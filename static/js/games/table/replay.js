/** Stepping through a finished game. */

import { part, toast } from "../../dom.js";
import { gettext } from "../../i18n.js";
import { connectSoundButton } from "../../sound.js";
import { Table } from "./table.js";

export class Replay {
  #table;
  #stepUrl;
  #slider = /** @type {HTMLInputElement} */ (part("step"));
  #shownStep = -1;

  /**
   * @param {import("./table.js").RendererClass} Renderer
   * @param {string} stepUrl
   */
  constructor(Renderer, stepUrl) {
    this.#table = new Table(Renderer, null);
    this.#stepUrl = stepUrl;
    connectSoundButton(part("sound"), false);
    part("step-back").addEventListener("click", () => this.#stepBy(-1));
    part("step-on").addEventListener("click", () => this.#stepBy(1));
    this.#slider.addEventListener("input", () => this.#label());
    this.#slider.addEventListener("change", () => this.#load());
    this.#load();
  }

  /** @param {number} steps */
  #stepBy(steps) {
    this.#slider.valueAsNumber += steps;
    if (this.#slider.valueAsNumber !== this.#shownStep) this.#load();
  }

  #label() {
    const { value, max } = this.#slider;
    part("step-label").textContent = gettext("Move %(step)s of %(steps)s", { step: value, steps: max });
    part("step-back").setAttribute("aria-disabled", String(value === "0"));
    part("step-on").setAttribute("aria-disabled", String(value === max));
  }

  async #load() {
    const step = this.#slider.valueAsNumber;
    this.#label();
    const frame = await this.#fetch(step);
    if (!frame || step !== this.#slider.valueAsNumber) return;
    /** @type {import("./table.js").GameEvent[]} */
    const events = frame.events;
    this.#table.catchUp();
    this.#table.say(events[0]?.caption ?? events[0]?.sentence ?? gettext("The cards are dealt."));
    this.#table.show({ ...frame, events: step === this.#shownStep + 1 ? events : [] });
    this.#shownStep = step;
    part("table").dataset.step = String(step);
  }

  /** @param {number} step */
  async #fetch(step) {
    try {
      const response = await fetch(`${this.#stepUrl}?step=${step}`);
      if (response.ok) return await response.json();
    } catch {
      // Said below, as for any other failure.
    }
    toast(gettext("That move could not be fetched. Try again."));
    return null;
  }
}
