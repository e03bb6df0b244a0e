/** Text that is typed but not sent. The tab keeps it through a reload, and the server gets it as it grows. */

/** @typedef {{number: number, text_only: boolean, answer: string}} Typed */

const PAUSE_MS = 400;

export class Draft {
  /** @type {Typed | null} */
  typed = null;
  #key;
  #save;
  #isSaving = false;

  /**
   * @param {string} owner The next child at a shared tablet must not get it.
   * @param {(typed: Typed) => Promise<unknown>} save
   */
  constructor(owner, save) {
    this.#key = `draft ${owner} ${location.pathname}`;
    this.#save = save;
    try {
      this.typed = JSON.parse(sessionStorage.getItem(this.#key) ?? "null");
    } catch {
      // Some school devices block storage. The server's copy is used there.
    }
  }

  /** @param {Typed | null} typed */
  keep(typed) {
    this.typed = typed;
    try {
      if (typed) sessionStorage.setItem(this.#key, JSON.stringify(typed));
      else sessionStorage.removeItem(this.#key);
    } catch {
      // As above.
    }
    if (!this.#isSaving) this.#saveUntilCaughtUp();
  }

  /** One at a time, so that on bad wifi an older text never overtakes a newer. */
  async #saveUntilCaughtUp() {
    this.#isSaving = true;
    /** @type {Typed | null} */
    let saved = null;
    while (this.typed && this.typed !== saved) {
      saved = this.typed;
      await this.#save(saved);
      await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
    }
    this.#isSaving = false;
  }
}
