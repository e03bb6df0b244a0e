/** How far a map is filled: what the server has judged, with the tries that are on their way laid on top. */

/**
 * @typedef {object} Place
 * @property {"map" | "typed"} form
 * @property {string} scene
 * @property {string} name
 * @property {import("../types.js").Face} clue
 * @property {string[]} keys Its own shape, and those inside it.
 * @property {string[]} spellings Those that are surely right. The server knows more.
 *
 * @typedef {{version: number, levels: number[], misses: number}} Standing
 * @typedef {{number: number, place: number, answer: string | null}} Try Null asks to be shown.
 */

export const SHOWN = 1;
const MOST_TRIES = 3;

/** @param {string} text */
const plain = (text) => text.trim().toLowerCase();

/** @param {Place} place @param {Try["answer"]} answer @returns {boolean | null} Null if only the server can tell. */
export function isRight(place, answer) {
  if (answer === null) return false;
  if (place.form === "map") return place.keys.includes(answer);
  return place.spellings.map(plain).includes(plain(answer)) || null;
}

/**
 * @param {Place[]} places
 * @param {Standing} judged
 * @param {Try[]} tries
 * @returns {Standing & {unsent: Try[], isWaiting: boolean}} `unsent` leaves out what another device has overtaken.
 */
export function standingAfter(places, judged, tries) {
  let { version, misses } = judged;
  const levels = [...judged.levels];
  const unsent = [];
  for (const each of tries) {
    if (each.number !== version || each.place !== levels.length || !places[each.place]) continue;
    unsent.push(each);
    const right = isRight(places[each.place], each.answer);
    if (right === null) return { version, levels, misses, unsent, isWaiting: true };
    version += 1;
    if (right || each.answer === null || misses + 1 === MOST_TRIES) {
      levels.push(right ? SHOWN + MOST_TRIES - misses : SHOWN);
      misses = 0;
    } else misses += 1;
  }
  return { version, levels, misses, unsent, isWaiting: false };
}
