import assert from "node:assert/strict";
import { test } from "node:test";
import { boxAround, Camera, distance } from "../../static/js/learning/map/camera.js";

const WORLD = [0, 0, 10000, 5000];

function wholeWorld(onMove = () => {}) {
  const camera = new Camera(WORLD, onMove);
  camera.size = [1016, 616];
  camera.frame(WORLD);
  return camera;
}

const assertNear = (actual, expected) => assert.ok(distance(actual, expected) < 1e-6, `${actual} is not ${expected}`);

test("the whole world fits in the middle, with a margin", () => {
  const camera = wholeWorld();
  assertNear(camera.toScreen([0, 0]), [8, 58]);
  assertNear(camera.toScreen([10000, 5000]), [1008, 558]);
});

test("a framed box fills the screen on its tighter side", () => {
  const camera = wholeWorld();
  camera.frame([4000, 1000, 4500, 2128]);
  assertNear(camera.toScreen([4000, 1000]), [383, 26]);
  assertNear(camera.toScreen([4500, 2128]), [633, 590]);
  assertNear(camera.toWorld([383, 26]), [4000, 1000]);
});

test("zooming keeps the place under the fingers, even when it hits the limit", () => {
  const camera = wholeWorld();
  const fingers = [600, 250];
  const place = camera.toWorld(fingers);
  for (const factor of [4, 0.75, 1000]) {
    camera.zoom(factor, fingers);
    assertNear(camera.toScreen(place), fingers);
  }
});

test("zooming stops at both ends, and says so for the buttons", () => {
  const camera = wholeWorld();
  const state = () => [camera.scale, camera.canZoomIn, camera.canZoomOut];
  camera.zoom(2);
  assert.deepEqual(state(), [0.2, true, true]);
  camera.zoom(1000);
  assert.deepEqual(state(), [2.5, false, true]);
  camera.zoom(0.0001);
  assert.deepEqual(state(), [0.1, true, false]);
});

test("the land follows a drag", () => {
  const camera = wholeWorld();
  camera.zoom(5);
  const place = camera.toWorld([300, 300]);
  camera.pan(40, -25);
  assertNear(camera.toScreen(place), [340, 275]);
});

test("the whole world cannot be dragged away", () => {
  const camera = wholeWorld();
  camera.pan(500, -500);
  assertNear(camera.toScreen([5000, 2500]), camera.middle);
});

test("zoomed in, the world's corners can be drawn clear of the buttons, and no further", () => {
  const camera = wholeWorld();
  camera.zoom(5);
  camera.pan(1e6, 1e6);
  assertNear(camera.toScreen([0, 0]), [90, 90]);
  camera.pan(-1e6, -1e6);
  assertNear(camera.toScreen([10000, 5000]), [926, 526]);
});

test("a map that is not laid out yet still has a place for everything", () => {
  const camera = new Camera(WORLD, () => {});
  camera.frame([4000, 1000, 4500, 2000]);
  assert.ok(camera.scale > 0 && camera.toScreen([0, 0]).every(Number.isFinite));
});

test("each move is told once, after it is made", () => {
  const scales = [];
  const camera = wholeWorld();
  camera.onMove = () => scales.push(camera.scale);
  camera.zoom(2);
  camera.pan(1, 1);
  camera.frame(WORLD);
  assert.deepEqual(scales, [0.2, 0.2, 0.1]);
});

test("a lone country gets more room around it than a region, and a tiny one the most", () => {
  const at = (left, marker = false) => ({ box: [left, 1000, left + 100, 1100], marker });
  assert.deepEqual(boxAround([at(1000), at(3000), at(2000)]), [970, 970, 3130, 1130]);
  assert.deepEqual(boxAround([at(1000)]), [740, 740, 1360, 1360]);
  assert.deepEqual(boxAround([at(1000, true)]), [580, 580, 1520, 1520]);
});
