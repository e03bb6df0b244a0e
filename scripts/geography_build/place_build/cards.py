"""Map cards and covers: square pictures without a word on them, in the colours of the states' cards."""

import base64
import io
from dataclasses import replace
from functools import cache
from math import hypot

import resvg_py
import shapely
from PIL import Image

from scripts.geography_build.place_build import layers, sources
from scripts.geography_build.place_build.definitions import definitions
from scripts.geography_build.place_build.facts import SEA_KINDS, WATER_KINDS, capital_towns
from scripts.geography_build.place_build.files import Row, write_asset
from scripts.geography_build.place_build.outlines import outlines
from scripts.geography_build.place_build.relief import encoded, relief
from scripts.geography_build.place_build.sheets import home_land, state_sheet
from scripts.geography_build.place_build.sources import Geometry
from scripts.geography_build.place_build.views import EARTH_KM, View, around, extent, path_of

SIZE = 600
PAGE = (0, 0, SIZE, SIZE)
BLEED = (-9, -9, SIZE + 9, SIZE + 9)
PIXELS = 400  # of a card with relief
LOCATOR = 62
SEA, LAND, ABROAD, BORDER = "#c4e3e2", "#fbf3e0", "#dcdccf", "#b5a47e"
TEAL, SUN, BLUE, PALE_BLUE, GLOBE_LAND = "#0d5c5a", "#ffc233", "#0b4fa8", "#7db8d6", "#6fb0ac"
PATCHWORK = ("#0d5c5a", "#ffc233", "#6fb0ac", "#e8825a", "#f6dc9a")
# A region less than this share of its state's length is shown close up.
CLOSE_UP = 0.12


def _fill(path: str, colour: str, edge: str = "", width: float = 2, more: str = "") -> str:
    stroke = f' stroke="{edge}" stroke-width="{width}"' if edge else ""
    return f'<path fill="{colour}"{stroke}{more} d="{path}"/>' if path else ""


def _line(path: str, colour: str, width: float) -> str:
    return _fill(path, "none", colour, width)


def _dot(x: float, y: float, radius: float, colour: str, edge: str, width: float, more: str = "") -> str:
    circle = f'cx="{x:.0f}" cy="{y:.0f}" r="{radius:.0f}"'
    return f'<circle {circle} fill="{colour}" stroke="{edge}" stroke-width="{width}"{more}/>'


def _halo(drawn: Geometry) -> str:
    """A sunny disc behind what would be a speck."""
    left, top, right, bottom = drawn.bounds
    radius = max(46, hypot(right - left, bottom - top) / 2 + 20)
    return _dot((left + right) / 2, (top + bottom) / 2, radius, SUN, TEAL, 5, ' fill-opacity=".6"')


def _spanning(centre: View, km: float) -> View:
    return View(centre.latitude, centre.longitude, SIZE / km, (SIZE / 2, SIZE / 2), BLEED)


def _close_up(shape: Geometry, least_km: float, room: float) -> View:
    centre = around(shape)
    size = extent(View(centre.latitude, centre.longitude, box=(-13000, -13000, 13000, 13000)).draw(shape))
    # The larger the place, the less it needs around it.
    km = max(least_km, size * (room if size < 2500 else 1.25))
    if not size or size > 15000:
        return _spanning(centre, min(km, 17000))
    return replace(centre.fitted(shape, PAGE, (1 - size / km) / 2), box=BLEED)


def _locator(view: View, drawn: Geometry, key: str | None) -> str:
    """Where the card is, on its state's outline or on a globe, in the corner furthest from the place."""
    near, far = LOCATOR + 14, SIZE - LOCATOR - 14
    corners = ((near, far), (far, far), (near, near), (far, near))
    x, y = max(corners, key=lambda corner: min(LOCATOR + 30, drawn.distance(shapely.Point(corner))))
    if key:
        small = state_sheet(key).main.fitted(_home(key), (x - 46, y - 46, x + 46, y + 46), 0)
        land = path_of(small.draw(_home(key)), 1, 4)
        spot = small.project(shapely.get_coordinates(shapely.Point(view.invert(SIZE / 2, SIZE / 2))))[0]
    else:
        box = (x - LOCATOR, y - LOCATOR, x + LOCATOR, y + LOCATOR)
        small = View(view.latitude, view.longitude, LOCATOR / EARTH_KM / 2**0.5, (x, y), box)
        disc = shapely.Point(x, y).buffer(LOCATOR)
        land = path_of(sources.mended(small.draw(layers.land(160))).intersection(disc), 1, 4)
        spot = (x, y)
    return (
        _dot(x, y, LOCATOR + 2, "#fff", "#fff", 10)
        + _fill(land, GLOBE_LAND, GLOBE_LAND, 1)
        + _dot(x, y, LOCATOR, "none", TEAL, 3)
        + _dot(spot[0], spot[1], 9, SUN, TEAL, 3)
    )


@cache
def _home(key: str) -> Geometry:
    return sources.mended(home_land(key).simplify(0.02))


def _whole_state(key: str) -> View:
    return replace(state_sheet(key).main.fitted(_home(key), PAGE, 0.06), box=BLEED)


def _political(view: View, state: str | None) -> str:
    km = 1 / view.scale
    land = _fill(
        path_of(view.draw(layers.land(km)), 2, 9), ABROAD if state else LAND, "" if state else BORDER
    )
    if not state:
        return land + _line(path_of(view.draw(sources.world_borders()), 2), BORDER, 2)
    home = _fill(path_of(view.draw(sources.state_land(state)), 1.5, 7), LAND, BORDER, 2.5)
    lakes = _fill(path_of(view.draw(layers.lakes()), 2, 28), SEA)
    return land + lakes + home + _line(path_of(view.draw(layers.inner_borders(state)), 1.5), BORDER, 2.5)


def _physical(view: View, state: str | None, seas: str) -> str:
    km = 1 / view.scale
    picture = base64.b64encode(
        encoded(relief([replace(view, box=PAGE)], PIXELS), "PNG", compress_level=1)
    ).decode()
    land = path_of(view.draw(layers.land(km)), 0.5, 3)
    borders = layers.outer_border(state) if state else sources.world_borders()
    return (
        f'{seas}<clipPath id="a"><path clip-rule="evenodd" d="{land}"/></clipPath>'
        f'<image clip-path="url(#a)" width="{SIZE}" height="{SIZE}" href="data:image/png;base64,{picture}"/>'
        + _line(land, "#6d9ca6", 1.3)
        + _line(path_of(view.draw(layers.rivers(km)), 0.6), PALE_BLUE, 1.8)
        + _fill(path_of(view.draw(layers.lakes()), 0.5, 6), SEA, PALE_BLUE, 1.3)
        + _line(path_of(view.draw(borders), 0.6), "#8d7f66", 1.3)
    )


def _marked(drawn: Geometry, kind: str, on_relief: bool, size: float = 1) -> str:
    colour = BLUE if kind in WATER_KINDS else TEAL
    if drawn.area:
        path = path_of(drawn, 0.5 if on_relief else 1.3, min(5, extent(drawn) / 9))
        is_sketch = on_relief and kind not in WATER_KINDS
        width = 9 if extent(drawn) < 14 else 4 if on_relief and kind not in SEA_KINDS else 3
        return _fill(path, colour, colour, width, ' fill-opacity=".72"' if is_sketch else "")
    if drawn.length:
        return _line(path_of(drawn, 0.8), "#fff", 17 * size) + _line(path_of(drawn, 0.8), colour, 10 * size)
    x, y = shapely.get_coordinates(drawn)[0]
    if kind == "peak":
        return _fill(f"M{x:.0f} {y - 28 * size:.0f}l{26 * size} {44 * size}h{-52 * size}z", colour, "#fff", 4)
    return _dot(x, y, 17 * size, colour, "#fff", 4)


def _written(body: str, has_relief: bool) -> str:
    svg = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{SIZE}" height="{SIZE}" viewBox="0 0 {SIZE} {SIZE}" '
        f'fill-rule="evenodd" stroke-linejoin="round" stroke-linecap="round">'
        f"{_fill(f'M0 0h{SIZE}v{SIZE}H0z', SEA)}{body}</svg>"
    )
    if not has_relief:
        return write_asset(svg.encode(), "svg")
    drawn = resvg_py.svg_to_bytes(svg_string=svg, width=PIXELS, height=PIXELS, skip_system_fonts=True)
    picture = Image.open(io.BytesIO(bytes(drawn))).convert("RGB")
    return write_asset(encoded(picture, "WEBP", quality=52, method=6), "webp")


def _view_of(key: str, shape: Geometry) -> tuple[View, str]:
    """And what its locator shows: "state", "globe" or nothing."""
    definition = definitions()[key]
    if "state" not in definition:
        size = extent(shape) * 111
        return _close_up(
            shape, 2600 if "relief" not in definition else 900 if 0 < size < 150 else 1600, 1.9
        ), "globe"
    whole = _whole_state(key)
    km, at_home = SIZE / whole.scale, shape.intersection(_home(key).envelope.buffer(0.3))
    if at_home.is_empty:
        return _close_up(shape, km * 0.2, 1.5), "globe"
    if key.startswith("regions-"):
        is_small = extent(whole.draw(at_home)) < CLOSE_UP * SIZE
        return (_close_up(at_home, km * 0.36, 2.6), "state") if is_small else (whole, "")
    if shape.length:
        return _close_up(shape, km * 0.2, 1.7), "state"
    # Towns near each other share a frame, so that it is the dot that moves from card to card.
    point = shape.centroid
    return _spanning(View(round(point.y), round(point.x / 2) * 2), km * 0.25), "state"


def card(key: str, code: str, row: Row) -> str:
    definition, shape = definitions()[key], outlines(key)[code]
    state, has_relief = definition.get("state"), definition.get("relief", False)
    view, locator = _view_of(key, shape)
    drawn = view.draw(shape)
    mark, is_speck = _marked(drawn, row["kind"], has_relief), extent(drawn) < 48
    is_under_land = row["kind"] in SEA_KINDS and not state and not is_speck
    body = _physical(view, state, mark * is_under_land) if has_relief else _political(view, state)
    body += (_halo(drawn) if is_speck else "") + mark * (not is_under_land)
    for town in [] if is_speck else capital_towns(key, code):
        x, y = view.project(shapely.get_coordinates(sources.point_of(town)))[0]
        body += _dot(x, y, 8, SUN, TEAL, 3)
    if locator:
        body += _locator(view, drawn, key if locator == "state" else None)
    return _written(body, has_relief)


def _patchwork(view: View, shapes: dict[str, Geometry], rows: Row) -> str:
    """Neighbours get different colours, as far as there are colours."""
    colours: dict[str, str] = {}
    for turn, code in enumerate(shapes):
        taken = {colours.get(neighbour) for neighbour in rows[code].get("neighbours", ())}
        choices = PATCHWORK[turn % 5 :] + PATCHWORK[: turn % 5]
        colours[code] = next((colour for colour in choices if colour not in taken), LAND)
    return "".join(
        _fill(path_of(view.draw(shapes[code]), 1.5, 8), colours[code], "#fff", 1.5) for code in shapes
    )


def states_cover(rows: Row) -> str:
    view = _spanning(View(28, 20), 10000)
    land = _fill(path_of(view.draw(layers.land(16)), 2, 9), LAND)
    return _written(land + _patchwork(view, sources.state_shapes(), rows), False)


def cover(key: str, rows: Row) -> str:
    definition = definitions()[key]
    state, has_relief = definition.get("state"), definition.get("relief", False)
    view = _whole_state(key) if state else _spanning(View(*definition["cover"][:2]), definition["cover"][2])
    body = _physical(view, state, "") if has_relief else _political(view, state)
    if key.startswith("regions-") or key == "continents":
        return _written(body + _patchwork(view, outlines(key), rows), has_relief)
    for code, shape in outlines(key).items():
        if rows[code]["kind"] != "ocean" and not (drawn := view.draw(shape)).is_empty:
            body += _marked(drawn, rows[code]["kind"], has_relief, 0.55)
    return _written(body, has_relief)
