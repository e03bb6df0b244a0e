"""Every name that someone might type, and what it is the name of."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import product
from typing import Literal

from geography.collections import COLLECTIONS
from geography.countries import COUNTRIES, Country
from geography.datafiles import read_table, read_text
from geography.home_languages import home_names
from geography.places import PLACES, STATES, Place
from geography.spelling import fold, forms

_ARABIC_THE = "ال"

Standing = Literal["main", "variant", "noted", "former", "mistaken"]

# How the official English name begins, and how the Norwegian one then does.
_NORWEGIAN_TITLES = {
    "Republic of": ("Republikken",),
    "Kingdom of": ("Kongeriket", "Kongedømmet"),
    "Principality of": ("Fyrstedømmet", "Fyrstedømet"),
    "Grand Duchy of": ("Storhertugdømmet", "Storhertugdømet"),
    "State of": ("Staten",),
    "Sultanate of": ("Sultanatet",),
    "Commonwealth of": ("Samveldet",),
    "Federal Republic of": ("Forbundsrepublikken",),
    "People's Republic of": ("Folkerepublikken",),
    "Islamic Republic of": ("Den islamske republikken",),
    "Arab Republic of": ("Den arabiske republikken",),
    "Socialist Republic of": ("Den sosialistiske republikken",),
    "United Republic of": ("Den forente republikken", "Sambandsrepublikken"),
    "Democratic Republic of": ("Den demokratiske republikken",),
}


@dataclass(frozen=True, slots=True)
class Entry:
    """One name. A "mistaken" one belongs with its country but is a wrong answer, as England or Malabo is."""

    code: str | None  # None for a real place that is never an answer
    facet: str
    standing: Standing
    name: str

    def answers(self, code: str, facet: str) -> bool:
        return (self.code, self.facet) == (code, facet) and self.standing != "mistaken"


def _official_names(country: Country) -> Iterator[str]:
    if official := read_table("countries.json")[country.code]["official_name"]:
        yield official
        if official.endswith(" Republic"):  # "Portuguese Republic"
            official = f"Republic of {country.name.en}"
            yield official
        for english, titles in _NORWEGIAN_TITLES.items():
            if official.startswith(english):
                yield from (
                    f"{title} {name}" for title in titles for name in (country.name.nb, country.name.nn)
                )


def _state_entries() -> Iterator[Entry]:
    variants = read_table("variants.toml")
    for code, country in COUNTRIES.items():
        yield from (Entry(code, "country", "main", name) for name in country.name.spellings)
        yield from (Entry(code, "capital", "main", name) for name in country.capital.spellings)
        yield from (Entry(code, "country", "variant", name) for name in _official_names(country))
        for city in country.other_capitals:
            yield from (Entry(code, "capital", "noted", name) for name in city.spellings)
        for city in country.second_seats:
            yield from (Entry(code, "capital", "mistaken", name) for name in city.spellings)
    for facet in ("country", "capital"):
        for standing, by_code in variants[facet].items():
            for code, names in by_code.items():
                yield from (Entry(code, facet, standing, name) for name in names)
    yield from (Entry(None, "place", "mistaken", name) for name in variants["other_places"])


def _place_entries(place: Place) -> Iterator[Entry]:
    row, code = read_table("places.json")[place.code], place.code
    names: dict[Standing, Sequence[str]] = {
        "main": place.name.spellings,
        "variant": row.get("also", ()),
        "noted": row.get("noted", ()),
        "mistaken": row.get("mistaken", ()),
    }
    capitals: dict[Standing, Sequence[str]] = {
        "main": place.capital.spellings if place.capital else (),
        "variant": row.get("capital_also", ()),
        "noted": [name for city in place.other_capitals for name in city.spellings],
        "mistaken": [name for city in place.second_seats for name in city.spellings],
    }
    for standing, group in names.items():
        for name in group:
            yield Entry(code, "country", standing, name)
            if short := _without_kind(name, place):
                yield Entry(code, "country", "variant" if standing == "main" else standing, short)
    for standing, group in capitals.items():
        yield from (Entry(code, "capital", standing, name) for name in group)


def _without_kind(name: str, place: Place) -> str:
    """Everest for Mount Everest, but not Mexico for the Gulf of Mexico."""
    words = "|".join(sorted(place.kind.optional_words, key=len, reverse=True))
    short = re.sub(f"^(?:{words}) | (?:{words})$", "", name, flags=re.IGNORECASE)
    return "" if short == name or short.startswith("of ") else short


def _entries(collection: str) -> Iterator[Entry]:
    if collection == STATES:
        return _state_entries()
    return (entry for code in COLLECTIONS[collection].codes for entry in _place_entries(PLACES[code]))


def home_entries(collection: str, language: str) -> Iterator[Entry]:
    for code, facet in product(COLLECTIONS[collection].codes, ("country", "capital")):
        for name in home_names(code, facet, language):
            yield Entry(code, facet, "variant", name)
            if language == "ar" and name.startswith(_ARABIC_THE):
                yield Entry(code, facet, "variant", name.removeprefix(_ARABIC_THE))


def lexicon(collection: str = STATES, home_language: str = "") -> Mapping[str, list[Entry]]:
    """A collection's entries by each of their folded forms, a place's main names first."""
    return _by_form(collection, home_language)


@cache
def _by_form(collection: str, home_language: str) -> Mapping[str, list[Entry]]:
    by_form = defaultdict(list)
    for entry in (*_entries(collection), *home_entries(collection, home_language)):
        for form in sorted(forms(entry.name)):
            by_form[form].append(entry)
    return dict(by_form)


@cache
def accepted_forms(code: str, facet: str) -> tuple[str, ...]:
    names = lexicon(PLACES[code].collection).items()
    return tuple(form for form, entries in names if any(it.answers(code, facet) for it in entries))


@cache
def gazetteer() -> frozenset[str]:
    """The world's other places, folded. Unlike the lexicon's names, they count only when spelt just so."""
    places = read_text("gazetteer.txt").splitlines()
    places += {name for place in PLACES.values() for name in place.name.spellings}
    return frozenset(map(fold, places)) - set(map(fold, read_table("variants.toml")["likelier_misspellings"]))
