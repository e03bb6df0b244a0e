/** The lines of latitude and longitude, and their names along the edge of the view. */

import { gettext } from "../../i18n.js";
import { layer } from "../../learning/map/backdrop.js";
import { piecesOf } from "../../learning/map/lines.js";

/** @typedef {import("./types.js").Grid} Grid */
/** @typedef {import("../../learning/map/types.js").Point} Point */

/** @param {number | undefined} latitude @returns {string | undefined} */
function ownName(latitude) {
  if (latitude === 0) return gettext("Equator");
  if (latitude === undefined || Number.isInteger(latitude)) return undefined;
  if (Math.abs(latitude) < 45) return latitude > 0 ? gettext("Tropic of Cancer") : gettext("Tropic of Capricorn");
  return latitude > 0 ? gettext("Arctic Circle") : gettext("Antarctic Circle");
}

/** @param {Grid["lines"][0]} line */
function inDegrees({ latitude, longitude = 0 }) {
  const degrees = Math.abs(latitude ?? longitude);
  if (latitude !== undefined) return latitude > 0 ? gettext("%(degrees)s° N", { degrees }) : gettext("%(degrees)s° S", { degrees });
  if (degrees % 180 === 0) return `${degrees}°`;
  return longitude > 0 ? gettext("%(degrees)s° E", { degrees }) : gettext("%(degrees)s° W", { degrees });
}

/** @param {Grid} grid */
export const drawGrid = ({ lines }) =>
  lines.map(({ latitude, path }) => layer(`atlas-grid ${latitude === 0 ? "equator" : ownName(latitude) ? "circle" : ""}`, path));

/**
 * Where a line comes into view: a parallel from the left, and a meridian from the top.
 * @param {string} path @param {number} axis @param {Point} margin
 * @param {import("../../learning/map/camera.js").Camera} camera
 * @returns {Point | undefined}
 */
function entrance(path, axis, margin, camera) {
  const points = piecesOf(path).flatMap((piece) => {
    const [from, to] = piece.map((end) => camera.toScreen(end));
    const share = (margin[axis] - from[axis]) / (to[axis] - from[axis]);
    const crossing = /** @type {Point} */ (from.map((value, each) => value + share * (to[each] - value)));
    return share >= 0 && share <= 1 ? [crossing] : [from, to];
  });
  const isInView = (/** @type {Point} */ point) => point.every((value, each) => value >= margin[each] - 1 && value < camera.size[each]);
  return points.filter(isInView).sort((a, b) => a[axis] - b[axis])[0];
}

/** @param {Grid} grid @param {import("../../learning/map/camera.js").Camera} camera @returns {import("./types.js").Name[]} */
export function gridNames({ lines, step }, camera) {
  // On the whole world, every third line is named, and the meridians only where they have parted.
  const isFar = step >= 10 && camera.scale * camera.extent[0] < 2500 && camera.extent[0] > 5000;
  const names = lines.flatMap((line) => {
    const own = ownName(line.latitude);
    if (!own && isFar && (line.latitude ?? line.longitude ?? 0) % 30) return [];
    const top = isFar ? Math.max(10, camera.toScreen([0, camera.extent[1] * 0.93])[1]) : 10;
    const isParallel = line.latitude !== undefined;
    const at = entrance(line.path, isParallel ? 0 : 1, isParallel ? [own ? 125 : 85, 10] : [22, Math.min(top, camera.size[1] - 12)], camera);
    return at ? { text: own ?? inDegrees(line), at, look: own ? "line named" : "line", rank: own ? 0 : 1 } : [];
  });
  return names.sort((a, b) => a.rank - b.rank);
}
