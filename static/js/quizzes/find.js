/** Find it on the map. */

import { element } from "../dom.js";
import { drawMap } from "./faces.js";

/**
 * @param {import("./types.js").Question} question
 * @param {(answer: string) => void} give
 * @returns {import("./types.js").Widget}
 */
export function findWidget(question, give) {
  const map = drawMap(question, question.scene, true);
  const root = element("div", { class: "quiz-find" }, map);
  let isHeld = false;
  root.addEventListener("pick", (event) => {
    if (isHeld) return;
    const { key } = /** @type {CustomEvent} */ (event).detail;
    map.choose([key]);
    give(key);
  });

  return {
    root,
    hold(answer) {
      isHeld = true;
      map.choose(answer === null ? [] : [String(answer)]);
    },
    fill: (answer) => map.choose([String(answer)]),
    release() {
      isHeld = false;
      map.choose([]);
    },
    reveal: ({ scene }) => map.replaceWith(drawMap(question, scene, false)),
  };
}
