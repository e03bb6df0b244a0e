/** What every game's table does: it paces frames, speaks, and lets a renderer draw the board. */

import { announce, part } from "../../dom.js";
import { gettext } from "../../i18n.js";
import { playSound } from "../../sound.js";
import { keepingNames } from "../../learning/names.js";
import { isReadAloud, readAloud, readingButton, speak } from "../../voice.js";
import { cheer, speakUp } from "./bubbles.js";
import { wordsOn } from "./cards.js";
import { Coaching } from "./coaching.js";
import { enlargeOnTap } from "./enlarge.js";
import { keepingFocus } from "./focus.js";
import { Pacer } from "./pacer.js";
import { connectResultButtons, fillResult, showResult } from "./result.js";
import { faceOf, markSeat } from "./seats.js";

/**
 * @typedef {import("../../web/live/connection.js").Frame} Frame
 *
 * `sentence` is read aloud. A `caption` is shorter, for those who can see the card.
 * @typedef {{kind: string, sentence: string, caption?: string, seat?: number} & Record<string, any>} GameEvent
 *
 * One game's board. It is made with `new Renderer(board, table)`, and listens for clicks on `board`.
 * A click on your turn first catches up with the latest frame, unless it is within `[data-unhurried]`.
 * @typedef {object} Renderer
 * @property {(frame: Frame) => void} draw Show a frame as it is, whatever was shown before. Use `patch`.
 * @property {(event: GameEvent) => Promise<void>} animate Show one event, on the board as last drawn.
 *   Pause only with `table.wait` and `table.fly`.
 * @property {(move: any) => void} showHint Point out a move.
 * @property {(frame: Frame) => (string | false)[]} coach What would help now in a guided game, the most important
 *   first. Each line is said once.
 * @property {(frame: Frame) => Promise<void>} [finale] An animation before the result. It can be skipped.
 * @property {(frame: Frame) => Node | null} [details] Shown beside the scores.
 *
 * @typedef {new (board: HTMLElement, table: Table) => Renderer} RendererClass
 */

const BETWEEN_TURNS_MS = 450;
const NEWS_MS = 1100;

export class Table {
  /** @type {Frame} The frame on show. The connection may hold a later one. */
  frame = /** @type {any} */ (null);
  #renderer;
  #send;
  #pacer = new Pacer(
    (frame) => this.#play(frame),
    (frame) => this.#settle(frame),
  );
  #coaching = new Coaching();
  #lift;
  #guided = "guided" in part("table").dataset;
  /** @type {number | undefined} */
  #lastActor;
  #resultIsUp = false;
  /** @type {string | null} */
  #noted = null;
  /** The words of a card that is being tapped, which are read before anything that the tap brings up. @type {ReturnType<typeof wordsOn>} */
  #justTapped = [];

  /**
   * @param {RendererClass} Renderer
   * @param {((move: any, canBeTakenBack: boolean) => Promise<boolean>) | null} send Null where nobody can move.
   * @param {(cards: string[]) => void} [lift] Tells a partner.
   */
  constructor(Renderer, send, lift) {
    this.#lift = lift;
    enlargeOnTap(part("table"));
    this.#send = send;
    this.#renderer = new Renderer(part("board"), this);
    part("skip").addEventListener("click", () => this.catchUp());
    connectResultButtons();
    part("table").addEventListener("click", (event) => this.#readCard(event), true);
    document.querySelector(".table-tools")?.prepend(readingButton(() => readAloud(part("prompt").textContent, this.#noted)));
  }

  /** @param {Event} tap */
  #readCard({ target }) {
    const tapped = /** @type {Element} */ (target);
    this.#justTapped = wordsOn(tapped.closest(".card") ?? tapped.closest("button")?.querySelector(".card"));
    if (this.#justTapped.length) readAloud(...this.#justTapped);
    setTimeout(() => this.#justTapped.splice(0));
  }

  /** False in a replay. */
  get isLive() {
    return this.#send !== null;
  }

  /** Whether the frame on show waits for this viewer's move. */
  get canMove() {
    return this.isLive && waitsForViewer(this.frame);
  }

  /**
   * Send a move. A refusal is shown to the player.
   * @param {any} move What the game's presenter reads.
   * @param {{canBeTakenBack?: boolean}} [how] For a move that one tap makes, and that shows nothing new.
   * @returns {Promise<boolean>} Whether it was made.
   */
  async move(move, { canBeTakenBack = false } = {}) {
    return (await this.#send?.(move, canBeTakenBack)) ?? false;
  }

  /**
   * Let a partner see which cards this player has lifted. They come back as the frame's `partner_lifts`.
   * @param {string[]} cards
   */
  showPartner(cards) {
    if (this.frame.seats[this.frame.you]?.team) this.#lift?.(cards);
  }

  /**
   * Change the large sentence until the next frame.
   * @param {string} sentence
   */
  say(sentence) {
    part("prompt").replaceChildren(...keepingNames(sentence, (this.frame?.seats ?? []).map((/** @type {{name: string}} */ seat) => seat.name)));
  }

  /**
   * Show a line of help under the large sentence until the next frame. It is read aloud.
   * @param {string | null} sentence
   */
  note(sentence) {
    const text = /** @type {Element} */ (part("note").lastElementChild);
    if (sentence && sentence !== this.#noted) {
      announce(sentence);
      // A game for those who cannot read speaks whenever the sound is on.
      const speaks = "speaks" in part("table").dataset && part("sound").ariaPressed === "true";
      if (isReadAloud || speaks) speak(...this.#justTapped, sentence);
    }
    this.#noted = sentence;
    text.textContent = sentence;
    part("note").hidden = !sentence;
  }

  /** Ask the renderer what to explain. Call it when the player has chosen something without moving. */
  coach() {
    const isCoached = this.#guided && this.frame.you !== null;
    this.note(isCoached ? this.#coaching.choose(this.#renderer.coach(this.frame)) : null);
  }

  /** @type {Pacer["wait"]} */
  wait = (milliseconds) => this.#pacer.wait(milliseconds);
  /** @type {Pacer["fly"]} */
  fly = (card, from, to) => this.#pacer.fly(card, from, to);

  /** @param {Frame} frame */
  show(frame) {
    if (!this.frame && this.isLive) this.#greet(frame);
    for (const event of frame.events ?? []) announce(event.sentence);
    this.#pacer.add(frame);
  }

  /** @param {Frame} frame */
  #greet({ seats, status, you, opening = [] }) {
    for (const seat of status === "playing" && you !== null ? seats : []) {
      if (seat.lines) speakUp(seat.name, seat.lines.greeting, faceOf(seat));
    }
    for (const sentence of opening) announce(sentence);
    if (opening.length) readAloud(...opening);
  }

  catchUp() {
    this.#pacer.catchUp();
  }

  /** @param {Frame} frame */
  async #play(frame) {
    if (!this.frame || !frame.events?.length) return;
    for (const event of frame.events) {
      await this.#introduce(event, frame);
      if (event.kind === "turned" && event.card.text) readAloud(event.card.text);
      await this.#renderer.animate(event);
    }
    if (!frame.result || this.frame.result || !this.isLive) return;
    this.#draw(frame);
    part("skip").hidden = false;
    part("skip").focus();
    await (this.#renderer.finale?.(frame) ?? this.wait(NEWS_MS));
  }

  /**
   * @param {GameEvent} event
   * @param {Frame} frame
   */
  async #introduce({ kind, seat, sentence }, frame) {
    if (!this.isLive) return;
    if (kind === "reshuffled" || kind === "last_round_began") {
      this.say(sentence);
      if (kind === "last_round_began") cheer("flag", gettext("Make your last move count!"));
      await this.wait(NEWS_MS);
    }
    if (seat === undefined) return;
    const isNewTurn = seat !== this.#lastActor;
    this.#lastActor = seat;
    markSeat(seat);
    if (seat === frame.you) return;
    part("table").toggleAttribute("data-can-move", false);
    this.say(gettext("%(name)s is playing …", { name: frame.seats[seat].name }));
    if (isNewTurn) await this.wait(BETWEEN_TURNS_MS);
  }

  /** @param {Frame} frame */
  #settle(frame) {
    const before = this.frame;
    const couldMove = part("table").hasAttribute("data-can-move");
    this.#draw(frame);
    if (this.canMove && (!couldMove || frame.events?.length)) announce(String(part("prompt").textContent));
    if (this.canMove && before && !couldMove) playSound("turn");
    if (frame.hint && this.canMove) {
      this.#renderer.showHint(frame.hint.move);
      this.note(frame.hint.sentence);
    }
    this.#settleResult(frame);
    part("table").dataset.shown = String(frame.version);
  }

  /** @param {Frame} frame */
  #draw(frame) {
    if (frame !== this.frame && frame.events?.length) this.#coaching.goOn();
    this.frame = frame;
    const covered = frame.seats[frame.you]?.covered && frame.status === "playing";
    if (this.isLive) this.say(covered ? gettext("A bot is playing for you.") : frame.prompt);
    part("table").toggleAttribute("data-can-move", this.canMove);
    keepingFocus(() => this.#renderer.draw(frame));
    this.coach();
  }

  /** @param {Frame} frame */
  #settleResult(frame) {
    if (Boolean(frame.result) === this.#resultIsUp) return;
    this.#resultIsUp = Boolean(frame.result);
    if (frame.result) fillResult(frame, this.#renderer.details?.(frame));
    showResult(this.#resultIsUp);
    part("skip").hidden = part("show-result").hidden = true;
    if (!frame.result || !this.isLive) return;
    part("result-headline").focus();
    playSound(frame.result.winners.includes(frame.you) ? "win" : "right");
  }
}

/** @param {Frame} frame */
export const waitsForViewer = (frame) =>
  frame.status === "playing" && frame.you !== null && frame.you === frame.to_move && !frame.paused;
