/** Builds geography/data/outlines.json: coarse outlines in degrees, for maps that the server draws. */
import { geoEquirectangular } from "d3-geo";
import polylabel from "polylabel";
import { shapes, simplified, squareKm } from "./borders.js";
import { countries, writeTable } from "./files.js";
import { homeland, isSmall } from "./framing.js";
import { projectRings } from "./paths.js";

// geography/outlines.py has this number too.
const UNITS_PER_DEGREE = 50;
// Cut at the Bering Strait, as the world map is, so longitudes run from -169 to 191.
const projection = geoEquirectangular()
  .rotate([-11, 0])
  .scale((UNITS_PER_DEGREE * 180) / Math.PI)
  .translate([11 * UNITS_PER_DEGREE, 0])
  .reflectY(true)
  .precision(2);
const coarse = simplified(16);

/** The first point, and then each step from the one before. @param {number[][]} ring */
const steps = (ring) => ring.flatMap(([x, y], index) => (index ? [x - ring[index - 1][0], y - ring[index - 1][1]] : [x, y]));

/** The point deepest inside the largest piece of land. @param {string} code */
function middle(code) {
  const pieces = homeland(code).coordinates.map((coordinates) => ({ type: "Polygon", coordinates }));
  const [largest] = pieces.sort((a, b) => squareKm(b) - squareKm(a));
  return polylabel(projectRings(projection, largest), 1).slice(0, 2).map(Math.round);
}

const rows = Object.keys(shapes).map((id) => {
  const rings = projectRings(projection, isSmall(id) ? shapes[id] : coarse[id]).map(steps);
  return [id, id in countries ? { middle: middle(id), rings } : { rings }];
});
writeTable("outlines.json", Object.fromEntries(rows));
