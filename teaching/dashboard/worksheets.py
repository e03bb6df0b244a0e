"""Divides a set of countries into maps that fit on a sheet of paper."""

from collections.abc import Sequence
from itertools import groupby
from math import ceil

from geography.countries import COUNTRIES
from geography.regions import CONTINENTS, REGIONS
from geography.worldmap import capital_point

NAMES_PER_SHEET = 20
NAMES_AND_CAPITALS_PER_SHEET = 12
# A smaller set that spans the world would give sheets with a single country.
_BY_REGION_ABOVE = 60


def split_into_sheets(codes: Sequence[str], most: int) -> list[list[str]]:
    """Numbers run from west to east on each sheet, so they hint at no name."""
    in_one_continent = any(all(key in COUNTRIES[code].continents for code in codes) for key in CONTINENTS)
    if len(codes) > most and (in_one_continent or len(codes) > _BY_REGION_ABOVE):
        areas = _areas(codes, most)
    else:
        areas = [list(codes)]
    sheets = []
    for area in areas:
        area.sort(key=capital_point)
        size = ceil(len(area) / ceil(len(area) / most))
        sheets += [area[at : at + size] for at in range(0, len(area), size)]
    return sheets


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
