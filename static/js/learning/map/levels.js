/** Levels differ in pattern as well as colour: dots, stripes, a grid, and solid for the highest. */

import { element } from "../../dom.js";
import { svg } from "./svg.js";

const TEXTURES = ["M4 4h.01", "M-2 2l4-4M0 8l8-8M6 10l4-4", "M0 4h8M4 0v8", ""];
let made = 0;

export class LevelPatterns {
  /** Ids are shared by every map on a page. */
  #prefix = `map-level-${made++}`;

  /** @param {string[]} legend */
  constructor(legend) {
    this.legend = legend;
    this.onLand = this.#patterns("land");
    this.definitions = svg("defs", {}, ...this.onLand, ...this.#patterns("dot"));
  }

  /** @param {string} use */
  #patterns(use) {
    return TEXTURES.map((texture, index) => {
      const attributes = { id: `${this.#prefix}-${use}-${index + 1}`, width: 8, height: 8, patternUnits: "userSpaceOnUse" };
      const tile = [svg("rect", { width: 8, height: 8 }), svg("path", { d: texture })];
      return svg("pattern", { ...attributes, class: `map-level-${index + 1}` }, ...tile);
    });
  }

  /** @param {number | undefined} level @param {"land" | "dot"} use @returns {string} "" for no data. */
  fill(level, use) {
    if (!level) return "";
    const isHighest = level === this.legend.length - 1 || level > TEXTURES.length;
    return `url(#${this.#prefix}-${use}-${isHighest ? TEXTURES.length : level})`;
  }

  /** Keeps the texture the same size on screen. @param {number} scale */
  zoomTo(scale) {
    for (const pattern of this.onLand) pattern.setAttribute("patternTransform", `scale(${1 / scale})`);
  }

  /** @returns {HTMLElement[]} */
  legendItems() {
    return this.legend.map((meaning, level) => {
      const swatch = svg("rect", { x: 1, y: 1, width: 26, height: 18, rx: 4 });
      swatch.style.fill = this.fill(level, "dot");
      return element("li", {}, svg("svg", { width: 28, height: 20, "aria-hidden": "true" }, swatch), meaning);
    });
  }
}
