"""Finds places and other areas by any part of a name or capital, in any language, and despite a slip."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache
from operator import itemgetter

from geography.areas import Area, areas
from geography.collections import COLLECTIONS
from geography.countries import COUNTRIES, Country, by_name
from geography.home_languages import HOME_LANGUAGES
from geography.lexicon import home_entries, lexicon
from geography.places import STATES
from geography.spelling import fold, forms, is_slip


@dataclass(frozen=True, slots=True)
class Found:
    countries: list[Country]
    areas: list[Area]  # why a country is there, if not by its own name
    codes: tuple[str, ...] = ()  # of every kind of place, the best match first


@dataclass(frozen=True, slots=True)
class _Name:
    of: str | Area  # a place's id, or an area
    form: str
    is_main: bool
    later_words: tuple[str, ...]  # the name from its second word on, from its third, and so on


def search(text: str, language: str) -> list[Country]:
    return look_up(text, language).countries


def look_up(text: str, language: str) -> Found:
    """The best kind of match that there is. Looser kinds are left out: "USA" is also inside Lusaka."""
    language = "en" if language in HOME_LANGUAGES else language
    if not fold(text):
        return Found(by_name(COUNTRIES, language), [], tuple(COUNTRIES))
    hits = next(filter(None, _matches(text, language)), [])
    found = list(dict.fromkeys(hit for hit in hits if isinstance(hit, Area)))
    every = (code for hit in hits for code in ([hit] if isinstance(hit, str) else _codes(hit, language)))
    codes = tuple(dict.fromkeys(every))
    return Found([COUNTRIES[code] for code in codes if code in COUNTRIES], found, codes)


def _codes(area: Area, language: str) -> list[str]:
    return [country.code for country in by_name(area.codes, language)]


def _matches(text: str, language: str) -> Iterator[list[str | Area]]:
    """Each kind of match in turn, from the best to the loosest."""
    typed, whole = fold(text), forms(text)

    def states(fits: Callable[[_Name], bool]) -> list[str | Area]:
        codes = {name.of for name in _names() if isinstance(name.of, str) and fits(name)}
        return [country.code for country in by_name(codes, language)]

    def others(fits: Callable[[_Name], bool]) -> list[str | Area]:
        return [name.of for name in _names() if isinstance(name.of, Area) and fits(name)]

    def places(fits: Callable[[_Name], bool]) -> list[str | Area]:
        return [name.of for name in _names_of_places() if fits(name)]

    def is_whole(name: _Name) -> bool:
        return name.form in whole

    def begins(name: _Name) -> bool:
        # The first letters of "Republic of ..." would match half the world.
        return name.form.startswith(typed) and (name.is_main or len(typed) > 3)

    def begins_later(name: _Name) -> bool:
        return name.is_main and any(words.startswith(typed) for words in name.later_words)

    def holds(name: _Name) -> bool:
        return name.is_main and typed in name.form

    def is_misspelt(name: _Name) -> bool:
        return len(typed) > 3 and is_slip(typed, name.form)

    def at_home(fits: Callable[[_Name], bool]) -> list[str | Area]:
        return [name.of for name in _home_names() if fits(name)]

    first = states(is_whole) + places(is_whole) + others(is_whole) + states(begins) + states(begins_later)
    yield (first or others(begins) or states(holds)) + places(begins) + places(begins_later)
    yield at_home(is_whole) or at_home(begins)
    yield places(holds)
    yield others(begins_later)
    yield states(is_misspelt) + places(lambda name: name.is_main and is_misspelt(name)) + others(is_misspelt)
    if len(typed) > 4:
        told = (code for code, it in COUNTRIES.items() if typed in fold(" ".join(it.notes(language))))
        yield [country.code for country in by_name(told, language)]


@cache
def _names_of_places() -> list[_Name]:
    """Of all but the states. Their own names come before their capitals'."""
    found = [
        (
            entry.facet != "country",
            _Name(entry.code, form, entry.standing == "main", _later_words(entry.name)),
        )
        for key in COLLECTIONS
        if key != STATES
        for form, entries in lexicon(key).items()
        for entry in entries
        if entry.code
    ]
    return [name for _, name in sorted(found, key=itemgetter(0))]


@cache
def _home_names() -> list[_Name]:
    """In every home language, as the atlas is open to those who are not logged in."""
    entries = (entry for key in COLLECTIONS for each in HOME_LANGUAGES for entry in home_entries(key, each))
    return list(dict.fromkeys(_Name(str(entry.code), fold(entry.name), True, ()) for entry in entries))


@cache
def _names() -> list[_Name]:
    names = [
        _Name(entry.code, form, entry.standing == "main", _later_words(entry.name))
        for form, entries in lexicon().items()
        for entry in entries
        if entry.code
    ]
    return names + [
        _Name(area, form, True, _later_words(name))
        for area in areas()
        for name in dict.fromkeys((*area.name.spellings, *area.other_names))
        for form in forms(name)
    ]


def _later_words(name: str) -> tuple[str, ...]:
    return tuple(fold(name[gap.end() :]) for gap in re.finditer("[ -]", name))
