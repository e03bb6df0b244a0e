/**
 * @typedef {[number, number]} Point
 * @typedef {[number, number, number, number]} Box Left, top, right, bottom.
 *
 * @typedef {object} Shape A place, known only by an opaque key.
 * @property {string} key
 * @property {string} path
 * @property {Box} box
 * @property {Point} at Where its marker or label belongs.
 * @property {boolean} marker
 * @property {"area" | "line" | "point"} [geometry]
 * @property {string[]} [inside] The keys of the shapes around it.
 * @property {boolean} [water]
 *
 * @typedef {object} World A map's file: see docs/developers/map.md.
 * @property {Box} box
 * @property {string} sea
 * @property {string} otherLand
 * @property {Shape[]} shapes
 * @property {{path: string, box: Box}} [relief]
 * @property {string} [abroad]
 * @property {string} [water]
 * @property {string} [rivers]
 * @property {string} [borders]
 * @property {{box: Box, label: string}[]} [insets]
 * @property {number} [km] About how many there are in one unit.
 * @property {boolean} [world]
 *
 * @typedef {object} Scene What to show, by shape key: made by `geography.worldmap.scene`.
 * @property {string} map Its file, under static/.
 * @property {Record<string, string>} [insets] Their labels.
 * @property {string[]} frame
 * @property {string[]} active If any, the rest are faded.
 * @property {Record<string, "highlight" | "right" | "wrong">} marks
 * @property {Record<string, string>} labels
 * @property {Record<string, number>} [numbers] Each stands in for a label that finds no room.
 * @property {Point[]} [route] A journey so far.
 * @property {Record<string, string>} names Shown when a country is pointed at.
 * @property {Record<string, number>} levels
 * @property {string[]} legend What each level means, from 0.
 * @property {Point | null} capital
 * @property {{at: Point, radius?: number, look: string}[]} [pins] With a radius, it is the area around the point.
 * @property {Record<string, string>} [codes] Only where the map links to the atlas or fills a form.
 */

export {};
