/** The question editor. The server makes and judges the preview, as it does for pupils. */

import { part } from "../../dom.js";
import { gettext } from "../../i18n.js";
import { Stage } from "../../quizzes/stage.js";
import { followPicture } from "./picture.js";
import { PinSetter } from "./pin-setter.js";

const TYPING_PAUSE_MS = 300;

const form = /** @type {HTMLFormElement} */ (part("editor"));
const field = (/** @type {string} */ name) => /** @type {HTMLInputElement} */ (form.elements.namedItem(name));
const stage = new Stage(part("stage"), (answer) => preview(JSON.stringify(answer)), { isPreview: true });
const pinSetter = new PinSetter(field("pin"), () => preview());
let pause = 0;
let latest = 0;
let shown = "";

form.addEventListener("input", () => {
  clearTimeout(pause);
  pause = setTimeout(preview, TYPING_PAUSE_MS);
  fitPicturePart();
});
part("ask-again").addEventListener("click", () => preview());
followPicture(form, field("picture"), () => preview());
fitPicturePart();
preview();

function fitPicturePart() {
  const isPin = field("kind").value === "pin";
  part("picture-part").hidden = isPin && field("map").value !== "picture";
  if (isPin) part("picture-part").toggleAttribute("open", true);
}

/** @param {string} [answer] As JSON. */
async function preview(answer) {
  // This request has the latest typing, and one more for it would wipe the verdict.
  clearTimeout(pause);
  const [body, number] = [new FormData(form), ++latest];
  if (answer) body.set("answer", answer);
  const reply = await fetch(String(form.dataset.preview), { method: "POST", body })
    .then((response) => response.json())
    .catch(() => null);
  if (number !== latest) return;
  const { question, feedback, board, problem = "" } = reply ?? { problem: gettext("The preview did not arrive. Check the network.") };
  if (reply) pinSetter.show(board);
  if (answer && !feedback) return stage.refuse(problem);
  part("preview-says").textContent = problem;
  part("stage").hidden = !question;
  part("ask-again").hidden = !feedback;
  if (feedback) stage.reveal(feedback);
  else if (question && (JSON.stringify(question) !== shown || part("stage").dataset.state !== "asking")) stage.ask(question);
  shown = JSON.stringify(question);
}
