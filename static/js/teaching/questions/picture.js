/** Uploads a question's picture as soon as it is chosen. */

import { csrfToken, part } from "../../dom.js";
import { gettext } from "../../i18n.js";

/** A phone's photo is more than the server takes, and slow on a school's wifi. */
const SENT_AS_IT_IS = 1_500_000;

/** @param {HTMLFormElement} form @param {HTMLInputElement} field It holds the picture's key. @param {() => void} onChange */
export function followPicture(form, field, onChange) {
  const chooser = /** @type {HTMLInputElement} */ (part("picture-file"));

  /** @param {string} key */
  function use(key) {
    field.value = key;
    part("with-picture").hidden = !key;
    onChange();
  }

  /** @param {File} file */
  async function upload(file) {
    const body = new FormData();
    body.set("picture", await smaller(file, Number(form.dataset.longestSide)).catch(() => file));
    const response = await fetch(String(form.dataset.upload), { method: "POST", body, headers: { "X-CSRFToken": csrfToken() } });
    return response.json();
  }

  chooser.addEventListener("change", async () => {
    if (!chooser.files?.length) return;
    part("picture-says").textContent = gettext("Sending …");
    const { key, problem = "" } = await upload(chooser.files[0]).catch(() => ({ problem: gettext("The picture did not get through. Try again, or choose a smaller one.") }));
    part("picture-says").textContent = problem;
    part("picture-says").className = problem && "errorlist";
    if (key) use(key);
    else chooser.value = "";
  });
  part("no-picture").addEventListener("click", () => {
    chooser.value = "";
    use("");
    chooser.focus();
  });
}

/** @param {File} file @param {number} longestSide @returns {Promise<Blob>} */
async function smaller(file, longestSide) {
  if (file.size <= SENT_AS_IT_IS) return file;
  const whole = await createImageBitmap(file);
  const scale = Math.min(1, longestSide / Math.max(whole.width, whole.height));
  const canvas = Object.assign(document.createElement("canvas"), { width: Math.round(whole.width * scale), height: Math.round(whole.height * scale) });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  pen.fillStyle = "#fff";
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.drawImage(whole, 0, 0, canvas.width, canvas.height);
  return new Promise((resolve) => canvas.toBlob((blob) => resolve(blob ?? file), "image/jpeg", 0.92));
}
