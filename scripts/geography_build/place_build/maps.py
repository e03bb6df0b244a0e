"""The maps' files, in the format of docs/developers/map.md."""

import numpy as np
import shapely
from PIL import Image, ImageDraw, ImageFilter

from scripts.geography_build.place_build import layers, sources
from scripts.geography_build.place_build.definitions import definitions
from scripts.geography_build.place_build.facts import WATER_KINDS, inner_point
from scripts.geography_build.place_build.files import Row, digest, read_table, write_asset
from scripts.geography_build.place_build.outlines import WORLD, outlines
from scripts.geography_build.place_build.relief import encoded, relief
from scripts.geography_build.place_build.sheets import (
    Sheet,
    continent_sheet,
    state_sheet,
    world_file,
    world_sheet,
)
from scripts.geography_build.place_build.sources import Geometry
from scripts.geography_build.place_build.views import extent, path_of

# An area narrower than this share of its map gets a marker.
MARKER_SHARE = {"world": 0.007, "continent": 0.011, "state": 0.02}
# In a map's units: the detail that is left out.
WORLD_DETAIL, DETAIL = 3.5, 1.5


def collection_map(key: str, rows: Row) -> tuple[Sheet, Row, dict[str, Row]]:
    """Its sheet, its file without the shapes, and the shapes by id."""
    definition = definitions()[key]
    state = definition.get("state")
    sheet = state_sheet(key) if state else world_sheet()
    drawn = {code: sheet.draw(shape) for code, shape in outlines(key).items()}
    if key.startswith("regions-"):
        others = [sources.state_land(code) for code in _states_on(sheet) if code != state]
        drawn, context = _political(sheet, drawn, others)
        detail = 0.0
    else:
        context = _of_state(sheet, key) if state else _of_world(sheet, key)
        detail = DETAIL if state else WORLD_DETAIL
    if definition.get("relief"):
        context["relief"] = _relief(sheet, 700 if state else 2000)
    marker_side = MARKER_SHARE["state" if state else "world"] * max(sheet.main.box)
    shapes = {}
    for code, row in rows.items():
        at = sheet.draw(shapely.Point(row["position"][::-1]))
        shape = _shape(drawn[code], at, detail, marker_side)
        shapes[code] = {"key": digest(f"{key}{shape}".encode()), **shape}
        if row["kind"] in WATER_KINDS:
            shapes[code]["water"] = True
    _mark_insides(shapes, drawn, rows)
    return sheet, _frame(sheet) | context, shapes


def continent_map(key: str) -> tuple[Sheet, Row, dict[str, Row]]:
    countries, keys, world = read_table("countries.json"), read_table("maps.json"), sources.world_shapes()
    own = [code for code, row in countries.items() if key in row["continents"]]
    sheet = continent_sheet(key, [world[code] for code in own])
    others = [shape for code, shape in world.items() if code not in own]
    drawn, context = _political(sheet, {code: sheet.draw(world[code]) for code in own}, others)
    on_world = {shape["key"]: shape for shape in world_file()["shapes"]}
    shapes = {}
    for code in own:
        has_marker = on_world[keys[code]["shape"]]["marker"]
        at_capital = has_marker and code != "PS"
        at = (
            sheet.draw(shapely.Point(countries[code]["capital_position"]))
            if at_capital
            else inner_point(drawn[code])
        )
        shape = _shape(drawn[code], at, 0, MARKER_SHARE["continent"] * max(sheet.main.box))
        shapes[code] = {"key": keys[code]["shape"], **shape, "marker": has_marker or shape["marker"]}
    _mark_insides(shapes, drawn, {})
    return sheet, _frame(sheet) | context, shapes


def _states_on(sheet: Sheet) -> list[str]:
    return sorted({code for view in sheet.views for code in layers.states_in(view)})


def _political(
    sheet: Sheet, own: dict[str, Geometry], others: list[Geometry]
) -> tuple[dict[str, Geometry], Row]:
    """Simplified together, so that neighbours still share their borders exactly."""
    around = [drawn for drawn in map(sheet.draw, others) if not drawn.is_empty]
    areas = shapely.coverage_simplify(shapely.coverage_clean([*own.values(), *around], gap_width=0.3), 3.5)
    # A speck such as the Vatican is lost inside its neighbour, and keeps the shape it had.
    simple = {code: own[code] if area.is_empty else area for code, area in zip(own, areas, strict=False)}
    rest = areas[len(own) :]
    land = shapely.union_all(rest)
    return simple, {
        "otherLand": path_of(land, 1, 10),
        "water": path_of(sheet.draw(layers.lakes()), 2, 36),
        "rivers": "",
        "borders": path_of(layers.shared_borders(rest), 1) if len(rest) else "",
    }


def _of_state(sheet: Sheet, key: str) -> Row:
    state, is_nature = definitions()[key]["state"], definitions()[key].get("relief")
    borders = [layers.outer_border(state), *([] if is_nature else [layers.inner_borders(state)])]
    abroad = shapely.union_all([sources.state_land(code) for code in _states_on(sheet) if code != state])
    return {
        "otherLand": path_of(sheet.draw(sources.pieces(sources.LAND)), DETAIL, 6),
        "abroad": path_of(sheet.draw(abroad), DETAIL, 6),
        "water": path_of(sheet.draw(layers.lakes()), DETAIL, 20),
        "rivers": path_of(sheet.draw(layers.rivers(1)), DETAIL) if is_nature else "",
        "borders": path_of(sheet.draw(borders), DETAIL),
    }


def _of_world(sheet: Sheet, key: str) -> Row:
    """A layer is left out where the shapes themselves need its share of the file."""
    has_water = key not in ("continents", "cities")
    has_borders = key not in ("continents", "seas")
    return {
        "otherLand": path_of(sheet.draw(layers.land(8)), WORLD_DETAIL, 12),
        "water": path_of(sheet.draw(layers.lakes()), 2.5, 24 if has_water else 60),
        "rivers": path_of(sheet.draw(sources.pieces(sources.RIVERS, 3)), WORLD_DETAIL) if has_water else "",
        "borders": path_of(sheet.draw(sources.world_borders()), WORLD_DETAIL) if has_borders else "",
        "world": True,
    }


def _relief(sheet: Sheet, width: int) -> Row:
    """The open sea is never shown, so it is given one colour, which costs no bytes."""
    picture = relief(sheet.views, width)
    mask = Image.new("L", picture.size)
    unit = sheet.main.box[2] / width
    for part in sheet.draw(layers.land(unit / sheet.main.scale)).geoms:
        ImageDraw.Draw(mask).polygon([(x / unit, y / unit) for x, y in part.exterior.coords], 255, 255)
    mask = mask.filter(ImageFilter.MaxFilter(7)).filter(ImageFilter.GaussianBlur(2))
    picture = Image.composite(picture, Image.new("RGB", picture.size, (190, 205, 170)), mask)
    return {
        "path": write_asset(encoded(picture, "WEBP", quality=58, method=6), "webp"),
        "box": sheet.main.box,
    }


def _frame(sheet: Sheet) -> Row:
    main = sheet.main
    return {
        "box": main.box,
        "sea": path_of(main.draw(WORLD) if main.name == "eqearth" else shapely.box(*main.box), 0.5),
        "insets": [
            {"box": inset.box, "label": f"inset-{number}"} for number, inset in enumerate(sheet.insets)
        ],
        "km": float(f"{1 / main.scale:.3g}"),
    }


def grid_of(sheet: Sheet) -> Row:
    """What only the atlas draws: the lines of latitude and longitude, the scale and the compass."""
    main = sheet.main
    km = max(main.box) / main.scale
    step = 10 if km > 3000 else 5 if km > 1100 else 2 if km > 500 else 1
    lines = [degrees | {"path": path_of(sheet.draw(line), 0.7)} for degrees, line in layers.graticule(step)]
    columns = 25 if main.name == "eqearth" else 9
    across, down = (np.linspace(0, 1, 2 * count + 1)[1::2] for count in (columns, min(columns, 17)))
    ground = [main.ground(x * main.box[2], y * main.box[3]) for y in down for x in across]
    return {
        "step": step,
        "lines": [line for line in lines if line["path"]],
        "ground": [sample for sample in ground if sample],
        "insets": [{"box": inset.box, "km": float(f"{1 / inset.scale:.3g}")} for inset in sheet.insets],
    }


def _shape(drawn: Geometry, at: Geometry, detail: float, marker_side: float) -> Row:
    dimension = shapely.get_dimensions(drawn)
    parts = shapely.get_parts(drawn)
    x, y = shapely.get_coordinates(at)[-1]
    # Far islets would stretch the frame.
    largest = shapely.area(parts).max()
    framed = shapely.GeometryCollection([shapely.Point(x, y), *parts[shapely.area(parts) >= largest / 30]])
    is_small = dimension == 2 and drawn.area**0.5 < marker_side
    detail = min(detail, extent(drawn) / 60)
    smallest = min(max(6, 3.5 * detail), max(map(extent, parts)) / 4)
    return {
        "path": path_of(drawn, detail, smallest) or path_of(drawn) if dimension else "",
        "box": [round(side) for side in framed.bounds],
        "at": [round(x), round(y)],
        "marker": bool(is_small or not dimension),
        "geometry": ("point", "line", "area")[dimension],
    }


def _mark_insides(shapes: dict[str, Row], drawn: dict[str, Geometry], rows: Row) -> None:
    filled = {
        code: shapely.union_all(
            sources.mended(shapely.polygons(shapely.get_exterior_ring(shapely.get_parts(shape))))
        )
        for code, shape in drawn.items()
        if shape.area
    }
    for code, shape in drawn.items():
        largest = max(shapely.get_parts(shape), key=lambda part: part.area)
        around = {other for other, area in filled.items() if other != code and area.contains(largest)}
        around |= set(rows.get(code, {}).get("part_of", ()))
        if around:
            shapes[code]["inside"] = sorted(shapes[other]["key"] for other in around)
