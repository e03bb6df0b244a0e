/** Dragging, pinching, the wheel and the keyboard, turned into camera moves, pointing and taps. */

import { claimDrags } from "../../touch.js";
import { clamp, distance } from "./camera.js";

/** @typedef {import("./types.js").Point} Point */
/** @typedef {"mouse" | "finger" | "keyboard"} Tool */
/**
 * @typedef {object} Listener
 * @property {(point: Point | null, tool: Tool) => void} point
 * @property {(point: Point, tool: Tool) => void} tap
 * @property {() => void} home
 */

/** A child's tap wobbles by this many pixels. */
const WOBBLE = 9;
/** @type {Record<string, Point>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
/** @type {Record<string, number>} */
const ZOOM_KEYS = { "+": 1.6, "=": 1.6, "-": 1 / 1.6 };

/** @param {HTMLElement} surface @param {import("./camera.js").Camera} camera @param {Listener} listener */
export function followPointers(surface, camera, listener) {
  /** @type {Map<number, Point>} */
  const down = new Map();
  /** @type {Point | null} Where a press began, for as long as it can still be a tap. */
  let pressed = null;

  /** @param {MouseEvent} event @returns {Point} */
  const locate = ({ clientX, clientY }) => {
    const { left, top } = surface.getBoundingClientRect();
    return [clientX - left, clientY - top];
  };

  claimDrags(surface, ({ isSideways }) => isSideways || surface.matches(".holds-gestures"));
  surface.addEventListener("pointerdown", (event) => {
    if (event.button !== 0) return;
    surface.setPointerCapture(event.pointerId);
    down.set(event.pointerId, locate(event));
    pressed = down.size === 1 ? locate(event) : null;
  });

  surface.addEventListener("pointermove", (event) => {
    const [before, now] = [down.get(event.pointerId), locate(event)];
    if (!before) return listener.point(now, "mouse");
    if (pressed && distance(pressed, now) < WOBBLE) return;
    pressed = null;
    listener.point(null, "mouse");
    const other = [...down].find(([id]) => id !== event.pointerId)?.[1];
    down.set(event.pointerId, now);
    camera.pan((now[0] - before[0]) / down.size, (now[1] - before[1]) / down.size);
    if (!other) return;
    const spread = Math.max(1, distance(now, other)) / Math.max(1, distance(before, other));
    camera.zoom(spread, [(now[0] + other[0]) / 2, (now[1] + other[1]) / 2]);
  });

  surface.addEventListener("pointerup", (event) => {
    if (down.delete(event.pointerId) && pressed) listener.tap(pressed, event.pointerType === "mouse" ? "mouse" : "finger");
  });
  surface.addEventListener("pointercancel", (event) => down.delete(event.pointerId));
  surface.addEventListener("pointerleave", (event) => event.pointerType === "mouse" && listener.point(null, "mouse"));

  const zoomByWheel = (/** @type {WheelEvent} */ event) => {
    // The wheel keeps scrolling the page until the map is in use.
    if (!event.ctrlKey && !surface.matches(":focus, .holds-gestures")) return;
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode ? 30 : 1) * (event.ctrlKey ? 4 : 1);
    camera.zoom(2 ** (-clamp(pixels, -150, 150) / 250), locate(event));
  };
  surface.addEventListener("wheel", zoomByWheel, { passive: false });
}

/**
 * The arrows move a crosshair, which pushes the map along when it nears an edge.
 * @param {HTMLElement} surface @param {import("./camera.js").Camera} camera @param {Listener} listener
 */
export function followKeys(surface, camera, listener) {
  /** @type {Point} */
  let crosshair = camera.middle;

  surface.addEventListener("focus", () => {
    crosshair = camera.middle;
    if (surface.matches(":focus-visible")) listener.point(crosshair, "keyboard");
  });
  surface.addEventListener("blur", () => listener.point(null, "keyboard"));

  /** @param {Point} direction @param {number} step */
  function move(direction, step) {
    const target = camera.toWorld([crosshair[0] + direction[0] * step, crosshair[1] + direction[1] * step]);
    const [right, down] = camera.toScreen(target).map((value, axis) => {
      const margin = camera.size[axis] / 5;
      return direction[axis] ? clamp(value, margin, camera.size[axis] - margin) - value : 0;
    });
    camera.pan(right, down);
    const [x, y] = camera.toScreen(target);
    crosshair = [clamp(x, 0, camera.size[0]), clamp(y, 0, camera.size[1])];
  }

  surface.addEventListener("keydown", (event) => {
    const { key } = event;
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (key in ARROWS) move(ARROWS[key], event.shiftKey ? 60 : 10);
    else if (key in ZOOM_KEYS) camera.zoom(ZOOM_KEYS[key], crosshair);
    else if (key === "0" || key === "Home") listener.home();
    else if (key !== "Enter" && key !== " ") return;
    else if (!event.repeat) listener.tap(crosshair, "keyboard");
    event.preventDefault();
    listener.point(crosshair, "keyboard");
  });
}
