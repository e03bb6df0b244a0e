/** Stepping through a finished game. */

import { part, toast } from "../../dom.js";
import { gettext } from "../../i18n.js";
import { connectSoundButton } from "../../sound.js";
import { Table } from "./table.js";

/** Long enough to read the sentence. */
const BETWEEN_MOVES_MS = 1600;

export class Replay {
  #table;
  #stepUrl;
  #slider = /** @type {HTMLInputElement} */ (part("step"));
  #shownStep = -1;
  #isLoading = false;
  /** The timer that plays the moves by themselves, or 0. */
  #player = 0;

  /**
   * @param {import("./table.js").RendererClass} Renderer
   * @param {string} stepUrl
   */
  constructor(Renderer, stepUrl) {
    this.#table = new Table(Renderer, null);
    this.#stepUrl = stepUrl;
    connectSoundButton(part("sound"), false);
    part("play").addEventListener("click", () => (this.#player ? this.#pause() : this.#play()));
    for (const id of ["step-back", "step-on", "step"]) {
      part(id).addEventListener(id === "step" ? "input" : "click", () => this.#pause());
    }
    part("step-back").addEventListener("click", () => this.#stepBy(-1));
    part("step-on").addEventListener("click", () => this.#stepBy(1));
    this.#slider.addEventListener("input", () => this.#load());
    this.#load();
  }

  #play() {
    const { max, value } = this.#slider;
    part("play").setAttribute("aria-pressed", "true");
    this.#player = setInterval(() => this.#isLoading || this.#stepBy(1), BETWEEN_MOVES_MS);
    this.#stepBy(value === max ? -Number(max) : 1);
  }

  #pause() {
    clearInterval(this.#player);
    this.#player = 0;
    part("play").setAttribute("aria-pressed", "false");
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
    // One at a time, so that the board follows a dragged slider without flooding a slow line.
    if (this.#isLoading) return;
    this.#isLoading = true;
    const frame = await this.#fetch(step);
    this.#isLoading = false;
    if (!frame || String(step) === this.#slider.max) this.#pause();
    if (!frame) return;
    /** @type {import("./table.js").GameEvent[]} */
    const events = frame.events;
    this.#table.catchUp();
    this.#table.say(events[0]?.caption ?? events[0]?.sentence ?? gettext("The cards are dealt."));
    this.#table.show({ ...frame, events: step === this.#shownStep + 1 ? events : [] });
    this.#shownStep = step;
    part("table").dataset.step = String(step);
    if (step !== this.#slider.valueAsNumber) this.#load();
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
