/** The teacher corrects a key by answering the question herself. */

import { part } from "../../dom.js";
import { Stage } from "../../quizzes/stage.js";

const stage = new Stage(part("stage"), choose, { isChangeable: true, isPreview: true });
part("key-part").addEventListener("toggle", () => stage.ask(JSON.parse(part("question").textContent ?? "")), { once: true });

/** @param {import("../../quizzes/types.js").Answer} answer */
function choose(answer) {
  part("new-key").setAttribute("value", JSON.stringify(answer));
  part("save-key").toggleAttribute("disabled", answer === null);
}
