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

/** @param {Partial<World>} file */
export const drawWater = (file) => [layer("map-streams", file.rivers), layer("map-lakes", file.water)];

/** @param {World} file */
export const drawFrames = (file) => [
  ...(file.insets ?? []).map(({ box }) => layer("map-frame", outlineOf(box))),
  layer("map-edge", file.sea),
];
