/** Rivers and other lines, as pieces that a distance can be measured to. */

import { clamp, distance } from "./camera.js";

/** @typedef {import("./types.js").Point} Point */
/** @typedef {[Point, Point]} Piece */

/** @param {string} path Of the form "M x y l dx dy …", any number of times. @returns {Piece[]} */
export function piecesOf(path) {
  /** @type {Piece[]} */
  const pieces = [];
  for (const line of path.split("M").slice(1)) {
    const numbers = (line.match(/-?\d+/g) ?? []).map(Number);
    /** @type {Point} */
    let from = [numbers[0], numbers[1]];
    for (let index = 2; index < numbers.length; index += 2) {
      /** @type {Point} */
      const to = [from[0] + numbers[index], from[1] + numbers[index + 1]];
      pieces.push([from, to]);
      from = to;
    }
  }
  return pieces;
}

/** @param {Piece[]} pieces @param {Point} point @returns {Point} Infinitely far away if there are no pieces. */
export function nearestOn(pieces, point) {
  /** @type {Point} */
  let nearest = [Infinity, Infinity];
  for (const [[x, y], [toX, toY]] of pieces) {
    const [right, down] = [toX - x, toY - y];
    const share = clamp(((point[0] - x) * right + (point[1] - y) * down) / (right ** 2 + down ** 2 || 1), 0, 1);
    /** @type {Point} */
    const foot = [x + share * right, y + share * down];
    if (distance(foot, point) < distance(nearest, point)) nearest = foot;
  }
  return nearest;
}
