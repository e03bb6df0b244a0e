/** While another person keeps the table waiting: a countdown, a nudge, and a bot for the asking. */

import { part, toast } from "../../dom.js";
import { gettext } from "../../i18n.js";
import { keepingFocus } from "./focus.js";

/** @typedef {{waited: number, may_ask_at: number, bot_at: number}} Wait In seconds. */

/** Anyone may think this long in peace. */
const QUIET_SECONDS = 15;

export class Waiting {
  /** @type {Wait | undefined} */
  #wait;
  #toldAt = 0;
  #nudge = document.getElementById("nudge");

  /** @param {(action: {do: string}) => Promise<boolean>} act */
  constructor(act) {
    this.#nudge?.addEventListener("click", async () => {
      if (await act({ do: "nudge" })) toast(gettext("Your nudge is sent."));
    });
    part("let-bot-play").addEventListener("click", () => act({ do: "let_bot_play" }));
    setInterval(() => this.#wait && this.#draw(), 1000);
  }

  /** @param {Wait | undefined} wait */
  follow(wait) {
    [this.#wait, this.#toldAt] = [wait, Date.now()];
    this.#draw();
  }

  #draw() {
    const wait = this.#wait;
    const waited = wait ? wait.waited + (Date.now() - this.#toldAt) / 1000 : 0;
    const left = Math.ceil((wait?.bot_at ?? 0) - waited);
    const isLong = waited >= QUIET_SECONDS;
    const time = `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`;
    keepingFocus(() => {
      part("countdown").hidden = !isLong || left <= 0 || "noClocks" in part("table").dataset;
      part("countdown").textContent = gettext("A bot steps in after %(time)s.", { time });
      this.#nudge?.toggleAttribute("hidden", !isLong);
      part("let-bot-play").hidden = !wait || waited < wait.may_ask_at;
    });
  }
}
