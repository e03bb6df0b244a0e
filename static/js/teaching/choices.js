/** Forms that choose places, a teacher's own questions, or both. */

import { followSets } from "../learning/fitting.js";

followSets();
// Whoever picks her own questions and leaves the places alone wants only her own.
for (const form of document.forms) {
  const [own, places] = /** @type {(HTMLSelectElement | null)[]} */ (["question_set", "countries"].map((name) => form.querySelector(`select[name$="${name}"]`)));
  if (!own || !places) continue;
  const usual = places.value;
  let isChosen = false;
  places.addEventListener("change", () => (isChosen = true));
  own.addEventListener("change", () => {
    if (!isChosen) places.value = own.value ? "none" : usual;
  });
}
