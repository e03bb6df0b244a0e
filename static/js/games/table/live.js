/** A table in play: its connection, and the buttons and notices around the board. */

import { part, toast } from "../../dom.js";
import { gettext } from "../../i18n.js";
import { Connection } from "../../web/live/connection.js";
import { connectSoundButton } from "../../sound.js";
import { connectReactions, showSignals } from "./company.js";
import { keepingFocus } from "./focus.js";
import { HandOver } from "./hand-over.js";
import { SecondThoughts } from "./second-thoughts.js";
import { Table, waitsForViewer } from "./table.js";
import { Waiting } from "./waiting.js";
import { showWhatNext } from "./what-next.js";

/** @typedef {import("../../web/live/connection.js").Frame} Frame */

export class LiveTable {
  #table;
  #connection;
  #title = document.title;
  #isFirstFrame = true;
  #sending = false;
  #isOver = false;
  #eventsSeen = 0;
  #secondThoughts = new SecondThoughts();
  #waiting = new Waiting((action) => this.#act(action));
  #handOver = "passedRound" in part("table").dataset ? new HandOver() : null;
  /** @type {boolean[]} */
  #covered = [];
  /** @type {HTMLElement | null} */
  #lastTap = null;
  /** @type {HTMLElement | null} A tap made while a move was on its way. */
  #heldTap = null;

  /**
   * @param {import("./table.js").RendererClass} Renderer
   * @param {string} feed
   */
  constructor(Renderer, feed) {
    part("table").addEventListener("click", (event) => this.#beforeTap(event), { capture: true });
    // The focus moves on after each step, so a key held down would play one move after another.
    part("table").addEventListener("keydown", (event) => event.repeat && event.key === "Enter" && event.preventDefault());
    this.#table = new Table(
      Renderer,
      (move, canBeTakenBack) => this.#move(move, canBeTakenBack),
      (cards) => this.#connection.act({ do: "lift", cards }),
    );
    connectReactions((action) => this.#act(action));
    this.#connection = new Connection(feed, (frame) => this.#receive(frame));
    part("hint").addEventListener("click", () => this.#askForHint());
    part("leave").addEventListener("click", (event) => this.#leave(event));
    part("take-back").addEventListener("click", () => this.#act({ do: "take_back" }));
    for (const id of ["rematch", "join-rematch"]) part(id).addEventListener("click", () => this.#askForRematch());
    for (const id of ["paused", "closed"]) {
      part(id).addEventListener("cancel", (event) => event.preventDefault());
      // A second Escape closes a dialog whatever we say.
      part(id).addEventListener("close", () => this.#showNotices(this.#latest));
    }
  }

  get #latest() {
    return /** @type {Frame} */ (this.#connection.frame);
  }

  /** @param {Frame} frame */
  #receive(frame) {
    if (this.#isFirstFrame) connectSoundButton(part("sound"), frame.in_lesson);
    this.#show({ ...frame, events: this.#unseenEvents(frame) });
    showSignals(/** @type {import("./company.js").Signals} */ (frame));
    this.#waiting.follow(frame.wait);
    if (frame.status === "over" && frame.you !== null && !this.#isOver) showWhatNext();
    this.#isOver = frame.status === "over";
    if (this.#isFirstFrame && document.activeElement === document.body) part("prompt").focus({ preventScroll: true });
    this.#isFirstFrame = false;
    this.#tellOfCover(frame);
    document.title = waitsForViewer(frame) ? `● ${gettext("Your turn!")} · ${this.#title}` : this.#title;
    part("table").dataset.version = String(frame.version);
    part("table").toggleAttribute("data-my-turn", waitsForViewer(frame));
    keepingFocus(() => this.#showButtons(frame));
    this.#showNotices(frame);
  }

  /**
   * A slow reply tells of all since it was asked for, and another frame may have brought some of that.
   * @param {Frame} frame
   */
  #unseenEvents({ events = [], event_count: count = 0 }) {
    const repeated = this.#eventsSeen - (count - events.length);
    this.#eventsSeen = count;
    return events.slice(Math.max(0, repeated));
  }

  /** @param {Frame} frame */
  #show(frame) {
    if (!this.#handOver?.follow(/** @type {Frame & import("./hand-over.js").Turn} */ (frame))) return this.#table.show(frame);
    // The board on show is another player's, so these events cannot be acted out on it.
    this.#table.show({ ...frame, events: [] });
    this.#table.catchUp();
  }

  /** @param {Frame} frame */
  #tellOfCover({ seats, you, status }) {
    /** @type {{name: string, covered: boolean}[]} */
    const all = seats;
    const gone = all.find(({ covered }, seat) => covered && this.#covered[seat] === false && seat !== you);
    if (gone && status === "playing") toast(gettext("A bot is playing for %(name)s now.", { name: gone.name }));
    this.#covered = all.map(({ covered }) => covered);
  }

  /** @param {MouseEvent} event */
  async #leave(event) {
    if (this.#latest?.status !== "playing" || this.#latest.you === null) return;
    event.preventDefault();
    this.#secondThoughts.letStand();
    await this.#connection.leave({ do: "step_away" });
    location.assign(/** @type {HTMLAnchorElement} */ (part("leave")).href);
  }

  /** @param {Frame} frame */
  #showButtons(frame) {
    const playing = frame.status === "playing";
    part("watching").hidden = frame.you !== null;
    part("take-back").hidden = !playing || !frame.seats[frame.you]?.covered;
    // Once offered, the hint stays in its place between turns.
    part("hint").hidden = !playing || (part("hint").hidden && !frame.can_hint);
    part("hint").setAttribute("aria-disabled", String(!frame.can_hint || !waitsForViewer(frame)));
    part("rematch").hidden = !frame.can_rematch || Boolean(frame.rematch_url);
    part("join-rematch").hidden = !frame.rematch_url || frame.you === null;
    const asker = frame.rematch_by !== frame.seats[frame.you]?.name && frame.rematch_by;
    part("rematch-note").hidden = !asker;
    if (asker) part("rematch-note").textContent = gettext("%(name)s has asked everyone to play again.", { name: asker });
    part("practise").hidden = !frame.in_lesson || frame.you === null;
    part("way-on").hidden = frame.in_lesson;
  }

  /** @param {Frame} frame */
  #showNotices(frame) {
    const due = {
      paused: frame.paused && frame.status === "playing" && frame.you !== null,
      closed: frame.status === "closed",
    };
    for (const [id, isDue] of Object.entries(due)) {
      const dialog = /** @type {HTMLDialogElement} */ (part(id));
      if (isDue && !dialog.open) dialog.showModal();
      if (!isDue && dialog.open) dialog.close();
    }
  }

  /**
   * No tap is lost: one made during an animation acts on the latest frame, and one made while a move is on
   * its way is made again afterwards. Only the second half of a double tap is dropped.
   * @param {MouseEvent} event
   */
  #beforeTap(event) {
    const tapped = /** @type {Element} */ (event.target).closest("#board button");
    part("toasts").replaceChildren();
    if (tapped && tapped !== this.#lastTap) this.#secondThoughts.letStand();
    if (!(tapped instanceof HTMLElement) || tapped.closest("[data-unhurried]")) return;
    if (this.#sending) {
      event.stopPropagation();
      if (tapped !== this.#lastTap) this.#heldTap = tapped;
      return;
    }
    this.#lastTap = tapped;
    if (waitsForViewer(this.#latest)) this.#table.catchUp();
  }

  /**
   * @param {any} move
   * @param {boolean} canBeTakenBack
   */
  async #move(move, canBeTakenBack) {
    if (this.#sending) return false;
    this.#sending = true;
    part("table").toggleAttribute("data-sending", true);
    const { version } = this.#table.frame;
    if (canBeTakenBack) this.#table.say(gettext("Changed your mind?"));
    const stands = !canBeTakenBack || (await this.#secondThoughts.wait());
    if (canBeTakenBack && stands) this.#table.say(gettext("Making your move …"));
    const made = stands && (await this.#act({ do: "move", move }, version));
    if (canBeTakenBack && !made) this.#table.say(this.#table.frame.prompt);
    this.#sending = false;
    part("table").toggleAttribute("data-sending", false);
    const held = this.#heldTap;
    this.#heldTap = null;
    if (made && held) setTimeout(() => held.click());
    return made;
  }

  #askForHint() {
    if (!waitsForViewer(this.#latest) || this.#sending) return;
    this.#table.catchUp();
    this.#act({ do: "hint" });
  }

  async #askForRematch() {
    if (await this.#act({ do: "rematch" })) location.assign(this.#latest.rematch_url);
  }

  /**
   * @param {Record<string, any>} action
   * @param {number | string} [version]
   */
  async #act(action, version) {
    const { ok, code, message } = await this.#connection.act(action, version);
    if (!ok && code !== "stale" && message) toast(message);
    return ok;
  }
}
