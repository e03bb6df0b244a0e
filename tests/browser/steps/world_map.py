"""Chooses a country on a <world-map>, as a pupil would."""

import json
from functools import cache
from pathlib import Path

from geography.worldmap import WORLD_MAP, shape_key
from tests.browser.steps.keyboard import reach

_STATIC = Path(__file__).parents[3] / "static"
ON_SCREEN = """(land, [x, y]) => {
  const point = new DOMPoint(x, y).matrixTransform(land.getScreenCTM());
  return [point.x, point.y];
}"""


@cache
def _anchors(path):
    return {shape["key"]: shape["at"] for shape in json.loads((_STATIC / path).read_text())["shapes"]}


def anchor_of(code, path=WORLD_MAP):
    return _anchors(path)[shape_key(code)]


def position_of(page, code):
    """Where the middle of a country, or its marker, is in the window."""
    page.locator(".map-surface:has(.map-land)").scroll_into_view_if_needed()
    path = page.locator("world-map:has(.map-land)").evaluate("map => map.scene.map")
    return page.locator(".map-land").evaluate(ON_SCREEN, anchor_of(code, path))


def tap_country(page, code, offset=0):
    """Tap until the map takes it, since it zooms in where a finger covers several. Returns the count."""
    position_of(page, code)
    page.evaluate("() => { window.unsure = true; addEventListener('pick', () => (unsure = false)); }")
    for taps in range(1, 6):
        x, y = position_of(page, code)
        page.touchscreen.tap(x + offset, y)
        if not page.evaluate("window.unsure"):
            return taps
    raise AssertionError(f"{code} cannot be tapped")


def steer_to_country(page, code):
    """Bring the crosshair onto a country with the keyboard alone. Enter then chooses it."""
    position_of(page, code)
    reach(page.locator(".map-surface"))
    page.keyboard.press("Home")
    for zoom in ("+", "+", "+", None):
        for axis, (back, forth) in enumerate((("ArrowLeft", "ArrowRight"), ("ArrowUp", "ArrowDown"))):
            box = page.locator(".map-crosshair").bounding_box()
            gap = position_of(page, code)[axis] - box["xy"[axis]] - box["width"] / 2
            strides, steps = divmod(round(abs(gap) / 10), 6)
            key = forth if gap > 0 else back
            for press in [f"Shift+{key}"] * strides + [key] * steps:
                page.keyboard.press(press)
        if zoom:
            page.keyboard.press(zoom)
