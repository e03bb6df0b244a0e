/** Names on a page. A browser that translates the page must leave them alone: "Island" is no island. */

import { element } from "../dom.js";

/** @typedef {{text: string, lang: string, dir: string}} SecondName In the reader's home language. */

/** @param {SecondName | null | undefined} name */
export const drawSecondName = (name) => name && element("bdi", { class: "second-name", lang: name.lang, dir: name.dir }, name.text);

/**
 * A sentence in which these names are kept from translation.
 * @param {string} sentence
 * @param {(string | null | undefined)[]} names
 * @returns {(HTMLElement | string)[]}
 */
export function keepingNames(sentence, names) {
  const [name, ...others] = names.flatMap((each) => each || []).sort((a, b) => b.length - a.length);
  if (!name) return [sentence];
  return sentence.split(name).flatMap((words, index) => [...(index ? [element("span", { translate: "no" }, name)] : []), ...keepingNames(words, others)]);
}
