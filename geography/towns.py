"""Every town whose position is known. A state's id stands for its capital."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cache

from geography.collections import COLLECTIONS
from geography.countries import COUNTRIES
from geography.datafiles import read_table
from geography.globe import Position, km_between
from geography.languages import Text
from geography.places import PLACES


@dataclass(frozen=True, slots=True)
class Town:
    name: Text
    position: Position


def _capital(code: str) -> Town:
    longitude, latitude = read_table("countries.json")[code]["capital_position"]
    return Town(COUNTRIES[code].capital, (latitude, longitude))


TOWNS: Mapping[str, Town] = {
    **{code: _capital(code) for code, state in COUNTRIES.items() if state.capital_is_scored},
    **{code: Town(it.name, it.position) for code, it in PLACES.items() if it.kind.key in ("city", "town")},
}


@cache
def towns_near(code: str) -> tuple[str, ...]:
    """Around any place, the nearest first. Norway's small towns keep to themselves."""
    position = (TOWNS.get(code) or PLACES[code]).position
    fellows = (town for town in TOWNS if _is_norways(town) == _is_norways(code))
    return tuple(sorted(fellows, key=lambda town: km_between(position, TOWNS[town].position)))


def town_for(code: str) -> str:
    """The place itself, its capital, or the nearest town."""
    return code if code in TOWNS else towns_near(code)[0]


def _is_norways(code: str) -> bool:
    return COLLECTIONS[PLACES[code].collection].group == "norway"


def has_towns(codes: Iterable[str]) -> bool:
    """Whether any is a town, or has one of ours as its capital or seat."""
    return any(code in TOWNS or PLACES[code].collection == "regions-NO" for code in codes)
