/** <atlas-map>: lays names, nature, towns, a grid, a scale and a compass over the <world-map> inside it. */

import { toast } from "../../dom.js";
import { gettext } from "../../i18n.js";
import { drawRelief, drawWater, layer, outlineOf } from "../../learning/map/backdrop.js";
import { fetchJson, fetchMap, staticAddress } from "../../learning/map/files.js";
import { svg } from "../../learning/map/svg.js";
import { recall, remember } from "../../storage.js";
import { drawGrid, gridNames } from "./grid.js";
import { Instruments } from "./instruments.js";
import { layOutNames, ownNames, spotNames } from "./names.js";

/** @typedef {import("../../learning/map/world-map.js").WorldMap} WorldMap */
/** @typedef {import("../../learning/map/drawing.js").Drawing} Drawing */

/** The layers that are on follow the reader from page to page. */
const REMEMBERED = "atlas-layers";

class AtlasMap extends HTMLElement {
  /** @type {import("./types.js").Layers | undefined} */ #layers;
  /** @type {import("./types.js").Grid | undefined} */ #grid;
  /** @type {import("../../learning/map/types.js").World | undefined} */ #backdrop;
  /** The one that the layers are drawn in. @type {Drawing | undefined} */ #drawing;
  /** @type {import("./types.js").PlacedName[]} */ #placed = [];
  #names = svg("g", { class: "atlas-names" });
  #instruments = new Instruments();

  get #map() {
    return /** @type {WorldMap} */ (this.querySelector("world-map"));
  }

  get #boxes() {
    return [...this.querySelectorAll("input")];
  }

  /** @param {string} name */
  #isOn(name) {
    return this.#boxes.some((box) => box.value === name && box.checked && !box.closest("[hidden]"));
  }

  connectedCallback() {
    const remembered = recall(REMEMBERED)?.split(" ");
    if (remembered) for (const box of this.#boxes) box.checked = remembered.includes(box.value);
    this.addEventListener("change", () => {
      remember(REMEMBERED, this.#boxes.flatMap((box) => (box.checked ? box.value : [])).join(" "));
      this.#load().catch(() => toast(gettext("The map did not arrive. Check the network.")));
    });
    this.#map.addEventListener("view", () => this.#render());
    this.#map.addEventListener("tap", (event) => this.#followName(/** @type {CustomEvent} */ (event)));
    // The map works without its layers, and ticking one tries again.
    this.#load().catch(() => {});
  }

  async #load() {
    this.#redraw();
    /** @type {import("./types.js").Layers} */
    const layers = this.#layers ?? (await fetchJson(this.dataset.layers ?? ""));
    this.#layers = layers;
    for (const name of /** @type {const} */ (["nature", "towns"])) {
      this.querySelector(`label:has([value=${name}])`)?.toggleAttribute("hidden", !layers[name].length);
    }
    this.#redraw();
    this.#grid ??= await fetchJson(staticAddress(layers.grid));
    if (layers.backdrop && this.#isOn("nature")) this.#backdrop = await fetchMap(staticAddress(layers.backdrop));
    this.#redraw();
  }

  #redraw() {
    this.#drawing = undefined;
    this.#render();
  }

  /** @param {Drawing} drawing */
  #drawLayers(drawing) {
    this.#drawing = drawing;
    const nature = this.#isOn("nature") ? this.#backdrop : undefined;
    const ground = nature && !drawing.world.relief ? drawRelief(nature) : "";
    const rivers = nature?.shapes.map((shape) => (shape.geometry === "line" ? shape.path : "")).join("");
    drawing.below.replaceChildren(ground, ground && !drawing.isPolitical ? layer("map-borders", drawing.world.borders) : "");
    drawing.above.replaceChildren(
      ...(ground && nature ? drawWater(nature) : []),
      layer("atlas-rivers", rivers),
      // The counties' map has open sea where the backdrop has Svalbard.
      ...(nature?.insets ?? []).slice(drawing.world.insets?.length).map(({ box }) => layer("map-sea", outlineOf(box))),
      ...(this.#grid && this.#isOn("grid") ? drawGrid(this.#grid) : []),
    );
    drawing.root.classList.toggle("on-relief", Boolean(ground));
    drawing.labels.before(this.#names);
    this.querySelector(".map-surface")?.append(this.#instruments.root);
  }

  #render() {
    const view = this.#map.view;
    if (!view) return;
    const { drawing, camera } = view;
    if (drawing !== this.#drawing) this.#drawLayers(drawing);
    const spots = (/** @type {"nature" | "towns"} */ name) => (this.#isOn(name) ? spotNames(this.#layers?.[name] ?? [], camera) : []);
    const wanted = [
      ...(this.#grid && this.#isOn("grid") ? gridNames(this.#grid, camera) : []),
      ...[...(this.#isOn("names") ? ownNames(drawing, camera, this.#layers?.order) : []), ...spots("towns"), ...spots("nature")].sort((a, b) => a.rank - b.rank),
    ];
    this.#instruments.show(this.#grid, camera);
    const { nodes, placed } = layOutNames(wanted, camera.size, [...drawing.covered, ...this.#coveredByControls()]);
    this.#placed = placed;
    this.#names.replaceChildren(...nodes);
  }

  /** @returns {import("../../learning/map/types.js").Box[]} */
  #coveredByControls() {
    const origin = /** @type {Element} */ (this.querySelector(".map-surface")).getBoundingClientRect();
    return [...this.querySelectorAll(".map-buttons, .atlas-instruments")].map((control) => {
      const { left, top, right, bottom } = control.getBoundingClientRect();
      return [left - origin.left, top - origin.top, right - origin.left, bottom - origin.top];
    });
  }

  /** A tap on a name opens that place, whatever lies under it. @param {CustomEvent} tap */
  #followName(tap) {
    const [x, y] = tap.detail.point;
    const hit = this.#placed.find(({ code, box }) => code && x >= box[0] && x <= box[2] && y >= box[1] && y <= box[3]);
    if (!hit?.code) return;
    tap.preventDefault();
    location.assign(`${this.#map.dataset.links}${hit.code.toLowerCase()}/`);
  }
}

customElements.define("atlas-map", AtlasMap);
