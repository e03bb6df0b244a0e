"""Places that are asked together. Wrong options, typed names and the map stay within one collection."""

from collections.abc import Mapping
from dataclasses import dataclass
from types import MappingProxyType
from typing import Any, Literal

from geography.datafiles import read_table
from geography.facets import FACETS
from geography.languages import Text
from geography.places import PLACES


@dataclass(frozen=True, slots=True)
class Collection:
    key: str
    title: Text
    group: Literal["countries", "norway", "nature", "regions"]
    codes: tuple[str, ...]  # the best known to a Norwegian pupil first
    facets: tuple[str, ...]  # that some of its places have
    map: str  # a key of worldmap.MAPS
    cover: str  # a path under static/; the picture is square


def _load(key: str, row: Mapping[str, Any]) -> Collection:
    places = [place for place in PLACES.values() if place.collection == key]
    return Collection(
        key=key,
        title=Text.of(row["title"]),
        group=row["group"],
        codes=tuple(place.code for place in places),
        facets=tuple(facet for facet in FACETS if any(facet in place.facets for place in places)),
        map=row["map"],
        cover=row["cover"],
    )


COLLECTIONS: Mapping[str, Collection] = MappingProxyType(
    {key: _load(key, row) for key, row in read_table("collections.json").items()}
)


def collection(key: str) -> Collection:
    if key not in COLLECTIONS:
        raise ValueError(f"Unknown collection {key!r}: use one of {', '.join(COLLECTIONS)}.")
    return COLLECTIONS[key]
