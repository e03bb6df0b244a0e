/**
 * @typedef {import("../../learning/map/types.js").Point} Point
 *
 * @typedef {object} Spot A place from another map, as home/atlas/layers.py gives it.
 * @property {string} code
 * @property {string} name
 * @property {string} kind
 * @property {Point} at
 * @property {boolean} point
 * @property {boolean} [water]
 * @property {number} rank From 0, for the best known.
 *
 * @typedef {object} Layers
 * @property {string} grid A file under static/.
 * @property {string | null} backdrop A map's file with relief and rivers.
 * @property {string[]} order The map's own shapes, the best known first.
 * @property {Spot[]} nature
 * @property {Spot[]} towns
 *
 * @typedef {object} Grid See docs/developers/map.md.
 * @property {number} step
 * @property {{latitude?: number, longitude?: number, path: string}[]} lines
 * @property {[number, number, number, number][]} ground Samples of x, y, km in a unit, and north.
 * @property {{box: import("../../learning/map/types.js").Box, km: number}[]} insets
 *
 * @typedef {object} Name
 * @property {string} text
 * @property {Point} at On the screen.
 * @property {string} look
 * @property {number} rank The lowest gets room first.
 * @property {boolean} [beside] It stands beside its point, and not on it.
 * @property {"dot" | "peak"} [sign] Drawn at the point.
 * @property {string} [code] The place that a tap on it opens.
 *
 * @typedef {{code?: string, box: import("../../learning/map/types.js").Box}} PlacedName
 */

export {};
