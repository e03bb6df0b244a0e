"""A place's row in places.json: what its definition says, and what follows from its shape."""

from functools import cache
from math import cos, radians

import shapely
from shapely import affinity

from scripts.geography_build.place_build import sources
from scripts.geography_build.place_build.definitions import definitions, spellings, text
from scripts.geography_build.place_build.files import Row, read_table
from scripts.geography_build.place_build.outlines import outlines
from scripts.geography_build.place_build.sources import Geometry

SEA_KINDS = ("ocean", "sea", "gulf", "strait", "fjord")
WATER_KINDS = (*SEA_KINDS, "lake", "river")
# In degrees: how far the sources' coasts may differ, and how long a border must be to count.
COAST_SLACK = 0.1
SHORTEST_BORDER = 0.01


def inner_point(shape: Geometry, squeeze: float = 1) -> Geometry:
    """The middle of its longest line, or the point deepest inside its largest piece."""
    largest = max(shapely.get_parts(shape), key=lambda part: (part.area, part.length))
    if not largest.area:
        return largest.interpolate(0.5, normalized=True) if largest.length else largest
    squeezed = affinity.scale(largest, squeeze, 1, origin=(0, 0))
    x, y = shapely.maximum_inscribed_circle(squeezed, squeezed.area**0.5 / 200).coords[0]
    return shapely.Point(x / squeeze, y)


def position(shape: Geometry) -> list[float]:
    point = inner_point(shape, cos(radians(shape.centroid.y)))
    return [round(point.y, 3), round(point.x, 3)]


def state_positions() -> Row:
    """Inside both the world map's shape and the finer source's; else, for a speck, the capital."""
    positions = {}
    for code, row in read_table("countries.json").items():
        agreed = sources.world_shapes()[code].intersection(sources.state_land(code))
        if agreed.area < 0.02:
            capital = next(town for town in sources.towns()[code] if town["geonameid"] == row["capital_id"])
            agreed = sources.point_of(capital)
        positions[code] = position(agreed)
    return positions


def capital_towns(key: str, code: str) -> list[Row]:
    """GeoNames' town for each of a region's capitals. It must lie in the region."""
    definition, shape = definitions()[key], outlines(key)[code]
    place, found = definition["places"][code], []
    for capital in place.get("capitals", ()):
        country = place.get("town_in", definition["state"])
        towns = sources.towns_called(spellings(capital), country)
        towns += sources.towns_called(place.get("capital_also", []), country)
        slack = 0.3 if place.get("capital_is_outside") else 0.06
        near = [town for town in towns if shape.distance(sources.point_of(town)) < slack]
        if not near:
            raise ValueError(f"GeoNames has no {capital} in {code}.")
        found.append(near[0])
    return found


def _neighbours(key: str, code: str) -> list[str]:
    """Only regions have them. Arizona and Colorado meet in a point, which is no border."""
    if not key.startswith("regions-"):
        return []
    shape = outlines(key)[code]
    shapely.prepare(shape)
    near = {
        other: area
        for other, area in outlines(key).items()
        if other != code and shapely.dwithin(shape, area, 1e-4)
    }
    edge = shape.boundary
    return sorted(
        other
        for other, area in near.items()
        if edge.intersection(area.boundary, grid_size=1e-5).length > SHORTEST_BORDER
    )


@cache
def _coarse_continents() -> dict[str, Geometry]:
    return {
        code: sources.mended(shape.simplify(0.03, preserve_topology=False))
        for code, shape in outlines("continents").items()
    }


def _continents(shape: Geometry, is_sea: bool) -> list[str]:
    """Those that a sea washes, or that hold a tenth of anything else; failing that, the nearest."""
    continents = _coarse_continents()
    shapely.prepare(list(continents.values()))
    found = [code for code, land in continents.items() if shapely.dwithin(land, shape, 0.5)]
    if len(found) > 1 and not is_sea:
        shares = {code: _size(continents[code].intersection(shape)) for code in found}
        found = [code for code, share in shares.items() if share > sum(shares.values()) / 10]
    found = found or [min(continents, key=lambda code: continents[code].distance(shape))]
    return [key for code in found for key in definitions()["continents"]["places"][code]["continents"]]


def _size(shape: Geometry) -> float:
    return float(shape.area or shape.length)


def _states(place: Row, definition: Row, shape: Geometry) -> list[str]:
    if "states" in place:
        return list(place["states"])
    if "state" in definition:
        return [definition["state"]]
    if definition.get("kind") == "continent":
        countries = read_table("countries.json")
        return [code for code, row in countries.items() if set(place["continents"]) & set(row["continents"])]
    if place["kind"] in SEA_KINDS:
        shapely.prepare(shape)
        return [
            code for code, land in sources.state_shapes().items() if shapely.dwithin(shape, land, COAST_SLACK)
        ]
    return []


def row_of(key: str, code: str) -> Row:
    definition, shape = definitions()[key], outlines(key)[code]
    place = definition["places"][code]
    kind = place.get("kind") or definition["kind"]
    row = {
        "collection": key,
        "kind": kind,
        "name": text(place["name"]),
        "iso": place.get("iso"),
        "capitals": [text(capital) for capital in place.get("capitals", ())],
        "second_seats": [text(seat) for seat in place.get("second_seats", ())],
        "position": place.get("position") or position(shape),
        "geometry": ("point", "line", "area")[shapely.get_dimensions(shape)],
        "continents": place["continents"] if "continents" in place else _continents(shape, kind in SEA_KINDS),
        "states": _states(place, definition, shape),
        "neighbours": _neighbours(key, code),
        **{
            field: place.get(field)
            for field in (
                "counties",
                "part_of",
                "also",
                "noted",
                "mistaken",
                "capital_also",
                "capital_is_outside",
            )
        },
        "notes": {topic: text(note) for topic, note in definition.get("notes", {}).get(code, {}).items()},
    }
    return {field: value for field, value in row.items() if value}


def sets_of(key: str, rows: Row) -> Row:
    """A part of a collection is the places that have any of some kinds, continents or counties."""
    sets = {}
    for part, rule in definitions()[key].get("sets", {}).items():
        field = next(field for field in rule if field != "name")
        values = {
            code: [row["kind"]] if field == "kinds" else row.get(field, ()) for code, row in rows.items()
        }
        codes = [code for code in rows if set(values[code]) & set(rule[field])]
        sets[part] = {"name": text(rule["name"]), "codes": codes}
    return sets
