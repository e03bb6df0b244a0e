"""Holds the lists against the sources. The build stops at what does not agree."""

from collections import Counter
from collections.abc import Iterator

import numpy as np
import pycountry
import shapely

from scripts.geography_build.place_build import sources
from scripts.geography_build.place_build.definitions import definitions
from scripts.geography_build.place_build.facts import SEA_KINDS, capital_towns
from scripts.geography_build.place_build.files import Row
from scripts.geography_build.place_build.outlines import outlines
from scripts.geography_build.place_build.sources import Geometry

NORWAY = (-10, 57, 35, 81)
# In degrees. The outlines of deserts and ranges are sketches, and the states' are coarse.
STATE_SLACK = 0.5
STRAIT_SLACK = 1  # from a point in the middle
COUNTY_SLACK = 0.1
# Some towns always fall across a border that is drawn at 1:10 million.
MOST_TOWNS_ASTRAY = 0.04


def faults(key: str, rows: Row) -> Iterator[str]:
    for code, row in rows.items():
        yield from (f"{code}: {fault}" for fault in _faults(key, code, row))
    yield from (
        f"{code}: a note for no place" for code in definitions()[key].get("notes", ()) if code not in rows
    )
    if key.startswith("regions-"):
        yield from _iso_faults(definitions()[key])
        if (astray := _towns_astray(key)) > MOST_TOWNS_ASTRAY:
            yield f"GeoNames has {astray:.0%} of the towns in another region"


def _iso_faults(definition: Row) -> Iterator[str]:
    if definition.get("iso_is_outdated"):
        return
    ours = {place["iso"] for place in definition["places"].values() if "iso" in place}
    ours.update(definition.get("left_out", ()))
    listed = pycountry.subdivisions.get(country_code=definition["state"])
    theirs = {region.code for region in listed if not region.parent_code}
    yield from (f"{code}: only one of ISO 3166-2 and the list has it" for code in sorted(ours ^ theirs))


def _towns_astray(key: str) -> float:
    """The share of towns that lie in another shape than most of those in their GeoNames region."""
    towns = sources.towns()[definitions()[key]["state"]]
    points, shapes = np.array([sources.point_of(town) for town in towns]), list(outlines(key).values())
    found = shapely.STRtree(points).query(shapes, "contains").T
    counts = Counter((towns[town]["admin1code"], shape) for shape, town in found)
    at_home = {region: count for (region, _), count in reversed(counts.most_common())}
    return 1 - sum(at_home.values()) / len(found)


def _faults(key: str, code: str, row: Row) -> Iterator[str]:
    place, shape = definitions()[key]["places"][code], outlines(key)[code]
    if shape.distance(shapely.Point(row["position"][::-1])) > 0.001:
        yield "its position is off its shape"
    for state in place.get("states", ()):
        if sources.world_shapes()[state].distance(shape) > (
            STRAIT_SLACK if row["kind"] == "strait" else STATE_SLACK
        ):
            yield f"is not in {state}"
    for county in place.get("counties", ()):
        if outlines("regions-NO")[county].distance(shape) > COUNTY_SLACK:
            yield f"is not in {county}"
    for whole in place.get("part_of", ()):
        if outlines(key)[whole].distance(shape) > 3:
            yield f"is far from {whole}"
    for town in capital_towns(key, code)[:1]:
        if town["geonameid"] not in sources.exported()["seats"] and not place.get("seat_is_unlisted"):
            yield f"GeoNames does not call {town['name']} a seat"
    if key == "nature-NO" and row["kind"] != "river":
        expected = "sea" if row["kind"] in SEA_KINDS else "lake" if row["kind"] == "lake" else "land"
        if (found := _surface(shapely.Point(row["position"][::-1]))) != expected:
            yield f"{row['position']} is {found}, not {expected}"


def _surface(point: Geometry) -> str:
    for level, surface in ((3, "land"), (2, "lake"), (1, "land")):
        if any(
            shape.contains(point) for _, shape in sources.records(sources.FINE_SHORES.format(level), NORWAY)
        ):
            return surface
    return "sea"
