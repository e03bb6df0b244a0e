"""Geography's names in the reader's language."""

from django.utils.translation import get_language
from django.utils.translation import gettext_lazy as _

from geography.countries import COUNTRIES
from geography.languages import LANGUAGES

FACET_NAMES = {"country": _("Country"), "capital": _("Capital"), "flag": _("Flag"), "map": _("Map")}


def language() -> str:
    """The active language, or English where the country table lacks it."""
    active = get_language()
    return active if active in LANGUAGES else "en"


def country_name(code: str) -> str:
    return COUNTRIES[code].name(language())


def capital_name(code: str) -> str:
    return COUNTRIES[code].capital(language())
