/** Which place a tap means. Where a finger covers several, it is unsure, and the map zooms in instead. */

import { distance, roomOf } from "./camera.js";
import { nearestOn } from "./lines.js";

/** @typedef {import("./types.js").Point} Point */
/** @typedef {import("./types.js").Shape} Shape */

/** How far from a marker or a coast a tap may land, in pixels. A finger's reach makes a 44 px target. */
const REACH = { finger: 22, mouse: 9, keyboard: 9 };
/** With less room than this, a finger that aims at a country often lands on its neighbour. */
const CRAMPED = 26;
/** With this much room, a sea can spare a finger's width around a strait. */
const ROOMY = 130;
/** How much to zoom in when unsure. Tiny states need more, to be reached in few taps. */
const ZOOM = { cramped: 3.5, marker: 6 };

/**
 * @param {import("./drawing.js").Drawing} drawing
 * @param {import("./camera.js").Camera} camera
 * @param {Point} point On the screen.
 * @param {keyof REACH} tool
 * @returns {{shape: Shape | null, zoom: number}} `zoom` is 0 if it is sure.
 */
export function aim(drawing, camera, point, tool) {
  const reach = REACH[tool];
  const mayDoubt = tool === "finger" && camera.canZoomIn;
  const under = drawing.shapeAt(camera.toWorld(point));
  const room = (/** @type {Shape} */ shape) => roomOf(shape) * camera.scale;
  const [nearest, next] = [
    ...drawing.marked.map((shape) => ({ shape, spot: shape.at })),
    ...drawing.lines.map(({ shape, pieces }) => ({ shape, spot: nearestOn(pieces, camera.toWorld(point)) })),
  ]
    .map(({ shape, spot }) => ({ shape, gap: distance(camera.toScreen(spot), point) }))
    .filter(({ gap }) => gap <= Math.max(reach, drawing.markerRadius))
    .sort((a, b) => a.gap - b.gap);

  if (nearest) {
    const { shape, gap } = nearest;
    const isOnOtherCountry = under !== null && under !== shape;
    const isCrowded = mayDoubt && next && next.gap - gap < 8;
    // A river, a strait or a peak has no width to hit, so it takes every tap within reach.
    if (!drawing.isPolitical) {
      const hidesArea = isOnOtherCountry && tool !== "keyboard" && camera.canZoomIn && room(under) < (ROOMY * reach) / REACH.finger;
      return { shape, zoom: hidesArea || isCrowded ? ZOOM.cramped : 0 };
    }
    if (isOnOtherCountry && gap > drawing.markerRadius + 1) return { shape: under, zoom: mayDoubt ? ZOOM.marker : 0 };
    // From afar, Liechtenstein's marker hides half of Switzerland, from a mouse too.
    const isFar = camera.scale < drawing.closeUp && tool !== "keyboard";
    const hidesLand = isFar && (isOnOtherCountry || (mayDoubt && nearestCoast(drawing, camera, point, reach / 2, shape)));
    return { shape, zoom: hidesLand || isCrowded ? ZOOM.marker : 0 };
  }
  if (!under && drawing.isOtherLand(camera.toWorld(point))) return { shape: null, zoom: 0 };
  const shape = under ?? nearestCoast(drawing, camera, point, drawing.isPolitical ? reach * 0.7 : reach);
  return { shape, zoom: mayDoubt && shape && room(shape) < CRAMPED ? ZOOM.cramped : 0 };
}

/**
 * @param {import("./drawing.js").Drawing} drawing
 * @param {import("./camera.js").Camera} camera
 * @param {Point} point
 * @param {number} reach
 * @param {Shape} [except]
 */
function nearestCoast(drawing, camera, [x, y], reach, except) {
  for (const radius of [reach / 3, (2 * reach) / 3, reach]) {
    for (let turn = 0; turn < 2 * Math.PI; turn += Math.PI / 4) {
      const shape = drawing.shapeAt(camera.toWorld([x + radius * Math.cos(turn), y + radius * Math.sin(turn)]));
      if (shape && shape !== except) return shape;
    }
  }
  return null;
}
