/** Draws one side of a country, and words the question. */

import { element, neededPicture } from "../dom.js";
import { gettext } from "../i18n.js";
import { drawSecondName } from "../learning/names.js";

/** @typedef {import("./types.js").Face} Face */

const LONG_WORD = /[^ -]{12}/;

/**
 * A picture is only "Flag 2": its name would be the answer.
 * @param {Face} face
 * @param {number} [number]
 * @returns {string}
 */
export function faceInWords(face, number) {
  if (face.picture) return [face.label, number].filter(Boolean).join(" ");
  return String(face.text ?? face.description);
}

/**
 * @param {Face} face
 * @param {number} [number]
 * @returns {HTMLElement}
 */
export function drawFace(face, number) {
  const words = faceInWords(face, number);
  if (face.text) return element("span", { class: LONG_WORD.test(words) ? "face-text long" : "face-text", translate: face.facet === "own" ? null : "no" }, words, drawSecondName(face.second));
  if (!face.picture) return element("span", { class: "face-description" }, words);
  return neededPicture({ class: `face-${face.facet}`, src: face.picture, alt: `${words}: ${face.description}` });
}

/**
 * @param {string} svg The server's own drawing: it holds nothing that a user wrote.
 * @param {string} [description] Left out, a screen reader passes over it.
 */
export function drawSketch(svg, description) {
  const sketch = /** @type {SVGElement} */ (new DOMParser().parseFromString(svg, "text/html").querySelector("svg"));
  sketch.setAttribute("role", "img");
  sketch.setAttribute(description ? "aria-label" : "aria-hidden", description ?? "true");
  return sketch;
}

/**
 * Fetch a question's pictures before it is asked.
 * @param {import("./types.js").Question} question
 */
export function preload({ clues, options, illustration }) {
  if (illustration) new Image().src = illustration.src;
  for (const { picture } of [...clues, ...options]) if (picture) new Image().src = picture;
}

/**
 * A <world-map>; see docs/developers/map.md.
 * @param {{map_source: string, map_label?: string}} frame A question, or the feedback on one.
 * @param {import("../learning/map/types.js").Scene | null} scene
 * @param {boolean} takesAnswer
 */
export function drawMap(frame, scene, takesAnswer) {
  const attributes = {
    "data-source": frame.map_source,
    "data-scene": JSON.stringify(scene),
    "data-label": frame.map_label ?? gettext("Map"),
    "data-answer": takesAnswer,
  };
  return /** @type {import("../learning/map/world-map.js").WorldMap} */ (element("world-map", attributes));
}

/** The options in words that can still be chosen, to be read aloud. @param {Element} within */
export const wordsOnOffer = (within) =>
  [...within.querySelectorAll(".quiz-option:not([hidden])")].flatMap((node) => {
    const words = node.querySelector(".face-text, .face-description")?.firstChild?.textContent;
    return words ? { words, node } : [];
  });

/** @param {string} card The server's own template for it: it holds nothing that a user wrote. */
export const drawAnswerCard = (card) => new DOMParser().parseFromString(card, "text/html").querySelector(".answer-card");
