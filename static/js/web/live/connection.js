/**
 * Every live page's link to its feed: a WebSocket where one gets through, and polling where not.
 * Actions are sent again until they are answered; the server counts each once.
 */

import { csrfToken } from "../../dom.js";
import { showState } from "./state.js";

const HEARTBEAT_MS = 15000;
/** How long a last action may hold someone up on bad wifi. */
const GOODBYE_MS = 1500;
const POLL_MS = 1000;
const REPLY_WAIT_MS = 4000;
const WAKE_REPLY_WAIT_MS = 1200;
const HTTP_WAIT_MS = 8000;
const LONGEST_PAUSE_MS = 15000;
const NO_ACCESS = 4404;
const TOO_MANY_SOCKETS = 4429;

/**
 * @typedef {{version: number | string, check_in?: number | null} & Record<string, any>} Frame
 * @typedef {{ok: boolean, code?: string, message?: string, frame?: Frame | null}} Reply
 */

/** @param {number} milliseconds */
const jittered = (milliseconds) => milliseconds * (0.5 + Math.random());
/** @param {number} milliseconds */
const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

export class Connection {
  /** @type {Frame | null} The latest frame. */
  frame = null;
  /** @type {WebSocket | null} */
  #socket = null;
  /** @type {Map<number, (reply: Reply | null) => void>} */
  #awaited = new Map();
  #nextId = 1;
  #socketFailures = 0;
  #syncTimer = 0;
  #socketTimer = 0;
  #deadline = Infinity;
  #ended = false;
  #isLeaving = false;
  /** The person's other pages have all the sockets. This one polls until it is woken or used. */
  #isCrowdedOut = false;
  #path;
  #onFrame;
  #onEnd;
  #quiet;
  #pollMs;

  /**
   * @param {string} path The feed's address.
   * @param {(frame: Frame) => void} onFrame
   * @param {object} [options]
   * @param {() => void} [options.onEnd] Called if access is lost. By default the page says so.
   * @param {boolean} [options.quiet] Keeps this connection's state out of the header.
   * @param {number} [options.pollMs] The time between polls, where there is no socket.
   */
  constructor(path, onFrame, { onEnd = () => this.#show("ended"), quiet = false, pollMs = POLL_MS } = {}) {
    this.#quiet = quiet;
    this.#pollMs = pollMs;
    this.#path = path;
    this.#onFrame = onFrame;
    this.#onEnd = onEnd;
    this.#openSocket();
    this.#syncAfter(POLL_MS);
    this.#watchForWaking();
  }

  /**
   * Ask the server to do something. Resolves once it has answered, and any new frame is delivered.
   * @param {Record<string, any>} action
   * @param {number | string} [version] The version that the person acted on; the latest by default.
   * @returns {Promise<Reply>}
   */
  async act(action, version = this.frame?.version) {
    if (this.#isCrowdedOut) this.#openSocket();
    while (!this.#ended) {
      const reply = await this.#ask({ type: "act", version, action }, REPLY_WAIT_MS);
      if (reply) return reply;
      await pause(jittered(POLL_MS));
    }
    return { ok: false, code: "ended" };
  }

  /** Compare versions with the server now. */
  async sync(wait = REPLY_WAIT_MS) {
    clearTimeout(this.#syncTimer);
    if (this.#ended || this.#isLeaving) return;
    const reply = await this.#ask({ type: "sync", version: this.frame?.version }, wait);
    // Unseen tabs must not use up the person's polls.
    if (this.#isCrowdedOut && document.hidden) this.#syncAfter(HEARTBEAT_MS);
    else if (!reply?.ok) this.#syncAfter(jittered(1.5 * this.#pollMs));
    else this.#syncAfter(this.#socketIsOpen() ? HEARTBEAT_MS * (0.8 + 0.2 * Math.random()) : this.#pollMs);
  }

  /**
   * Close with one last action. No heartbeat follows it to say that the page is still there.
   * @param {Record<string, any>} action
   */
  async leave(action) {
    this.#isLeaving = true;
    await Promise.race([this.act(action), pause(GOODBYE_MS)]);
    this.close();
    addEventListener("pageshow", (event) => event.persisted && location.reload());
  }

  close() {
    this.#ended = true;
    this.#dropSocket();
    this.#show("live");
  }

  /**
   * @param {Record<string, any>} message
   * @param {number} wait How long the socket gets, before it is taken for dead and HTTP is tried.
   * @returns {Promise<Reply | null>}
   */
  async #ask(message, wait) {
    const id = this.#nextId++;
    const text = JSON.stringify({ ...message, id });
    let reply = this.#socketIsOpen() ? await this.#askSocket(id, text, wait) : null;
    if (!reply && !this.#ended) reply = await this.#askHttp(text);
    const withoutSocket = this.#isCrowdedOut ? "crowded" : "polling";
    if (!this.#ended) this.#show(!reply ? "offline" : this.#socketIsOpen() ? "live" : withoutSocket);
    return reply;
  }

  /**
   * @param {number} id
   * @param {string} text
   * @param {number} wait
   * @returns {Promise<Reply | null>}
   */
  #askSocket(id, text, wait) {
    return new Promise((resolve) => {
      const timer = setTimeout(() => this.#dropSocket(), wait);
      this.#awaited.set(id, (reply) => {
        clearTimeout(timer);
        this.#awaited.delete(id);
        resolve(reply);
      });
      this.#socket?.send(text);
    });
  }

  /**
   * @param {string} body
   * @returns {Promise<Reply | null>}
   */
  async #askHttp(body) {
    const giveUp = new AbortController();
    const timer = setTimeout(() => giveUp.abort(), HTTP_WAIT_MS);
    const headers = { "Content-Type": "application/json", "X-CSRFToken": csrfToken() };
    let reply = null;
    try {
      const response = await fetch(this.#path, { method: "POST", headers, body, signal: giveUp.signal });
      if (response.status === 404) this.#end();
      else if (response.ok) reply = await response.json();
    } catch {
      // No network, or a wifi portal's page: the caller tries again.
    }
    clearTimeout(timer);
    this.#take(reply?.frame);
    return reply;
  }

  /** @param {Frame | null | undefined} frame */
  #take(frame) {
    if (!frame || this.#ended) return;
    const known = this.frame?.version;
    // A slow poll may be overtaken by the socket.
    if (typeof known === "number" && Number(frame.version) <= known) return;
    this.#deadline = typeof frame.check_in === "number" ? Date.now() + 1000 * frame.check_in : Infinity;
    if (this.#deadline < Date.now() + HEARTBEAT_MS) this.#syncAfter(this.#socketIsOpen() ? HEARTBEAT_MS : POLL_MS);
    if (frame.version === known) return;
    this.frame = frame;
    this.#onFrame(frame);
  }

  /** @param {number} milliseconds */
  #syncAfter(milliseconds) {
    clearTimeout(this.#syncTimer);
    const untilDeadline = this.#deadline - Date.now();
    // Past a deadline that changed nothing, ask again ever more seldom.
    const wait = Math.min(milliseconds, untilDeadline > 0 ? untilDeadline + 50 : POLL_MS - untilDeadline);
    this.#syncTimer = setTimeout(() => this.sync(), wait);
  }

  /** @param {import("./state.js").State} state */
  #show(state) {
    if (!this.#quiet) showState(this, state);
  }

  #socketIsOpen() {
    return this.#socket?.readyState === 1;
  }

  #openSocket() {
    if (this.#socket || this.#ended) return;
    this.#isCrowdedOut = false;
    clearTimeout(this.#socketTimer);
    const address = new URL(this.#path, location.href.replace(/^http/, "ws"));
    address.searchParams.set("language", document.documentElement.lang);
    try {
      this.#socket = new WebSocket(address);
    } catch {
      return;
    }
    this.#socketTimer = setTimeout(() => this.#dropSocket(), HTTP_WAIT_MS);
    this.#socket.onclose = (event) => {
      this.#isCrowdedOut = event.code === TOO_MANY_SOCKETS;
      if (event.code === NO_ACCESS) this.#end();
      else this.#dropSocket();
    };
    this.#socket.onmessage = (event) => {
      clearTimeout(this.#socketTimer);
      this.#socketFailures = 0;
      this.#show("live");
      const message = JSON.parse(event.data);
      this.#take(message.frame);
      this.#awaited.get(message.id)?.(message);
    };
  }

  /** Give up on the socket, poll meanwhile, and try a new one later. */
  #dropSocket() {
    clearTimeout(this.#socketTimer);
    if (this.#socket) {
      this.#socket.onclose = this.#socket.onmessage = null;
      this.#socket.close();
      this.#socket = null;
    }
    for (const settle of [...this.#awaited.values()]) settle(null);
    if (this.#ended) return;
    const wait = Math.min(LONGEST_PAUSE_MS, 500 * 2 ** this.#socketFailures++);
    // A new socket would only push out another of the person's own.
    if (!this.#isCrowdedOut) this.#socketTimer = setTimeout(() => this.#openSocket(), jittered(wait));
    this.#syncAfter(jittered(POLL_MS / 2));
  }

  #end() {
    if (this.#ended) return;
    this.close();
    this.#onEnd();
  }

  /** After sleep a socket may look open and be dead. */
  #watchForWaking() {
    const wake = () => {
      if (document.hidden) return;
      this.#openSocket();
      this.sync(WAKE_REPLY_WAIT_MS);
    };
    document.addEventListener("visibilitychange", wake);
    addEventListener("online", wake);
    addEventListener("offline", wake);
    addEventListener("pageshow", (event) => event.persisted && wake());
    // Some devices sleep without any event; only the clock shows it.
    let lastTick = Date.now();
    setInterval(() => {
      if (Date.now() - lastTick > 3000) wake();
      lastTick = Date.now();
    }, 500);
  }
}
