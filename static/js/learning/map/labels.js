/** Names and numbers on the map, moved aside on a leader line where they would cover each other. */

import { distance } from "./camera.js";
import { svg } from "./svg.js";

/** @typedef {import("./types.js").Point} Point */
/** @typedef {import("./types.js").Box} Box */
/** @typedef {{text: string, mark: string, at: Point, room: number, number?: number, isAnothers: (point: Point) => boolean}} Label `room` is its country's size on screen. */

const HEIGHT = 22;
/** How far a name may stand from its place, where a number could stand in for it. */
const NEAR = 90;
/** With fewer square pixels than this for each name, they are drawn smaller, so that they stay near their places. */
const CROWDED = { room: 24_000, scale: 0.85 };
/** @type {Record<string, string>} */
const SIGNS = { right: "M-9 0l3 4 6-8", wrong: "M-8-4l8 8m0-8-8 8" };

/** @param {Box} a @param {Box} b */
export const overlap = (a, b) => a[0] < b[2] && b[0] < a[2] && a[1] < b[3] && b[1] < a[3];

/** @param {Point} centre @param {number} width @param {number} [height] @returns {Box} */
const boxAt = ([x, y], width, height = HEIGHT) => [x - width / 2 - 1, y - height / 2 - 1, x + width / 2 + 1, y + height / 2 + 1];

/** Places to try, nearest first. @param {Label} label @param {number} width @returns {Generator<Point>} */
function* places({ at: [x, y], room, mark }, width) {
  // A marked country is there to be looked at, so its name must not hide it.
  if (room > (mark ? width * 1.2 : Math.min(width * 0.9, 56))) yield [x, y];
  // A name keeps off the small country that it points at.
  const nearest = width > 2 * HEIGHT ? 24 + room / 2 : 24;
  for (let radius = nearest; radius < 260; radius += 10) {
    for (let step = 0; step < 16; step++) {
      const turn = (step * Math.PI) / 8;
      yield [x + (radius + (width - HEIGHT) / 2) * Math.sin(turn), y - radius * Math.cos(turn)];
    }
  }
}

/** @param {Label} label @param {Point} centre @param {number} width @param {number} scale */
function draw({ text, mark, at }, [x, y], width, scale) {
  const sign = SIGNS[mark];
  const pill = svg(
    "g",
    { transform: `translate(${x} ${y}) scale(${scale})` },
    svg("rect", { x: -width / 2, y: -HEIGHT / 2, width, height: HEIGHT, rx: HEIGHT / 2 }),
    sign ? svg("path", { d: sign, transform: `translate(${18 - width / 2})` }) : "",
    svg("text", { x: sign ? 8 : 0, y: 4.5 }, text),
  );
  const leader = x === at[0] && y === at[1] ? "" : svg("path", { class: "map-leader", d: `M${at}L${x} ${y}` });
  const foot = leader && svg("circle", { class: "map-leader", cx: at[0], cy: at[1], r: 1.5 });
  return { lines: [leader, foot], pill: svg("g", { class: `map-label ${mark}` }, pill) };
}

/** @param {Label[]} labels @param {Point} size @param {Point[]} keepClear */
export function layOutLabels(labels, size, keepClear) {
  const isInView = (/** @type {Box} */ box) => box[0] >= 0 && box[1] >= 0 && box[2] <= size[0] && box[3] <= size[1];
  const shown = labels.filter(({ at }) => isInView([...at, ...at])).sort((a, b) => b.room - a.room);
  const spots = shown.map(({ at }) => boxAt(at, 5, 5));
  const taken = keepClear.map((point) => boxAt(point, 14, 14));
  const names = shown.filter(({ text, mark }) => !mark && !/^\d+$/.test(text));
  const scale = names.length > 5 && size[0] * size[1] < CROWDED.room * names.length ? CROWDED.scale : 1;
  const drawn = shown.map((label, index) => {
    const obstacles = [...taken, ...spots.filter((_, other) => other !== index)];
    const isFree = (/** @type {Box} */ box) => isInView(box) && !obstacles.some((other) => overlap(box, other));
    /** @param {string} text @param {(centre: Point, width: number) => boolean} suits */
    const find = (text, suits) => {
      const width = Math.max(HEIGHT, text.length * 7.4 + (/^\d+$/.test(text) ? 7 : 16)) + (SIGNS[label.mark] ? 18 : 0);
      for (const centre of places(label, width * scale)) {
        if (isFree(boxAt(centre, width * scale, HEIGHT * scale)) && suits(centre, width * scale)) return { text, centre, width };
      }
      return { text, centre: null, width };
    };
    // A name that lies on another country is learnt as that country's.
    const isClear = (/** @type {Point} */ [x, y], /** @type {number} */ width) =>
      (x === label.at[0] && y === label.at[1]) || (distance([x, y], label.at) < NEAR && ![-0.35, 0, 0.35].some((part) => label.isAnothers([x + part * width, y])));
    const clear = find(label.text, isClear);
    const { text, centre, width } = clear.centre ? clear : find(String(label.number ?? label.text), () => true);
    taken.push(boxAt(centre ?? label.at, width * scale, HEIGHT * scale));
    return draw({ ...label, text }, centre ?? label.at, width, scale);
  });
  return { nodes: [...drawn.flatMap(({ lines }) => lines), ...drawn.map(({ pill }) => pill)], boxes: taken };
}
