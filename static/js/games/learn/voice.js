/** Speaks with a voice that is on the device. Other voices would send the words to a server. */

const NORWEGIAN = ["nb", "nn", "no"];

/** @returns {SpeechSynthesisVoice | undefined} */
function localVoice() {
  const page = document.documentElement.lang;
  const languages = NORWEGIAN.includes(page) ? NORWEGIAN : [page];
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

/** @param {string} words */
export function speak(words) {
  const voice = localVoice();
  if (!voice) return;
  speechSynthesis.cancel();
  speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(words), { voice, lang: voice.lang, rate: 0.85 }));
}
