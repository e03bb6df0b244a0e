/** The SVG: land that scales with the camera, under markers and labels that keep their size. */

import { drawFrames, drawGround, drawPins, drawRoute, drawWater, layer } from "./backdrop.js";
import { clamp, distance, roomOf } from "./camera.js";
import { layOutLabels, overlap } from "./labels.js";
import { LevelPatterns } from "./levels.js";
import { piecesOf } from "./lines.js";
import { svg } from "./svg.js";
import { tintsOf } from "./tints.js";

/** @typedef {import("./types.js").Point} Point */
/** @typedef {import("./types.js").Shape} Shape */

const hitTester = /** @type {CanvasRenderingContext2D} */ (document.createElement("canvas").getContext("2d"));
/** @param {Path2D} outline @param {Point} point */
const holds = (outline, [x, y]) => hitTester.isPointInPath(outline, x, y, "evenodd");
/** @param {Shape} shape */
const isArea = ({ geometry = "area" }) => geometry === "area";
/** What lies inside another shape comes after it. @param {Shape} a @param {Shape} b */
const largestFirst = (a, b) => (a.inside?.length ?? 0) - (b.inside?.length ?? 0) || roomOf(b) - roomOf(a);
/** The kilometres in one unit of the world map. */
const WORLD_KM = 3.4;

export class Drawing {
  markerRadius = 4;

  /** @param {import("./types.js").World} world @param {import("./types.js").Scene} scene */
  constructor(world, scene) {
    this.world = world;
    this.scene = scene;
    this.levels = new LevelPatterns(scene.legend);
    this.otherLand = new Path2D(world.otherLand);
    const shapes = [...world.shapes].sort(largestFirst);
    /** Its shapes divide the land between them, as states and counties do. */
    this.isPolitical = !world.relief && shapes.every((shape) => isArea(shape) && !shape.water);
    const km = world.world ? undefined : world.km;
    /** Pixels per map unit from which a marker hides no more than a city and its surroundings. */
    this.closeUp = clamp((km ?? WORLD_KM) / WORLD_KM, 0.3, 1);
    const tints = tintsOf(shapes.filter(isArea));
    this.countries = new Map(shapes.map((shape) => [shape.key, this.#country(shape, tints.get(shape.key))]));
    const countries = [...this.countries.values()];
    this.areas = countries.filter(({ shape }) => isArea(shape)).reverse();
    this.marked = countries.filter(({ dot }) => dot).map(({ shape }) => shape);
    this.lines = shapes.filter((shape) => shape.geometry === "line").map((shape) => ({ shape, pieces: piecesOf(shape.path) }));
    this.pointed = svg("path", { class: "map-pointed" });
    /** Room for the atlas's layers: under the places, and over them. */
    this.below = svg("g");
    this.above = svg("g");
    this.land = svg("g", { class: "map-land" }, ...this.#stack(countries), this.above, this.pointed, ...drawFrames(world), ...drawRoute(world, scene), ...drawPins(scene));
    this.capital = svg("circle", { class: "map-capital", r: scene.capital ? 5 : 0 });
    this.labels = svg("g");
    /** What the labels cover on the screen. @type {import("./types.js").Box[]} */
    this.covered = [];
    const dots = svg("g", { class: "map-markers" }, ...countries.flatMap(({ dot }) => dot ?? []));
    const isPlain = scene.legend.length > 0 || Object.keys(scene.marks).length > 0;
    const look = { class: `${this.isPolitical ? "political" : "physical"} ${isPlain ? "" : "tinted"}`, "aria-hidden": "true", translate: "no" };
    this.root = svg("svg", look, this.levels.definitions, this.land, dots, this.capital, this.labels);
  }

  /** From the sea up. @param {{shape: Shape, area: SVGElement}[]} countries */
  #stack(countries) {
    const isMarked = (/** @type {{shape: Shape}} */ { shape }) => Number(shape.key in this.scene.marks);
    /** @type {Record<string, (SVGElement | string)[]>} */
    const on = { sea: [], land: [], top: [] };
    // Marked countries go last, so that no neighbour covers their outline.
    for (const { shape, area } of [...countries].sort((a, b) => isMarked(a) - isMarked(b))) {
      if (shape.geometry === "line") on.top.push(layer("map-bank", shape.key in this.scene.marks ? shape.path : ""), area);
      else on[shape.water ? (holds(this.otherLand, shape.at) ? "top" : "sea") : "land"].push(area);
    }
    const { world } = this;
    return [layer("map-sea", world.sea), ...on.sea, ...drawGround(world), this.below, ...on.land, ...drawWater(world), ...on.top];
  }

  /** @param {Shape} shape @param {number | undefined} tint */
  #country(shape, tint) {
    const { active, marks, levels } = this.scene;
    const isFaded = active.length > 0 && !active.includes(shape.key) && !(shape.key in marks);
    const state = marks[shape.key] ?? (isFaded ? "faded" : "");
    const kind = `${shape.geometry ?? "area"} ${shape.water ? "water" : ""}`;
    const look = { class: `map-country ${kind} ${state}`, "data-shape": shape.key, "data-tint": tint ?? "" };
    const area = svg("path", { ...look, d: shape.path });
    const dot = shape.marker && !isFaded ? svg("circle", look) : null;
    const fill = this.levels.fill(levels[shape.key], "land");
    if (shape.geometry === "line") area.style.stroke = fill;
    else area.style.fill = fill;
    area.classList.toggle("levelled", this.scene.legend.length > 0);
    dot?.classList.toggle("levelled", this.scene.legend.length > 0);
    if (dot) dot.style.fill = this.levels.fill(levels[shape.key], "dot");
    return { shape, area, dot, outline: new Path2D(shape.path) };
  }

  /** @param {string} key @returns {Shape} */
  shape(key) {
    return /** @type {{shape: Shape}} */ (this.countries.get(key)).shape;
  }

  /** @param {Point} point In map units. @returns {Shape | null} */
  shapeAt(point) {
    return this.areas.find(({ outline }) => holds(outline, point))?.shape ?? null;
  }

  /** Land that belongs to none of a political map's shapes. @param {Point} point In map units. */
  isOtherLand(point) {
    return this.isPolitical && holds(this.otherLand, point);
  }

  /** @param {Shape | null} shape */
  point(shape) {
    this.pointed.setAttribute("d", shape?.path ?? "");
    this.pointed.classList.toggle("line", shape?.geometry === "line");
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
  labelPoint(key, camera) {
    const { shape, outline } = /** @type {{shape: Shape, outline: Path2D}} */ (this.countries.get(key));
    const middle = camera.toScreen(shape.at);
    if (middle.every((value, axis) => value > 0 && value < camera.size[axis])) return middle;
    const [[left, top], [right, bottom]] = [camera.toWorld([0, 0]), camera.toWorld(camera.size)];
    if (!isArea(shape) || !overlap(shape.box, [left, top, right, bottom])) return middle;
    /** @type {Point[]} */
    const inside = [];
    for (let y = 20; y < camera.size[1]; y += 30) {
      for (let x = camera.size[0] - 20; x > 0; x -= 30) {
        if (holds(outline, camera.toWorld([x, y]))) inside.push([x, y]);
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
    this.markerRadius = Math.max(clamp(1.5 + (camera.scale / this.closeUp) * 20, this.isPolitical ? 2 : 3.5, 8), camera.scale * 7);
    // A town's dot stays a dot, which a finger hits from beside it.
    const pointRadius = Math.min(this.markerRadius, 6);
    for (const { shape, dot } of this.countries.values()) {
      if (!dot) continue;
      place(dot, shape.at);
      const radius = this.isPolitical ? this.markerRadius : pointRadius;
      dot.setAttribute("r", String(Math.max(shape.key in marks ? 10 : 0, radius)));
    }
    if (capital) place(this.capital, capital);
    const wanted = Object.entries(labels).map(([key, text]) => {
      const { box, marker, geometry } = this.shape(key);
      const room = marker || geometry === "line" ? 0 : Math.min(box[2] - box[0], box[3] - box[1]) * camera.scale;
      const isAnothers = (/** @type {Point} */ point) => {
        const under = this.isPolitical && this.shapeAt(camera.toWorld(point))?.key;
        return Boolean(under && under !== key && under in labels);
      };
      return { text, mark: marks[key] ?? "", at: this.labelPoint(key, camera), room, number: this.scene.numbers?.[key], isAnothers };
    });
    const { nodes, boxes } = layOutLabels(wanted, camera.size, capital ? [camera.toScreen(capital)] : []);
    const insets = this.#insetLabels(camera);
    this.covered = [...boxes, ...insets.map(({ box }) => box)];
    this.labels.replaceChildren(...insets.map(({ node }) => node), ...nodes);
  }

  /** @param {import("./camera.js").Camera} camera */
  #insetLabels(camera) {
    return (this.world.insets ?? []).map(({ box, label }) => {
      const [[x, y], [right]] = [camera.toScreen([box[0], box[1]]), camera.toScreen([box[2], box[3]])];
      const text = this.scene.insets?.[label] ?? "";
      // France's five insets are narrow on a phone.
      const squeezed = text.length * 6.6 > right - x - 6 ? { textLength: right - x - 6, lengthAdjust: "spacingAndGlyphs" } : null;
      const node = svg("text", { class: "map-inset-label", x: x + 4, y: y + 13, ...squeezed }, text);
      return { node, box: /** @type {import("./types.js").Box} */ ([x, y, right, y + 16]) };
    });
  }
}
