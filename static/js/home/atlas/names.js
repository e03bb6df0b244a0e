/** Names on the atlas's map. The best known get room first, so more appear as the reader zooms in. */

import { roomOf } from "../../learning/map/camera.js";
import { overlap } from "../../learning/map/labels.js";
import { svg } from "../../learning/map/svg.js";

/** @typedef {import("./types.js").Name} Name */
/** @typedef {import("../../learning/map/types.js").Box} Box */
/** @typedef {import("../../learning/map/types.js").Point} Point */
/** @typedef {import("../../learning/map/camera.js").Camera} Camera */

const HEIGHT = 14;
/** @param {string} text */
const widthOf = (text) => text.length * 6.6 + 2;
const SIGNS = { dot: "M-3 0a3 3 0 1 0 6 0a3 3 0 1 0-6 0", peak: "M0-5l5 8h-10z" };

/** How many of each list's best known may be named, at this zoom on a screen of this size. @param {Camera} camera */
const reachOf = (camera) => (camera.scale * Math.max(...camera.extent)) ** 1.3 / 1100;

/**
 * The map's own places. An area is named once the name about fits on it, or the reader has come close.
 * @param {import("../../learning/map/drawing.js").Drawing} drawing
 * @param {Camera} camera
 * @param {string[]} [order]
 * @returns {Name[]}
 */
export function ownNames(drawing, camera, order = []) {
  const { names, labels, codes, active } = drawing.scene;
  const isClose = camera.scale > drawing.closeUp * 0.6 || drawing.countries.size < 20;
  return Object.entries(names).flatMap(([key, text]) => {
    const shape = drawing.shape(key);
    const room = roomOf(shape) * camera.scale;
    const isInSet = !active.length || active.includes(key);
    const fits = !drawing.isPolitical || room > widthOf(text) * (isInSet ? 0.55 : 1.2) || (isClose && isInSet);
    if (key in labels || !fits) return [];
    const beside = shape.marker || shape.geometry === "line" || (!drawing.isPolitical && room < 24);
    const at = room > 200 ? drawing.labelPoint(key, camera) : camera.toScreen(shape.at);
    const rank = drawing.isPolitical ? Math.min(60, 900 / room) : order.indexOf(key) / 4;
    const look = `${shape.water ? "water" : "own"} ${isInSet ? "" : "faded"}`;
    return { text, at, beside, look, rank: rank + (isInSet ? 0 : 100), code: codes?.[key] };
  });
}

/** @param {import("./types.js").Spot[]} spots @param {Camera} camera @returns {Name[]} */
export function spotNames(spots, camera) {
  return spots
    .filter(({ rank }) => rank < reachOf(camera) * (spots.length < 60 ? 4 : 1))
    .map(({ name, at, kind, point, water, rank, code }) => ({
      text: name,
      at: camera.toScreen(at),
      look: water ? "water" : ["capital", "city", "town"].includes(kind) ? `town ${kind}` : "land",
      rank: rank + 2,
      beside: point,
      sign: !point ? undefined : kind === "peak" ? "peak" : "dot",
      code,
    }));
}

/** Where a name's middle may be, the best first. @param {Name} name @returns {Point[]} */
function centresFor({ text, at: [x, y], beside }) {
  const side = widthOf(text) / 2 + 10;
  return beside ? [[x + side, y], [x - side, y], [x, y - HEIGHT], [x, y + HEIGHT]] : [[x, y], [x, y - 9], [x, y + 9]];
}

/** @param {Name[]} names @param {Point} size @param {Box[]} covered */
export function layOutNames(names, [width, height], covered) {
  /** @type {import("./types.js").PlacedName[]} */
  const placed = [];
  /** @type {SVGElement[]} */
  const nodes = [];
  const taken = [...covered];
  const isFree = (/** @type {Box} */ box) =>
    box[0] >= 0 && box[1] >= 0 && box[2] <= width && box[3] <= height && !taken.some((other) => overlap(box, other));
  for (const name of names) {
    const [half, [x, y]] = [widthOf(name.text) / 2, name.at];
    /** @type {Box} */
    const signBox = [x - 4, y - 4, x + 4, y + 4];
    if (x < 0 || y < 0 || x > width || y > height || (name.sign && !isFree(signBox))) continue;
    const boxes = centresFor(name).map(([left, top]) => /** @type {Box} */ ([left - half, top - HEIGHT / 2, left + half, top + HEIGHT / 2]));
    const box = boxes.find(isFree);
    if (!box) continue;
    taken.push(box, ...(name.beside ? [signBox] : []));
    placed.push({ code: name.code, box });
    if (name.sign) nodes.push(svg("path", { class: name.look, d: SIGNS[name.sign], transform: `translate(${name.at})` }));
    nodes.push(svg("text", { class: name.look, x: box[0] + half, y: box[3] - 3 }, name.text));
  }
  return { nodes, placed };
}
