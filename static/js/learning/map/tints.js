/** Colours areas as a school atlas does, so that neighbours differ. */

import { overlap } from "./labels.js";

const TINTS = [0, 1, 2, 3, 4, 5];

/**
 * The file does not say who borders whom, so shapes whose boxes meet are taken for neighbours.
 * @param {import("./types.js").Shape[]} shapes The largest first.
 * @returns {Map<string, number>} By key.
 */
export function tintsOf(shapes) {
  /** @type {Map<string, number>} */
  const tints = new Map();
  for (const [index, { key, box }] of shapes.entries()) {
    const near = shapes.slice(0, index).filter((other) => overlap(other.box, [box[0] - 2, box[1] - 2, box[2] + 2, box[3] + 2]));
    const clashes = (/** @type {number} */ tint) => near.filter((other) => tints.get(other.key) === tint).length;
    const inTurn = TINTS.map((tint) => (tint + index) % TINTS.length);
    tints.set(key, inTurn.sort((a, b) => clashes(a) - clashes(b))[0]);
  }
  return tints;
}
