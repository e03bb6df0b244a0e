"""Divides a set of places into maps that fit on a sheet of paper."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby
from math import ceil, cos, radians
from statistics import fmean

from geography.countries import COUNTRIES
from geography.grouping import by_collection, common_kind
from geography.kinds import Kind
from geography.places import PLACES, STATES
from geography.regions import CONTINENTS, REGIONS
from geography.worldmap import capital_point
from learning.fitting import facets_for

NAMES_PER_SHEET = 20
NAMES_AND_CAPITALS_PER_SHEET = 15
# A smaller set that spans the world would give sheets with a single country.
_BY_REGION_ABOVE = 60


@dataclass(frozen=True)
class Worksheet:
    codes: list[str]
    with_capitals: bool

    @property
    def kind(self) -> Kind:
        return common_kind(self.codes)


def worksheets_for(codes: Sequence[str], *, with_capitals: bool) -> list[Worksheet]:
    """Each collection has its own maps, and asks for capitals only if it has any."""
    sheets = []
    for part in by_collection(codes).values():
        has_capitals = with_capitals and "capital" in facets_for(part)
        most = NAMES_AND_CAPITALS_PER_SHEET if has_capitals else NAMES_PER_SHEET
        sheets += [Worksheet(sheet, has_capitals) for sheet in split_into_sheets(part, most)]
    return sheets


def split_into_sheets(codes: Sequence[str], most: int) -> list[list[str]]:
    """The places are of one collection. Numbers run across the map, so they hint at no name."""
    if PLACES[codes[0]].collection != STATES:
        return _evenly(_along_the_longer_side(codes), most)
    in_one_continent = any(all(key in COUNTRIES[code].continents for code in codes) for key in CONTINENTS)
    if len(codes) > most and (in_one_continent or len(codes) > _BY_REGION_ABOVE):
        areas = _areas(codes, most)
    else:
        areas = [list(codes)]
    return [sheet for area in areas for sheet in _evenly(sorted(area, key=capital_point), most)]


def _evenly(codes: list[str], most: int) -> list[list[str]]:
    size = ceil(len(codes) / ceil(len(codes) / most))
    return [codes[at : at + size] for at in range(0, len(codes), size)]


def _along_the_longer_side(codes: Sequence[str]) -> list[str]:
    """From west to east, or from north to south in a long country such as Norway."""
    latitudes, longitudes = zip(*(PLACES[code].position for code in codes), strict=True)
    width = (max(longitudes) - min(longitudes)) * cos(radians(fmean(latitudes)))
    if max(latitudes) - min(latitudes) > width:
        return sorted(codes, key=lambda code: -PLACES[code].position[0])
    return sorted(codes, key=lambda code: PLACES[code].position[1])


def _areas(codes: Sequence[str], most: int) -> list[list[str]]:
    """Whole regions, where those of one continent share a sheet if there is room."""
    areas: list[list[str]] = []
    last_continent = ""
    for (_, continent), members in groupby(sorted(codes, key=_region), _region):
        region = list(members)
        if continent == last_continent and len(areas[-1]) + len(region) <= most:
            areas[-1] += region
        else:
            areas.append(region)
        last_continent = continent
    return areas


def _region(code: str) -> tuple[int, str]:
    # Russia goes with Kazakhstan, as a map with all of it leaves no room for Europe's numbers.
    country = COUNTRIES["KZ" if code == "RU" else code]
    return list(REGIONS).index(country.region), country.continents[0]
