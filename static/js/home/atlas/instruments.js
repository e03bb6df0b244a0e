/** The scale and the compass. Both hold for the middle of the view, since no flat map is true everywhere. */

import { element } from "../../dom.js";
import { gettext } from "../../i18n.js";
import { distance } from "../../learning/map/camera.js";
import { svg } from "../../learning/map/svg.js";

const LONGEST_BAR = 100;

/** The largest round number, 1, 2 or 5 with zeros, that is at most this. @param {number} most */
export function roundBelow(most) {
  const power = 10 ** Math.floor(Math.log10(most));
  return power * ([5, 2].find((digit) => digit * power <= most) ?? 1);
}

export class Instruments {
  #bar = element("span", { class: "atlas-scale" });
  #needle = svg("svg", { viewBox: "-18 -18 36 36" }, svg("path", { d: "M0-4 6 14 0 10-6 14z" }), svg("text", { y: -6 }, gettext("N")));
  root = element("div", { class: "atlas-instruments", hidden: true }, this.#bar, this.#needle);

  /** @param {import("./types.js").Grid | undefined} grid @param {import("../../learning/map/camera.js").Camera} camera */
  show(grid, { centre, scale }) {
    this.root.hidden = !grid;
    if (!grid) return;
    const [x, y] = centre;
    const inset = grid.insets.find(({ box }) => x > box[0] && y > box[1] && x < box[2] && y < box[3]);
    const gap = (/** @type {number[]} */ sample) => distance([sample[0], sample[1]], centre);
    const [, , km, north] = grid.ground.reduce((best, sample) => (gap(sample) < gap(best) ? sample : best));
    const kmPerPixel = (inset?.km ?? km) / scale;
    const shown = roundBelow(LONGEST_BAR * kmPerPixel);
    this.#bar.textContent = `${shown.toLocaleString(document.documentElement.lang === "en" ? "en" : "nb")} km`;
    this.#bar.style.width = `${shown / kmPerPixel}px`;
    this.#needle.style.rotate = `${inset ? 0 : north}deg`;
  }
}
