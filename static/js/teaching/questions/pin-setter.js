/** Where a pin is right: a spot on a map or a picture, and a ring around it. */

import { part } from "../../dom.js";
import { drawMap } from "../../quizzes/faces.js";

/** @typedef {{scene: import("../../learning/map/types.js").Scene, map_source: string}} Board */

export class PinSetter {
  /** @type {ReturnType<typeof drawMap> | undefined} */ #map;
  #source = "";
  /** In per cent of the map's width. */
  #size = /** @type {HTMLInputElement} */ (part("radius"));
  #field;
  #onChange;

  /** @param {HTMLInputElement} field It holds "x,y,radius". @param {() => void} onChange */
  constructor(field, onChange) {
    this.#field = field;
    this.#onChange = onChange;
    this.#size.addEventListener("input", () => field.value && this.#put(this.#pin.slice(0, 2)));
  }

  /** @param {Board | undefined} board */
  show(board) {
    part("pin-part").hidden = !board;
    if (!board || board.map_source === this.#source) return;
    // A spot on one map means nothing on another.
    const isAnother = Boolean(this.#source && this.#field.value);
    if (isAnother) this.#field.value = "";
    this.#source = board.map_source;
    this.#map = drawMap(board, { ...board.scene, pins: this.#drawn }, true);
    this.#map.toggleAttribute("data-pins");
    this.#map.addEventListener("pin", (event) => this.#put(/** @type {CustomEvent} */ (event).detail.at));
    this.#map.addEventListener("view", () => this.#showSize(), { once: true });
    part("board").replaceChildren(this.#map);
    if (isAnother) this.#onChange();
  }

  #showSize() {
    if (this.#field.value) this.#size.valueAsNumber = (100 * this.#pin[2]) / this.#width;
  }

  get #pin() {
    return this.#field.value.split(",").map(Number);
  }

  get #width() {
    return this.#map?.view?.camera.extent[0] ?? 1;
  }

  /** @returns {NonNullable<Board["scene"]["pins"]>} */
  get #drawn() {
    const [x, y, radius] = this.#pin;
    return radius ? [{ at: [x, y], radius, look: "target" }, { at: [x, y], look: "right" }] : [];
  }

  /** @param {number[]} at */
  #put(at) {
    this.#field.value = String([...at, Math.ceil((this.#width * this.#size.valueAsNumber) / 100)]);
    this.#map?.show({ ...this.#map.scene, pins: this.#drawn }, { keepsView: true });
    this.#onChange();
  }
}
