/** What is drawn under and over the places, and cannot be chosen. */

import { staticAddress } from "./files.js";
import { svg } from "./svg.js";

/** @typedef {import("./types.js").World} World */

let clips = 0;

/** @param {string} look @param {string | undefined} path */
export const layer = (look, path) => (path ? svg("path", { class: look, d: path }) : "");

/** @param {import("./types.js").Box} box */
export const outlineOf = ([left, top, right, bottom]) => `M${left} ${top}H${right}V${bottom}H${left}z`;

/** The land's heights and colours, cut to its coast. @param {Partial<World>} file */
export function drawRelief({ relief, otherLand }) {
  if (!relief) return "";
  const id = `map-coast-${clips++}`;
  const [x, y, right, bottom] = relief.box;
  const frame = { x, y, width: right - x, height: bottom - y, preserveAspectRatio: "none" };
  return svg(
    "g",
    { class: "map-relief" },
    svg("clipPath", { id }, layer("", otherLand)),
    svg("image", { ...frame, href: staticAddress(relief.path), "clip-path": `url(#${id})` }),
  );
}

/** @param {World} file */
export const drawGround = (file) => [
  layer("map-other", file.otherLand),
  drawRelief(file),
  layer("map-abroad", file.abroad),
  layer("map-borders", file.borders),
];

/** It ends in a dot. A leg across the map's edge is left out. @param {World} file @param {import("./types.js").Scene} scene */
export function drawRoute({ box }, { route = [] }) {
  const legs = route.map((point, at) => `${at && Math.abs(point[0] - route[at - 1][0]) < box[2] / 2 ? "L" : "M"}${point}`);
  return route.length ? [layer("map-route", legs.join("")), layer("map-route end", `M${route[route.length - 1]}h0.01`)] : [];
}

/** @param {Partial<World>} file */
export const drawWater = (file) => [layer("map-streams", file.rivers), layer("map-lakes", file.water)];

/** @param {World} file */
export const drawFrames = (file) => [
  ...(file.insets ?? []).map(({ box }) => layer("map-frame", outlineOf(box))),
  layer("map-edge", file.sea),
];

/** @param {import("./types.js").Scene} scene */
export const drawPins = ({ pins = [] }) =>
  pins.flatMap(({ at: [x, y], radius, look }) =>
    radius ? svg("circle", { class: "map-target", cx: x, cy: y, r: radius }) : [layer("map-pin rim", `M${x} ${y}h0.01`), layer(`map-pin ${look}`, `M${x} ${y}h0.01`)],
  );
