"""A place and its names, in the reader's language. Every template has these filters."""

from collections.abc import Collection, Iterable

from django import template
from django.templatetags.static import static
from django.utils.html import format_html

from geography import grouping
from geography.countries import COUNTRIES, Country
from geography.descriptions import describe_flag
from geography.places import PLACES, Place
from geography.regions import CONTINENTS
from learning import wording
from learning.second_names import second_name_in_html

register = template.Library()
register.filter("counted", wording.counted)
register.filter("said", wording.said)


def _place(given: Place | Country | str) -> Place:
    return PLACES[given if isinstance(given, str) else given.code]


@register.filter
def as_country(code: str) -> Place:
    return PLACES[code]


@register.filter
def country_name(place: Place | Country | str) -> str:
    return wording.country_name(_place(place).code)


@register.filter
def capital_name(place: Place | Country | str) -> str:
    return wording.capital_name(_place(place).code)


@register.filter
def all_capitals(given: Place | Country) -> str:
    place = _place(given)
    return ", ".join(wording.said(city) for city in (place.capital, *place.other_capitals) if city)


@register.filter
def flag_in_words(place: Place | Country) -> str:
    return describe_flag(place.code, wording.language())


@register.filter
def flag_size(place: Place) -> tuple[int, int]:
    return COUNTRIES[place.code].flag_size


@register.filter
def emblem(given: Place | Country | str) -> str:
    """The address of a small picture that stands for the place: its flag, or else its map card."""
    place = _place(given)
    return static(place.flag or place.map_card)


@register.filter
def facet_name(facet: str, codes: Collection[str] | str) -> str:
    return wording.facet_name(facet, [codes] if isinstance(codes, str) else codes)


@register.filter
def by_collection(codes: Iterable[str]) -> list[list[str]]:
    """The parts that each need a map of their own."""
    return list(grouping.by_collection(codes).values())


@register.filter
def whereabouts(place: Place) -> str:
    """Such as "Town · Vestland" or "River · Africa"."""
    if place.kind.key == "continent":
        return wording.said(place.kind.name)
    codes = place.counties if 0 < len(place.counties) <= 2 else place.states
    near = [PLACES[code].name for code in codes if code != place.code]
    names = near if 0 < len(near) <= 2 else [CONTINENTS[key] for key in place.continents]
    where = ", ".join(map(wording.said, names)) if len(names) <= 2 else ""
    return " · ".join(filter(None, [wording.said(place.kind.name), where]))


@register.simple_tag(takes_context=True)
def second_name(context: template.Context, place: Place | Country | str, facet: str = "country") -> str:
    """In the home language of the template's `needs`."""
    language = getattr(context.get("needs"), "home_language", "")
    return second_name_in_html(_place(place).code, facet, language)


@register.filter
def untranslated(name: object) -> str:
    """A name inside a sentence, which a browser that translates the page must leave alone."""
    return format_html('<span translate="no">{}</span>', name)
