/**
 * @typedef {[number, number]} Point
 * @typedef {[number, number, number, number]} Box Left, top, right, bottom.
 *
 * @typedef {object} Shape A country, known only by an opaque key.
 * @property {string} key
 * @property {string} path
 * @property {Box} box
 * @property {Point} at Where its marker or label belongs.
 * @property {boolean} marker
 *
 * @typedef {{box: Box, sea: string, otherLand: string, shapes: Shape[]}} World
 *
 * @typedef {object} Scene What to show, by shape key: made by `geography.worldmap.scene`.
 * @property {string[]} frame
 * @property {string[]} active If any, the rest are faded.
 * @property {Record<string, "highlight" | "right" | "wrong">} marks
 * @property {Record<string, string>} labels
 * @property {Record<string, string>} names Shown when a country is pointed at.
 * @property {Record<string, number>} levels
 * @property {string[]} legend What each level means, from 0.
 * @property {Point | null} capital
 * @property {Record<string, string>} [codes] Only where the map links to the atlas or fills a form.
 */

export {};
