"""A country and its names, in the reader's language. Every template has these filters."""

from django import template

from geography.countries import COUNTRIES, Country
from geography.descriptions import describe_flag
from learning import wording

register = template.Library()


@register.filter
def as_country(code: str) -> Country:
    return COUNTRIES[code]


@register.filter
def country_name(country: Country | str) -> str:
    return wording.country_name(country if isinstance(country, str) else country.code)


@register.filter
def capital_name(country: Country | str) -> str:
    return wording.capital_name(country if isinstance(country, str) else country.code)


@register.filter
def all_capitals(country: Country) -> str:
    return ", ".join(city(wording.language()) for city in (country.capital, *country.other_capitals))


@register.filter
def flag_in_words(country: Country) -> str:
    return describe_flag(country.code, wording.language())
