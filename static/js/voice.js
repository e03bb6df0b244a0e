/** Speaks with a voice that is on the device. Other voices would send the words to a server. */

import { element, icon } from "./dom.js";
import { gettext } from "./i18n.js";

const NORWEGIAN = ["nb", "nn", "no"];
/** Read now, since a browser that translates the page changes it. */
const PAGE_LANGUAGE = document.documentElement.lang;

/** @returns {SpeechSynthesisVoice | undefined} */
function localVoice() {
  const languages = NORWEGIAN.includes(PAGE_LANGUAGE) ? NORWEGIAN : [PAGE_LANGUAGE];
  const voices = window.speechSynthesis?.getVoices() ?? [];
  const usable = voices.filter((voice) => voice.localService && languages.includes(voice.lang.split(/[-_]/)[0]));
  return usable.find((voice) => voice.default) ?? usable[0];
}

/**
 * Voices load late in some browsers, so the answer may change.
 * @param {(canSpeak: boolean) => void} listener
 */
export function watchVoices(listener) {
  const tell = () => listener(Boolean(localVoice()));
  if (window.speechSynthesis) speechSynthesis.onvoiceschanged = tell;
  tell();
}

/** @typedef {string | {words: string, node: Element}} Line A node is marked as `spoken` while its words are read. */

/** Stops what is being said, and says these in turn. @param {...(Line | null | undefined | false)} lines */
export function speak(...lines) {
  const voice = localVoice();
  if (!voice) return;
  speechSynthesis.cancel();
  for (const line of lines) {
    if (!line) continue;
    const { words, node } = typeof line === "string" ? { words: line, node: null } : line;
    const mark = (/** @type {boolean} */ isOn) => () => node?.classList.toggle("spoken", isOn);
    const settings = { voice, lang: voice.lang, rate: 0.85, onstart: mark(true), onend: mark(false), onerror: mark(false) };
    speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(words), settings));
  }
}

/** Whether the teacher has turned on reading aloud for this pupil. */
export const isReadAloud = "readAloud" in document.documentElement.dataset;

/** @type {typeof speak} */
export const readAloud = (...lines) => void (isReadAloud && speak(...lines));

/**
 * A button that reads again, for a pupil with that support on a device with a voice.
 * @param {() => void} onclick
 */
export function readingButton(onclick) {
  if (!isReadAloud) return "";
  const label = gettext("Read it aloud");
  const button = element("button", { type: "button", class: "button read-aloud", "aria-label": label, title: label, onclick }, icon("volume-2"));
  watchVoices((canSpeak) => button.toggleAttribute("hidden", !canSpeak));
  return button;
}

if (isReadAloud) addEventListener("pagehide", () => window.speechSynthesis?.cancel());
