"""Every name that someone might type, and what it is the name of."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from typing import Literal

from geography.countries import COUNTRIES, Country
from geography.datafiles import read_table, read_text
from geography.spelling import fold, forms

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


def _entries() -> Iterator[Entry]:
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


@cache
def lexicon() -> Mapping[str, list[Entry]]:
    """Entries by each of their folded forms, main names first."""
    by_form = defaultdict(list)
    for entry in _entries():
        for form in sorted(forms(entry.name)):
            by_form[form].append(entry)
    return dict(by_form)


@cache
def accepted_forms(code: str, facet: str) -> tuple[str, ...]:
    return tuple(
        form for form, entries in lexicon().items() if any(it.answers(code, facet) for it in entries)
    )


@cache
def gazetteer() -> frozenset[str]:
    """The world's other places, folded. Unlike the lexicon's names, they count only when spelt just so."""
    places = read_text("gazetteer.txt").splitlines()
    return frozenset(map(fold, places)) - set(map(fold, read_table("variants.toml")["likelier_misspellings"]))
