/** Draws one side of a country, and words the question. */

import { element, neededPicture } from "../dom.js";
import { FACETS } from "../learning/facets.js";
import { gettext } from "../i18n.js";

/** @typedef {import("./types.js").Face} Face */

const LONG_WORD = /[^ -]{12}/;

/**
 * A picture is only "Flag 2": its name would be the answer.
 * @param {Face} face
 * @param {number} [number]
 * @returns {string}
 */
export function faceInWords(face, number) {
  if (face.picture) return [FACETS[face.facet].name, number].filter(Boolean).join(" ");
  return String(face.text ?? face.description);
}

/**
 * @param {Face} face
 * @param {number} [number]
 * @returns {HTMLElement}
 */
export function drawFace(face, number) {
  const words = faceInWords(face, number);
  if (face.text) return element("span", { class: LONG_WORD.test(words) ? "face-text long" : "face-text" }, words);
  if (!face.picture) return element("span", { class: "face-description" }, words);
  return neededPicture({ class: `face-${face.facet}`, src: face.picture, alt: `${words}: ${face.description}` });
}

/**
 * Fetch a question's pictures before it is asked.
 * @param {import("./types.js").Question} question
 */
export function preload({ clues, options }) {
  for (const { picture } of [...clues, ...options]) if (picture) new Image().src = picture;
}

/**
 * @param {import("./types.js").Question} question
 * @returns {string}
 */
export function promptFor({ form, shown, asked }) {
  if (form === "pairs") return gettext("Find the pairs that belong together");
  const prompts = {
    capital: {
      country: gettext("Which country has this capital?"),
      flag: gettext("Which flag goes with this capital?"),
      map: gettext("Where is the country with this capital?"),
    },
    flag: {
      country: gettext("Which country has this flag?"),
      capital: gettext("What is the capital of the country with this flag?"),
      map: gettext("Where is the country with this flag?"),
    },
    other: {
      country: gettext("Which country is this?"),
      capital: gettext("What is the capital of this country?"),
      flag: gettext("Which flag does this country have?"),
      map: gettext("Where is this country?"),
    },
  };
  return /** @type {Record<string, string>} */ (prompts[shown === "capital" || shown === "flag" ? shown : "other"])[asked];
}

/**
 * A <world-map>; see docs/developers/map.md.
 * @param {import("./types.js").Question} question
 * @param {import("../learning/map/types.js").Scene | null} scene
 * @param {boolean} takesAnswer
 */
export function drawMap(question, scene, takesAnswer) {
  const attributes = {
    "data-source": question.map_source,
    "data-scene": JSON.stringify(scene),
    "data-label": gettext("World map"),
    "data-answer": takesAnswer,
  };
  return /** @type {import("../learning/map/world-map.js").WorldMap} */ (element("world-map", attributes));
}
