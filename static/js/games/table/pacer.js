/** Shows frames one after another, slowly enough to follow: bots' moves all arrive at once. */

import { wantsLessMotion } from "../../dom.js";

/** @typedef {import("../../web/live/connection.js").Frame} Frame */

const FLIGHT_MS = 420;
const HURRY_FROM_EVENTS = 14;
const SKIP_FROM_EVENTS = 40;

export class Pacer {
  /** @type {Frame[]} The first is being played. */
  #queue = [];
  #running = new AbortController();
  #play;
  #settle;

  /**
   * @param {(frame: Frame) => Promise<void>} play Animates what led to a frame.
   * @param {(frame: Frame) => void} settle Shows a frame as it is.
   */
  constructor(play, settle) {
    this.#play = play;
    this.#settle = settle;
    document.addEventListener("visibilitychange", () => document.hidden && this.catchUp());
  }

  /** @param {Frame} frame */
  add(frame) {
    this.#queue.push(frame);
    if (document.hidden || this.#backlog() >= SKIP_FROM_EVENTS) this.catchUp();
    else if (this.#queue.length === 1) this.#run(this.#running.signal);
  }

  /** Drop the animations that are left, and show the latest frame now. */
  catchUp() {
    const latest = this.#queue.at(-1);
    if (!latest) return;
    this.#running.abort();
    this.#running = new AbortController();
    this.#queue = [];
    this.#settle(latest);
  }

  /**
   * A pause in an animation. On catching up it rejects, so that the rest of the animation never runs.
   * @param {number} milliseconds
   * @returns {Promise<void>}
   */
  wait(milliseconds) {
    const { signal } = this.#running;
    return new Promise((resolve, reject) => {
      setTimeout(() => (signal.aborted ? reject(signal.reason) : resolve()), milliseconds * this.#tempo());
    });
  }

  /**
   * Fly a card between two places. It rejects as `wait` does.
   * @param {HTMLElement} card A new element, which is removed on landing.
   * @param {Element | DOMRect | null} from
   * @param {Element | DOMRect | null} to
   */
  async fly(card, from, to) {
    if (!from || !to || wantsLessMotion()) return;
    const [start, end] = [from, to].map((place) => (place instanceof Element ? place.getBoundingClientRect() : place));
    const width = Math.max(cardWidthIn(start), cardWidthIn(end));
    /** @param {DOMRect} box */
    const at = (box) => ({
      translate: `calc(${box.x + box.width / 2}px - 50%) calc(${box.y + box.height / 2}px - 50%)`,
      scale: cardWidthIn(box) / width || 1,
    });
    card.classList.add("flying");
    card.setAttribute("aria-hidden", "true");
    card.style.setProperty("--card-width", `${width}px`);
    document.body.append(card);
    card.animate([at(start), at(end)], { duration: FLIGHT_MS * this.#tempo(), easing: "ease-in-out", fill: "both" });
    try {
      await this.wait(FLIGHT_MS);
    } finally {
      card.remove();
    }
  }

  /** @param {AbortSignal} signal */
  async #run(signal) {
    while (this.#queue.length) {
      try {
        await this.#play(this.#queue[0]);
      } catch (error) {
        // A faulty animation must not stop the game.
        if (!signal.aborted) reportError(error);
      }
      if (signal.aborted) return;
      this.#settle(/** @type {Frame} */ (this.#queue.shift()));
    }
  }

  #backlog() {
    return this.#queue.reduce((count, frame) => count + (frame.events?.length ?? 0), 0);
  }

  #tempo() {
    return this.#backlog() >= HURRY_FROM_EVENTS ? 0.5 : 1;
  }
}

/** @param {DOMRect} box */
const cardWidthIn = (box) => Math.min(box.width, (box.height * 5) / 7);
