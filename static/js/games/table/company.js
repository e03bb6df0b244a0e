/** The other people at the table: their reactions and nudges, and a partner's moves. */

import { icon, part } from "../../dom.js";
import { gettext } from "../../i18n.js";
import { playSound } from "../../sound.js";
import { speakUp } from "./bubbles.js";

/**
 * @typedef {object} Signals The keys that games/tables/signals.py adds to a frame.
 * @property {{name: string, icon: string, words: string}[]} [reactions]
 * @property {string} [nudged_by]
 * @property {string} [moved_by]
 */

/** @param {(action: {do: string, reaction?: string}) => Promise<boolean>} act */
export function connectReactions(act) {
  for (const button of document.querySelectorAll("[data-reaction]")) {
    button.addEventListener("click", () => {
      part("reactions").removeAttribute("open");
      part("reactions").querySelector("summary")?.focus();
      act({ do: "react", reaction: String(button.getAttribute("data-reaction")) });
    });
  }
}

/** @param {Signals} signals */
export function showSignals({ reactions = [], nudged_by, moved_by }) {
  for (const reaction of reactions) speakUp(reaction.name, reaction.words, icon(reaction.icon));
  if (moved_by) speakUp(moved_by, gettext("I made our move."), icon("users"));
  if (!nudged_by) return;
  speakUp(nudged_by, gettext("I am waiting for your move!"), icon("hand"));
  playSound("turn");
}
