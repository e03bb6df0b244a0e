/** Which part of the world is in view. Screen points are pixels from the map's top left corner. */

/** @typedef {import("./types.js").Point} Point */
/** @typedef {import("./types.js").Box} Box */

/** Pixels per map unit: enough to put a finger between Saint Lucia and Saint Vincent. */
const CLOSEST = 2.5;
const FRAME_PADDING = 26;

/** @param {number} value @param {number} low @param {number} high */
export const clamp = (value, low, high) => Math.min(high, Math.max(low, value));

/** @param {Point} a @param {Point} b */
export const distance = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);

/** About how wide a shape is, in map units. @param {import("./types.js").Shape} shape */
export const roomOf = ({ box }) => Math.sqrt((box[2] - box[0]) * (box[3] - box[1]));

export class Camera {
  /** @type {Point} */ size = [1, 1];
  /** @type {Point} */ centre = [0, 0];
  scale = 1;

  /** @param {Box} world @param {() => void} onMove */
  constructor(world, onMove) {
    this.extent = [world[2], world[3]];
    this.onMove = onMove;
  }

  get widest() {
    return Math.min(...this.size.map((pixels, axis) => Math.max(1, pixels - 16) / this.extent[axis]));
  }

  get canZoomIn() {
    return this.scale < CLOSEST;
  }

  get canZoomOut() {
    return this.scale > this.widest;
  }

  /** @returns {Point} */
  get middle() {
    return [this.size[0] / 2, this.size[1] / 2];
  }

  /** @param {Point} point @returns {Point} */
  toScreen([x, y]) {
    return [(x - this.centre[0]) * this.scale + this.size[0] / 2, (y - this.centre[1]) * this.scale + this.size[1] / 2];
  }

  /** @param {Point} point @returns {Point} */
  toWorld([x, y]) {
    return [(x - this.size[0] / 2) / this.scale + this.centre[0], (y - this.size[1] / 2) / this.scale + this.centre[1]];
  }

  /** @param {Box} box */
  frame([left, top, right, bottom]) {
    const [width, height] = this.size.map((pixels) => pixels - 2 * FRAME_PADDING);
    this.#moveTo([(left + right) / 2, (top + bottom) / 2], Math.min(width / (right - left), height / (bottom - top)));
  }

  /** @param {number} right @param {number} down How far the land moves, in pixels. */
  pan(right, down) {
    this.#moveTo([this.centre[0] - right / this.scale, this.centre[1] - down / this.scale], this.scale);
  }

  /** @param {number} factor @param {Point} [around] The screen point that stays put. */
  zoom(factor, around = this.middle) {
    const scale = clamp(this.scale * factor, this.widest, CLOSEST);
    const [x, y] = this.toWorld(around);
    const kept = this.scale / scale;
    this.#moveTo([x + (this.centre[0] - x) * kept, y + (this.centre[1] - y) * kept], scale);
  }

  /** @param {Point} centre @param {number} scale */
  #moveTo(centre, scale) {
    this.scale = clamp(scale, this.widest, CLOSEST);
    // Once zoomed in, there is slack at the edges, so that Samoa can be drawn out from under the buttons.
    const slack = this.scale > this.widest * 1.2 ? 90 : 0;
    const [x, y] = centre.map((value, axis) => {
      const reach = Math.min(this.extent[axis] / 2, (this.size[axis] / 2 - slack) / this.scale);
      return clamp(value, reach, this.extent[axis] - reach);
    });
    this.centre = [x, y];
    this.onMove();
  }
}

/**
 * A box round some shapes. One or two countries get room around them, to show where they are.
 * @param {import("./types.js").Shape[]} shapes
 * @returns {Box}
 */
export function boxAround(shapes) {
  const edge = (/** @type {number} */ side) => shapes.map((shape) => shape.box[side]);
  const [left, top] = [Math.min(...edge(0)), Math.min(...edge(1))];
  const [right, bottom] = [Math.max(...edge(2)), Math.max(...edge(3))];
  const room = shapes.length > 2 ? 30 : shapes.some((shape) => shape.marker) ? 420 : 260;
  return [left - room, top - room, right + room, bottom + room];
}
