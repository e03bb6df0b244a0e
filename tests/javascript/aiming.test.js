import assert from "node:assert/strict";
import { test } from "node:test";
import { aim } from "../../static/js/learning/map/aiming.js";
import { Camera } from "../../static/js/learning/map/camera.js";
import { piecesOf } from "../../static/js/learning/map/lines.js";

const land = (key, box) => ({ key, box, at: [(box[0] + box[2]) / 2, (box[1] + box[3]) / 2], marker: false });
const speck = (key, x, y) => ({ ...land(key, [x - 1, y - 1, x + 1, y + 1]), marker: true });
const holds = ([left, top, right, bottom], [x, y]) => x >= left && x <= right && y >= top && y <= bottom;

/** Every country is a rectangle. The first that holds a point is on top. */
const SHAPES = [
  speck("Malta", 5000, 3000),
  speck("Saint Lucia", 3000, 2000),
  speck("Saint Vincent", 3000, 2012),
  speck("San Marino", 6100, 2100),
  speck("Luxembourg", 5030, 1030),
  land("Italy", [6000, 2000, 6200, 2200]),
  land("Belgium", [5000, 1000, 5040, 1040]),
  land("Canada", [1000, 500, 2000, 1500]),
];
const GREENLAND = [2005, 500, 2400, 900];
const DRAWING = {
  markerRadius: 4,
  closeUp: 1,
  isPolitical: true,
  lines: [],
  marked: SHAPES.filter((shape) => shape.marker),
  shapeAt: (point) => SHAPES.find((shape) => holds(shape.box, point)) ?? null,
  isOtherLand: (point) => holds(GREENLAND, point),
};
const [FAR, NEAR, CLOSEST] = [0.25, 1, 2.5];

/** What a tap means that lands some pixels to the right of a place in the world. */
function tap(tool, scale, place, right = 0, drawing = DRAWING) {
  const camera = Object.assign(new Camera([0, 0, 10000, 5000], () => {}), { size: [800, 600], centre: place, scale });
  const { shape, zoom } = aim(drawing, camera, [400 + right, 300], tool);
  return zoom ? "unsure" : (shape?.key ?? null);
}

test("every tool hits a large country, and nothing in the open sea", () => {
  for (const tool of ["finger", "mouse", "keyboard"]) {
    assert.equal(tap(tool, FAR, [1500, 1000]), "Canada");
    assert.equal(tap(tool, FAR, [8000, 4000]), null);
  }
});

test("an island's marker is a 44 px target for a finger, and a smaller one for a mouse", () => {
  assert.equal(tap("finger", FAR, [5000, 3000], 22), "Malta");
  assert.equal(tap("finger", FAR, [5000, 3000], 23), null);
  assert.equal(tap("mouse", FAR, [5000, 3000], 9), "Malta");
  assert.equal(tap("mouse", FAR, [5000, 3000], 10), null);
});

test("a tap just off a coast means that country", () => {
  assert.equal(tap("finger", NEAR, [2000, 1200], 15), "Canada");
  assert.equal(tap("finger", NEAR, [2000, 1200], 25), null);
  assert.equal(tap("mouse", NEAR, [2000, 1200], 15), null);
});

test("a tap on land that is no state does not mean the state beside it", () => {
  assert.equal(tap("finger", NEAR, [2000, 700], 10), null);
});

test("a finger that covers two markers is unsure, until they are apart", () => {
  assert.equal(tap("finger", FAR, [3000, 2000]), "unsure");
  assert.equal(tap("mouse", FAR, [3000, 2000]), "Saint Lucia");
  assert.equal(tap("finger", NEAR, [3000, 2012]), "Saint Vincent");
});

test("a finger beside a marker on land is unsure, where a mouse means the land", () => {
  assert.equal(tap("finger", NEAR, [6100, 2100]), "San Marino");
  assert.equal(tap("finger", CLOSEST, [6100, 2100], 8), "Italy");
  assert.equal(tap("finger", FAR, [6100, 2100], 8), "unsure");
  assert.equal(tap("mouse", FAR, [6100, 2100], 8), "Italy");
});

test("a marker on another country's land is taken only close up", () => {
  for (const tool of ["finger", "mouse"]) {
    assert.equal(tap(tool, FAR, [6100, 2100], 3), "unsure");
    assert.equal(tap(tool, NEAR, [6100, 2100], 3), "San Marino");
  }
});

test("a marker that hides a country makes even a mouse unsure, but not the keyboard", () => {
  assert.equal(tap("mouse", FAR, [5020, 1030]), "unsure");
  assert.equal(tap("keyboard", FAR, [5020, 1030]), "Luxembourg");
});

test("a finger on a cramped country is unsure, until there is room", () => {
  assert.equal(tap("finger", 0.6, [5001, 1001]), "unsure");
  assert.equal(tap("finger", NEAR, [5001, 1001]), "Belgium");
});

test("no tap is unsure once the map cannot zoom further", () => {
  for (const { at } of SHAPES) {
    for (let down = -12; down <= 12; down += 2) {
      for (const right of [-20, -6, 0, 6, 20]) {
        assert.notEqual(tap("finger", CLOSEST, [at[0], at[1] + down], right), "unsure");
      }
    }
  }
});

const river = (key, path) => ({ shape: { key, geometry: "line" }, pieces: piecesOf(path) });
const ATLANTIC = land("Atlantic", [3000, 1000, 5000, 4000]);
const BLACK_SEA = land("Black Sea", [6000, 1000, 6200, 1100]);
const NATURE = {
  markerRadius: 4,
  isPolitical: false,
  marked: [speck("Gibraltar", 5000, 2000), speck("Bosporus", 6000, 1100)],
  lines: [river("Nile", "M7000 2000l0 400M7000 2400l-200 0 0-100"), river("Tigris", "M8000 1000l0 300"), river("Euphrates", "M8020 1000l0 300")],
  shapeAt: (point) => [ATLANTIC, BLACK_SEA].find((shape) => holds(shape.box, point)) ?? null,
  isOtherLand: () => false,
};

test("a tap within a finger's width of any piece of a river means the river", () => {
  assert.equal(tap("finger", FAR, [7000, 2100], 22, NATURE), "Nile");
  assert.equal(tap("finger", FAR, [6800, 2300], -22, NATURE), "Nile");
  assert.equal(tap("finger", FAR, [7000, 2100], 23, NATURE), null);
});

test("a finger that covers two rivers is unsure, until they are apart", () => {
  assert.equal(tap("finger", FAR, [8000, 1100], 0, NATURE), "unsure");
  assert.equal(tap("finger", NEAR, [8000, 1100], 0, NATURE), "Tigris");
});

test("a strait takes a finger's width from the sea beside it, once that sea has room to spare", () => {
  assert.equal(tap("finger", FAR, [5000, 2000], -20, NATURE), "Gibraltar");
  assert.equal(tap("finger", FAR, [5000, 2000], -30, NATURE), "Atlantic");
  assert.equal(tap("finger", FAR, [6000, 1100], 20, NATURE), "unsure");
  assert.equal(tap("finger", NEAR, [6000, 1100], 20, NATURE), "Bosporus");
});
