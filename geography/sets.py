"""The named sets of places that games and quizzes can be played with."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from types import MappingProxyType

from geography.collections import COLLECTIONS
from geography.countries import COUNTRIES
from geography.datafiles import read_table
from geography.languages import Text
from geography.places import STATES
from geography.regions import CONTINENTS, REGIONS


@dataclass(frozen=True, slots=True)
class NamedSet:
    key: str
    name: Text
    codes: tuple[str, ...]


# The most populous countries, largest first, by the UN's World Population Prospects 2024.
_MOST_POPULOUS_2024 = "IN CN US ID PK NG BR BD RU ET MX JP EG PH CD VN IR TR"

_SETS = (
    NamedSet(
        "geogo",
        Text("Geogos 18 land", "Dei 18 Geogo-landa", "Geogo’s 18"),
        tuple(_MOST_POPULOUS_2024.split()),
    ),
    NamedSet("nordic", Text("Norden", "Norden", "The Nordic countries"), ("NO", "SE", "DK", "FI", "IS")),
    *(
        NamedSet(key, name, tuple(code for code, country in COUNTRIES.items() if key in country.continents))
        for key, name in CONTINENTS.items()
    ),
    NamedSet("world", Text("Hele verden", "Heile verda", "The whole world"), tuple(COUNTRIES)),
)

NAMED_SETS: Mapping[str, NamedSet] = MappingProxyType({named.key: named for named in _SETS})

REGION_COUNTRIES: Mapping[str, tuple[str, ...]] = MappingProxyType(
    {key: tuple(code for code, country in COUNTRIES.items() if country.region == key) for key in REGIONS}
)

FIRST_STEP = 12
# A set up to this size is one step, so that nobody is left with a second step of three counties.
SMALL_SET = 18


@dataclass(frozen=True, slots=True)
class PlaceSet(NamedSet):
    collection: str
    parent: str | None  # the key of the set that it is a part of
    first_step: tuple[str, ...]  # its best known, in that order


def _place_set(key: str, name: Text, codes: tuple[str, ...], collection: str, parent: str | None) -> PlaceSet:
    best_known = sorted(codes, key=COLLECTIONS[collection].codes.index)
    if key in CONTINENTS:
        # Russia is well known, but Asia should not open with it.
        best_known.sort(key=lambda code: COUNTRIES[code].continents[0] != key)
    first_step = best_known if len(codes) <= SMALL_SET else best_known[:FIRST_STEP]
    return PlaceSet(key, name, codes, collection, parent, tuple(first_step))


def _all_sets() -> Iterator[PlaceSet]:
    for key, named in NAMED_SETS.items():
        parent = {"world": None, "nordic": "europe"}.get(key, "world")
        yield _place_set(key, named.name, named.codes, STATES, parent)
    for key, codes in REGION_COUNTRIES.items():
        yield _place_set(key, REGIONS[key], codes, STATES, COUNTRIES[codes[0]].continents[0])
    for key, collection in COLLECTIONS.items():
        if key != STATES:
            yield _place_set(key, collection.title, collection.codes, key, None)
        for part, row in read_table("collections.json")[key]["sets"].items():
            yield _place_set(part, Text.of(row["name"]), tuple(row["codes"]), key, key)


# A whole collection has the collection's key, but the states are "world". A UN region has its number.
SETS: Mapping[str, PlaceSet] = MappingProxyType({found.key: found for found in _all_sets()})
