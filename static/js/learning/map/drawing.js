/** The SVG: land that scales with the camera, under markers and labels that keep their size. */

import { clamp, distance } from "./camera.js";
import { layOutLabels, overlap } from "./labels.js";
import { LevelPatterns } from "./levels.js";
import { svg } from "./svg.js";

/** @typedef {import("./types.js").Point} Point */
/** @typedef {import("./types.js").Shape} Shape */

const hitTester = /** @type {CanvasRenderingContext2D} */ (document.createElement("canvas").getContext("2d"));

export class Drawing {
  markerRadius = 4;

  /** @param {import("./types.js").World} world @param {import("./types.js").Scene} scene */
  constructor(world, scene) {
    this.scene = scene;
    this.levels = new LevelPatterns(scene.legend);
    this.countries = new Map(world.shapes.map((shape) => [shape.key, this.#country(shape)]));
    this.otherLand = new Path2D(world.otherLand);
    const countries = [...this.countries.values()];
    this.marked = countries.filter(({ dot }) => dot).map(({ shape }) => shape);
    this.pointed = svg("path", { class: "map-pointed" });
    const isMarked = (/** @type {{shape: Shape}} */ { shape }) => Number(shape.key in scene.marks);
    this.land = svg(
      "g",
      { class: "map-land" },
      svg("path", { class: "map-sea", d: world.sea }),
      svg("path", { class: "map-other", d: world.otherLand }),
      // Marked countries go last, so that no neighbour covers their outline.
      ...countries.sort((a, b) => isMarked(a) - isMarked(b)).map(({ area }) => area),
      this.pointed,
    );
    this.capital = svg("circle", { class: "map-capital", r: scene.capital ? 5 : 0 });
    this.labels = svg("g");
    const dots = svg("g", { class: "map-markers" }, ...countries.flatMap(({ dot }) => dot ?? []));
    this.root = svg("svg", { "aria-hidden": "true" }, this.levels.definitions, this.land, dots, this.capital, this.labels);
  }

  /** @param {Shape} shape */
  #country(shape) {
    const { active, marks, levels } = this.scene;
    const isFaded = active.length > 0 && !active.includes(shape.key) && !(shape.key in marks);
    const look = { class: `map-country ${marks[shape.key] ?? (isFaded ? "faded" : "")}`, "data-shape": shape.key };
    const area = svg("path", { ...look, d: shape.path });
    const dot = shape.marker && !isFaded ? svg("circle", look) : null;
    area.style.fill = this.levels.fill(levels[shape.key], "land");
    if (dot) dot.style.fill = this.levels.fill(levels[shape.key], "dot");
    return { shape, area, dot, outline: new Path2D(shape.path) };
  }

  /** @param {string} key @returns {Shape} */
  shape(key) {
    return /** @type {{shape: Shape}} */ (this.countries.get(key)).shape;
  }

  /** @param {Point} point In map units. @returns {Shape | null} */
  shapeAt([x, y]) {
    for (const { shape, outline } of this.countries.values()) if (hitTester.isPointInPath(outline, x, y)) return shape;
    return null;
  }

  /** @param {Point} point In map units. */
  isOtherLand([x, y]) {
    return hitTester.isPointInPath(this.otherLand, x, y);
  }

  /** @param {Shape | null} shape */
  point(shape) {
    this.pointed.setAttribute("d", shape?.path ?? "");
    for (const [key, { dot }] of this.countries) dot?.classList.toggle("pointed", key === shape?.key);
  }

  /** @param {Set<string>} keys */
  choose(keys) {
    for (const [key, { area, dot }] of this.countries) {
      for (const node of [area, dot]) node?.classList.toggle("chosen", keys.has(key));
    }
  }

  /**
   * A country's middle on the screen or, if that is out of view as Russia's is from Europe, a part that shows.
   * @param {string} key @param {import("./camera.js").Camera} camera @returns {Point}
   */
  #labelPoint(key, camera) {
    const { shape, outline } = /** @type {{shape: Shape, outline: Path2D}} */ (this.countries.get(key));
    const middle = camera.toScreen(shape.at);
    if (middle.every((value, axis) => value > 0 && value < camera.size[axis])) return middle;
    const [[left, top], [right, bottom]] = [camera.toWorld([0, 0]), camera.toWorld(camera.size)];
    if (!overlap(shape.box, [left, top, right, bottom])) return middle;
    /** @type {Point[]} */
    const inside = [];
    for (let y = 20; y < camera.size[1]; y += 30) {
      for (let x = camera.size[0] - 20; x > 0; x -= 30) {
        if (hitTester.isPointInPath(outline, ...camera.toWorld([x, y]))) inside.push([x, y]);
      }
    }
    const mean = (/** @type {number} */ axis) => inside.reduce((sum, point) => sum + point[axis], 0) / inside.length;
    const centre = /** @type {Point} */ ([mean(0), mean(1)]);
    return inside.sort((a, b) => distance(a, centre) - distance(b, centre))[0] ?? middle;
  }

  /** @param {import("./camera.js").Camera} camera */
  render(camera) {
    const { labels, marks, capital } = this.scene;
    const place = (/** @type {SVGElement} */ node, /** @type {Point} */ at) =>
      node.setAttribute("transform", `translate(${camera.toScreen(at)})`);
    this.root.setAttribute("viewBox", `0 0 ${camera.size.join(" ")}`);
    this.land.setAttribute("transform", `translate(${camera.toScreen([0, 0])}) scale(${camera.scale})`);
    this.levels.zoomTo(camera.scale);
    // Close up, markers grow to a fingertip's size.
    this.markerRadius = Math.max(clamp(1.5 + camera.scale * 20, 2, 8), camera.scale * 7);
    for (const { shape, dot } of this.countries.values()) {
      if (!dot) continue;
      place(dot, shape.at);
      dot.setAttribute("r", String(Math.max(shape.key in marks ? 10 : 0, this.markerRadius)));
    }
    if (capital) place(this.capital, capital);
    const wanted = Object.entries(labels).map(([key, text]) => {
      const { box, marker } = this.shape(key);
      const room = marker ? 0 : Math.min(box[2] - box[0], box[3] - box[1]) * camera.scale;
      return { text, mark: marks[key] ?? "", at: this.#labelPoint(key, camera), room };
    });
    this.labels.replaceChildren(...layOutLabels(wanted, camera.size, capital ? [camera.toScreen(capital)] : []));
  }
}
