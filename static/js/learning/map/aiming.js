/** Which country a tap means. Where a finger covers several, it is unsure, and the map zooms in instead. */

import { distance } from "./camera.js";

/** @typedef {import("./types.js").Point} Point */
/** @typedef {import("./types.js").Shape} Shape */

/** How far from a marker or a coast a tap may land, in pixels. A finger's reach makes a 44 px target. */
const REACH = { finger: 22, mouse: 9, keyboard: 9 };
/** Under this many pixels across, a finger is wider than the country. */
const TINY = 18;
/** With less room than this, a finger that aims at a country often lands on its neighbour. */
const CRAMPED = 26;
/** Over this, a country has room to be tapped well away from any marker on it. */
const ROOMY = 170;

/**
 * @param {import("./drawing.js").Drawing} drawing
 * @param {import("./camera.js").Camera} camera
 * @param {Point} point On the screen.
 * @param {keyof REACH} tool
 * @returns {{shape: Shape | null, unsure: boolean}}
 */
export function aim(drawing, camera, point, tool) {
  const reach = REACH[tool];
  const mayDoubt = tool === "finger" && camera.canZoomIn;
  const across = (/** @type {Shape} */ { box }) => Math.max(box[2] - box[0], box[3] - box[1]) * camera.scale;
  const under = drawing.shapeAt(camera.toWorld(point));
  const [nearest, next] = drawing.marked
    .map((shape) => ({ shape, gap: distance(camera.toScreen(shape.at), point) }))
    .filter(({ gap }) => gap <= reach)
    .sort((a, b) => a.gap - b.gap);

  if (nearest) {
    const isCrowded = Boolean(next) && next.gap - nearest.gap < 8;
    const landBelow = under && under !== nearest.shape ? across(under) : Infinity;
    const isOnDot = nearest.gap <= drawing.markerRadius + 1;
    if (tool !== "finger" && !isOnDot && under) return { shape: under, unsure: false };
    // From afar, Luxembourg's marker hides Belgium, from a mouse too.
    const hidesLand = landBelow < TINY && camera.canZoomIn && tool !== "keyboard";
    return { shape: nearest.shape, unsure: hidesLand || (mayDoubt && (isCrowded || (landBelow < ROOMY && !isOnDot))) };
  }
  if (!under && drawing.isOtherLand(camera.toWorld(point))) return { shape: null, unsure: false };
  const shape = under ?? nearestCoast(drawing, camera, point, reach * 0.7);
  const room = (/** @type {Shape} */ { box }) => Math.sqrt((box[2] - box[0]) * (box[3] - box[1])) * camera.scale;
  return { shape, unsure: mayDoubt && shape !== null && room(shape) < CRAMPED };
}

/**
 * @param {import("./drawing.js").Drawing} drawing
 * @param {import("./camera.js").Camera} camera
 * @param {Point} point
 * @param {number} reach
 */
function nearestCoast(drawing, camera, [x, y], reach) {
  for (const radius of [reach / 3, (2 * reach) / 3, reach]) {
    for (let turn = 0; turn < 2 * Math.PI; turn += Math.PI / 4) {
      const shape = drawing.shapeAt(camera.toWorld([x + radius * Math.cos(turn), y + radius * Math.sin(turn)]));
      if (shape) return shape;
    }
  }
  return null;
}
