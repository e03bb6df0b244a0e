/** What the teacher's desk and the projector share: parts that the server draws, and buttons that act. */

import { announce, part, toast } from "../../dom.js";
import { Connection } from "../../web/live/connection.js";
import { patch } from "../../patch.js";
import { Countdown } from "./countdown.js";

/** @typedef {import("../../web/live/connection.js").Frame} Frame */

/** A button that has just changed its meaning must not take a click that was meant for the old one. */
const SETTLE_MS = 600;
/** The last answer can reveal a question just as the teacher reaches for “Show the answer”. */
const SURPRISE_MS = 1500;

export class Screen {
  #root = part("lesson");
  #countdown = new Countdown(part("clock"), () => this.#timeIsUp());
  /** @type {number | null} When the clock of those with extra time runs out. Only the desk is told. */
  #extraDeadline = null;
  #connection;
  #onFrame;
  #settling = 0;
  #hasPressed = false;

  /** @param {(frame: Frame) => void} onFrame Called once the parts are drawn. */
  constructor(onFrame) {
    this.#onFrame = onFrame;
    this.#connection = new Connection(String(this.#root.dataset.feed), (frame) => this.#show(frame));
    this.#root.addEventListener("click", ({ target, detail }) => {
      const button = /** @type {Element} */ (target).closest("[data-act]");
      const isSecondClick = detail > 1;
      if (button instanceof HTMLElement && !isSecondClick && !button.closest(".settling")) this.#press(button);
    });
  }

  /**
   * @param {Record<string, any>} action
   * @param {number} [step] The lesson's step when the teacher chose this.
   */
  async act(action, step = this.#connection.frame?.step) {
    const { ok, code, message } = await this.#connection.act({ ...action, step });
    if (!ok && code !== "stale" && message) toast(message);
    return ok;
  }

  /** @param {HTMLElement} button */
  async #press(button) {
    const [action, step] = [JSON.parse(String(button.dataset.act)), this.#connection.frame?.step];
    if (button.dataset.confirm && !(await confirmed(button))) return;
    this.#hasPressed = button.id === "next";
    this.act(action, step);
  }

  /** @param {Frame} frame */
  #show(frame) {
    if (frame.ended) return location.replace(String(this.#root.dataset.ending));
    const focused = document.activeElement;
    const isSurprise = this.#root.dataset.phase === "asking" && frame.phase === "revealed" && !this.#hasPressed;
    const [title, next] = [part("lesson-title").textContent, part("next")?.dataset.act];
    draw(part("lesson-bar"), frame.bar);
    draw(part("lesson-body"), frame.body);
    Object.assign(this.#root.dataset, { stage: frame.stage, phase: frame.phase, paused: frame.paused });
    this.#showWait(null);
    this.#extraDeadline = frame.extra_seconds_left === null ? null : Date.now() + 1000 * frame.extra_seconds_left;
    this.#countdown.show(frame.seconds_left, frame.seconds, frame.paused);
    this.#onFrame(frame);
    if (part("next")?.dataset.act !== next) this.#settle(isSurprise ? SURPRISE_MS : SETTLE_MS);
    if (part("lesson-title").textContent !== title) announce(String(part("lesson-title").textContent));
    if (focused instanceof HTMLElement && focused !== document.body) keepFocus(focused);
  }

  #timeIsUp() {
    const [deadline, frame] = [this.#extraDeadline, this.#connection.frame];
    this.#extraDeadline = null;
    this.#showWait(deadline ? "extra-time" : "collecting");
    if (deadline) this.#countdown.show((deadline - Date.now()) / 1000, frame?.seconds, frame?.paused);
  }

  /** @param {"collecting" | "extra-time" | null} id */
  #showWait(id) {
    for (const note of this.#root.querySelectorAll("#collecting, #extra-time")) note.toggleAttribute("hidden", note.id !== id);
  }

  /** @param {number} milliseconds */
  #settle(milliseconds) {
    this.#hasPressed = false;
    part("lesson-bar").classList.add("settling");
    clearTimeout(this.#settling);
    this.#settling = setTimeout(() => part("lesson-bar").classList.remove("settling"), milliseconds);
  }
}

/**
 * @param {HTMLElement} region
 * @param {string} html From the server's templates, which escape what people wrote.
 */
function draw(region, html) {
  const fresh = new DOMParser().parseFromString(html, "text/html");
  for (const { id } of region.querySelectorAll("details[open]")) fresh.getElementById(id)?.setAttribute("open", "");
  patch(region, ...fresh.body.childNodes);
}

/** @param {HTMLElement} focused What had the focus before the page changed. */
function keepFocus(focused) {
  const isShown = focused.getClientRects().length > 0;
  if (isShown && document.activeElement === focused) return;
  (isShown ? focused : (part("next") ?? part("lesson-title"))).focus({ preventScroll: true });
}

/**
 * @param {HTMLElement} button
 * @returns {Promise<boolean>}
 */
function confirmed(button) {
  const dialog = /** @type {HTMLDialogElement} */ (part("confirm"));
  part("confirm-question").textContent = String(button.dataset.confirm);
  part("confirm-yes").textContent = button.textContent;
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => resolve(dialog.returnValue === "yes"), { once: true });
  });
}
