/** <world-map>: the one map that every page uses. See docs/developers/map.md. */

import { announce, element, icon } from "../../dom.js";
import { gettext } from "../../i18n.js";
import { keepingNames } from "../names.js";
import { aim } from "./aiming.js";
import { boxAround, Camera } from "./camera.js";
import { Drawing } from "./drawing.js";
import { fetchMap, staticAddress } from "./files.js";
import { followKeys, followPointers } from "./gestures.js";
import { fillField, linkTo } from "./picking.js";

/** @typedef {import("./types.js").Point} Point */
/** @typedef {import("./types.js").Scene} Scene */
/** @typedef {import("./types.js").World} World */
/** @typedef {import("./gestures.js").Tool} Tool */

/** A still map is laid out once at this width and scaled as a picture, so that it prints as it looks. */
const STILL_WIDTH = 1000;

export class WorldMap extends HTMLElement {
  static observedAttributes = ["data-scene"];

  /** @type {Scene} */ scene;
  /** Shapes that a tap may choose even where it is crowded, since they are the answer. @type {string[]} */ wanted = [];
  /** @type {World | undefined} */ #world;
  #camera = new Camera([0, 0, 1, 1], () => this.#render());
  /** The `map` of the first scene, which is fetched from `data-source`: a live question has a copy of its own. */
  #firstMap = "";
  /** The address of the file that is shown or on its way. */
  #source = "";
  #isSetUp = false;
  /** @type {Drawing | undefined} */ #drawing;
  /** @type {string[]} */ #chosen = [];
  #homeView = "";
  #surface = element("div", { class: "map-surface" });
  #caption = element("p", { class: "map-caption" });
  #crosshair = element("div", { class: "map-crosshair", hidden: true });
  #legend = element("ul", { class: "map-legend" });
  #zoomIn = this.#button("plus", gettext("Zoom in"), () => this.#camera.zoom(2));
  #zoomOut = this.#button("minus", gettext("Zoom out"), () => this.#camera.zoom(1 / 2));

  connectedCallback() {
    if (this.contains(this.#surface)) return;
    this.scene ??= JSON.parse(this.dataset.scene ?? "");
    this.#firstMap = this.scene.map;
    this.replaceChildren(element("div", { class: "map-window" }, this.#surface, this.#caption), this.#legend);
    const { picker, links } = this.dataset;
    if (picker) fillField(this, picker);
    if (links) linkTo(this, links);
    this.#load();
  }

  attributeChangedCallback() {
    if (this.contains(this.#surface)) this.show(JSON.parse(this.dataset.scene ?? ""));
  }

  /**
   * Show another scene. New colours on the same frame leave the view where the reader put it.
   * @param {Scene} scene
   * @param {{keepsView?: boolean}} [options]
   */
  show(scene, { keepsView = !("answer" in this.dataset) } = {}) {
    keepsView &&= Boolean(this.#drawing) && `${scene.frame}` === `${this.scene.frame}`;
    this.scene = scene;
    if (this.#drawing) this.#chosen = [];
    if (!this.#source) return;
    if (this.#address !== this.#source) return void this.#load();
    if (!this.#world) return;
    this.#drawing = new Drawing(this.#world, scene);
    this.#drawing.choose(new Set(this.#chosen));
    this.#surface.replaceChildren(this.#drawing.root, this.#crosshair);
    this.#legend.replaceChildren(...this.#drawing.levels.legendItems());
    if (keepsView) this.#render();
    else this.#goHome();
  }

  /** Show these shapes as chosen. @param {string[]} keys */
  choose(keys) {
    this.#chosen = keys;
    this.#drawing?.choose(new Set(keys));
  }

  /** What is drawn and what is in view, for the atlas's layers. A `view` event tells of each change. */
  get view() {
    return this.#drawing && { drawing: this.#drawing, camera: this.#camera };
  }

  get #address() {
    return (this.scene.map === this.#firstMap && this.dataset.source) || staticAddress(this.scene.map);
  }

  async #load() {
    const source = (this.#source = this.#address);
    this.#world = this.#drawing = undefined;
    this.#surface.replaceChildren();
    this.#caption.textContent = gettext("Fetching the map …");
    const world = await fetchMap(source).catch(() => undefined);
    if (source !== this.#source) return;
    if (!world) {
      const retry = element("button", { type: "button", class: "button", onclick: () => this.#load() }, gettext("Try again"));
      this.#caption.replaceChildren(gettext("The map did not arrive. Check the network."), retry);
      return;
    }
    this.#caption.textContent = "";
    this.#world = world;
    const [, , width, height] = world.box;
    this.#camera.extent = [width, height];
    this.classList.toggle("tall", height > width);
    this.classList.toggle("sheet", "km" in world && !world.world);
    if ("still" in this.dataset) this.#holdStill();
    else if (this.#isSetUp) this.#resize();
    else this.#comeAlive();
    this.#isSetUp = true;
    this.show(this.scene);
  }

  #holdStill() {
    const { clientWidth, clientHeight } = this.#surface;
    this.#camera.size = [STILL_WIDTH, (STILL_WIDTH * clientHeight) / clientWidth];
    this.#surface.setAttribute("role", "img");
    this.#surface.setAttribute("aria-label", this.dataset.label ?? "");
  }

  #comeAlive() {
    const help = this.#picks
      ? gettext("Move with the arrow keys, zoom with + and −, and choose with Enter.")
      : gettext("Move with the arrow keys, and zoom with + and −.");
    this.#surface.tabIndex = 0;
    this.#surface.setAttribute("role", "application");
    this.#surface.setAttribute("aria-label", `${this.dataset.label}. ${help}`);
    const home = this.#button("maximize", gettext("Show the whole map again"), () => this.#goHome());
    this.#surface.after(
      element("p", { class: "map-help", "aria-hidden": "true" }, help),
      element("div", { class: "map-buttons no-print" }, this.#zoomIn, this.#zoomOut, home),
    );
    const listener = { point: this.#point.bind(this), tap: this.#tap.bind(this), home: () => this.#goHome() };
    followPointers(this.#surface, this.#camera, listener);
    followKeys(this.#surface, this.#camera, listener);
    this.#resize();
    new ResizeObserver(() => this.#resize()).observe(this.#surface);
  }

  get #picks() {
    return ["answer", "picker", "links"].some((attribute) => attribute in this.dataset);
  }

  get #view() {
    return `${this.#camera.centre} ${this.#camera.scale}`;
  }

  /** @param {string} picture @param {string} label @param {() => void} onclick */
  #button(picture, label, onclick) {
    return element("button", { type: "button", class: "button", "aria-label": label, title: label, onclick }, icon(picture));
  }

  #resize() {
    if (!this.#surface.clientWidth) return;
    const isHome = this.#view === this.#homeView;
    this.#camera.size = [this.#surface.clientWidth, this.#surface.clientHeight];
    if (isHome) this.#goHome();
    else this.#camera.pan(0, 0);
  }

  #goHome() {
    if (!this.#world) return;
    const { box, shapes } = this.#world;
    const framed = shapes.filter(({ key }) => this.scene.frame.includes(key));
    const isWhole = !framed.length || (framed.length === shapes.length && this.matches(".sheet"));
    if (isWhole && this.matches(".sheet")) this.#camera.zoom(0);
    else this.#camera.frame(isWhole ? box : boxAround(framed));
    this.#homeView = this.#view;
    this.#holdGestures();
  }

  #render() {
    this.#drawing?.render(this.#camera);
    this.#zoomIn.setAttribute("aria-disabled", String(!this.#camera.canZoomIn));
    this.#zoomOut.setAttribute("aria-disabled", String(!this.#camera.canZoomOut));
    this.#holdGestures();
    this.dispatchEvent(new Event("view"));
  }

  /** A map that is only looked at lets the page scroll past it, until someone moves it. */
  #holdGestures() {
    const isInUse = "answer" in this.dataset || this.#view !== this.#homeView;
    this.#surface.classList.toggle("holds-gestures", isInUse);
  }

  /** @param {Point | null} point @param {Tool} tool */
  #point(point, tool) {
    if (!this.#drawing) return;
    this.#crosshair.hidden = !point || tool !== "keyboard";
    if (point) this.#crosshair.style.translate = `${point[0]}px ${point[1]}px`;
    if ("pins" in this.dataset) return;
    const shape = point && aim(this.#drawing, this.#camera, point, tool).shape;
    const { names, levels, legend } = this.scene;
    const name = shape && names[shape.key];
    // On a continent's map, the other land is mostly other continents' states.
    const isOtherLand = point && !shape && !this.#world?.km && this.#drawing.isOtherLand(this.#camera.toWorld(point));
    const caption = name ? [name, legend[levels[shape.key] ?? 0]].filter(Boolean).join(": ") : "";
    this.#drawing.point(this.#picks || name ? shape : null);
    this.#say(isOtherLand && this.#picks ? gettext("This area is not an independent country") : caption, tool);
  }

  /** @param {string} text @param {Tool} tool */
  #say(text, tool) {
    if (text && text !== this.#caption.textContent && tool === "keyboard") announce(text);
    this.#caption.replaceChildren(...(text ? keepingNames(text, Object.values(this.scene.names).filter((name) => text.startsWith(name))) : []));
  }

  /** @param {Point} point @param {Tool} tool */
  #tap(point, tool) {
    if (!this.#drawing || !this.dispatchEvent(new CustomEvent("tap", { cancelable: true, detail: { point } }))) return;
    if ("pins" in this.dataset) return void this.dispatchEvent(new CustomEvent("pin", { detail: { at: this.#camera.toWorld(point).map(Math.round) } }));
    const { shape, zoom } = aim(this.#drawing, this.#camera, point, tool);
    if (zoom && this.#picks && !this.wanted.includes(shape?.key ?? "")) {
      this.#camera.zoom(zoom, point);
      this.#drawing.point(null);
      this.#say(gettext("It is crowded here, so we zoomed in. Tap again."), tool);
      return;
    }
    this.#point(point, tool);
    if (!shape && this.#picks && this.#world?.km) this.#say(gettext("There is nothing to choose right there. Try again."), tool);
    if (shape && this.#picks) this.dispatchEvent(new CustomEvent("pick", { bubbles: true, detail: { key: shape.key } }));
  }
}

// The stylesheet comes with the first map, and must stay when that part of the page is swapped out.
const stylesheet = document.querySelector("link[data-map-styles]");
if (stylesheet) document.head.append(stylesheet.cloneNode());

customElements.define("world-map", WorldMap);
