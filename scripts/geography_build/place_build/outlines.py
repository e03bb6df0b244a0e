"""The area, line or point that each place's definition stands for."""

from collections.abc import Sequence
from functools import cache

import shapely
from shapely import affinity

from scripts.geography_build.place_build import sources
from scripts.geography_build.place_build.definitions import definitions
from scripts.geography_build.place_build.files import Row
from scripts.geography_build.place_build.sources import Geometry

WORLD = shapely.box(-180, -90, 180, 90)


@cache
def outlines(key: str) -> dict[str, Geometry]:
    definition = definitions()[key]
    shapes = {code: _outline(place, definition) for code, place in definition["places"].items()}
    for move in definition.get("moved", ()):
        piece = shapes[move["from"]].intersection(_polygon(move["outline"]))
        shapes[move["from"]] = shapes[move["from"]].difference(_polygon(move["outline"]))
        shapes[move["to"]] = shapes[move["to"]].union(piece)
    if definition.get("first_takes"):
        taken = shapely.Polygon()
        for code, place in definition["places"].items():
            shapes[code] = shapes[code].difference(taken)
            taken = taken.union(_polygon(place["land_in"]))
    for code, shape in shapes.items():
        if shape.is_empty:
            raise ValueError(f"{code} has no shape.")
    return {code: of_one_dimension(shape) for code, shape in shapes.items()}


def of_one_dimension(geometry: Geometry, dimension: int | None = None) -> Geometry:
    """Without the stray lines and points that cutting an area can leave."""
    dimension = shapely.get_dimensions(geometry) if dimension is None else dimension
    parts = shapely.get_parts(shapely.get_parts(geometry))
    kept = [part for part in parts if shapely.get_dimensions(part) == dimension and not part.is_empty]
    return (shapely.MultiPoint, shapely.MultiLineString, shapely.MultiPolygon)[dimension](kept)


def window(bounds: Sequence[float]) -> Geometry:
    """From west, south, east and north, which may reach past the date line."""
    return _wrapped(shapely.box(*bounds))


def _wrapped(area: Geometry) -> Geometry:
    turns = [affinity.translate(area, turn).intersection(WORLD) for turn in (-360, 0, 360)]
    return of_one_dimension(shapely.union_all(turns), 2)


def _polygon(corners: list[list[float]]) -> Geometry:
    return _wrapped(shapely.Polygon([corner[::-1] for corner in corners]))


def _land_in(area: Geometry) -> Geometry:
    land = sources.pieces(sources.LAND)
    shapely.prepare(area)
    return shapely.union_all(shapely.intersection(land[shapely.intersects(area, land)], area))


def _pieces_at(layer: str, positions: list[list[float]]) -> Geometry:
    pieces = sources.pieces(layer)
    found = [pieces[shapely.contains_xy(pieces, east, north)] for north, east in positions]
    if not all(map(len, found)):
        raise ValueError(f"{layer} has nothing at one of {positions}.")
    return shapely.union_all([piece for group in found for piece in group])


def _outline(place: Row, definition: Row) -> Geometry:
    shape = _source_shape(place, definition)
    if "within" in place:
        shape = shape.intersection(window(place["within"]))
    if "inside" in place:
        shape = shape.intersection(_polygon(place["inside"]))
    return shapely.line_merge(of_one_dimension(shape)) if "river" in place else shape


def _source_shape(place: Row, definition: Row) -> Geometry:
    match place:
        case {"regions": names}:
            return sources.named(sources.REGIONS, names, ("iso_3166_2", "region", "geonunit"))
        case {"iso": code}:
            return sources.named(sources.REGIONS, [code], ("iso_3166_2",))
        case {"sea": names}:
            # The source leaves hairline gaps between neighbouring seas.
            return sources.named(sources.SEAS, names).buffer(0.002, join_style="mitre").intersection(WORLD)
        case {"lake": names}:
            return sources.named(sources.LAKES, names)
        case {"river": names}:
            return sources.named(sources.RIVERS, names)
        case {"feature": names}:
            return _land_in(sources.named(sources.FEATURES, names))
        case {"land_in": corners}:
            return _land_in(_polygon(corners))
        case {"water_in": corners}:
            return _polygon(corners).difference(_land_in(_polygon(corners)))
        case {"land_at": positions}:
            return _pieces_at(sources.LAND, positions)
        case {"ice_at": positions}:
            return _pieces_at(sources.ICE, positions)
        case {"through": positions}:
            return shapely.LineString([position[::-1] for position in positions])
        case {"at": [north, east]}:
            return shapely.Point(east, north)
        case {"town": name}:
            country = place.get("town_in") or definition.get("state") or place["states"][0]
            return sources.point_of(sources.towns_called([name], country)[0])
    raise ValueError(f"{place['name']} does not say where its shape comes from.")
