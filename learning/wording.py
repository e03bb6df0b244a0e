"""Geography's names in the reader's language."""

from collections.abc import Collection

from django.utils.functional import lazy
from django.utils.translation import get_language

from geography.facets import FACETS
from geography.grouping import common_kind
from geography.languages import LANGUAGES, Text
from geography.places import PLACES
from geography.prompts import facet_label


def language() -> str:
    """The active language, or English where the country table lacks it."""
    active = get_language()
    return active if active in LANGUAGES else "en"


def said(text: Text) -> str:
    return text(language())


FACET_NAMES = {key: lazy(said, str)(facet.label) for key, facet in FACETS.items()}


def country_name(code: str) -> str:
    """The name of any kind of place."""
    return said(PLACES[code].name)


def capital_name(code: str) -> str:
    return said(PLACES[code].written("capital"))


def facet_name(facet: str, codes: Collection[str]) -> str:
    """As it is called for these places: a county has a seat, and its name card says "County"."""
    return said(facet_label(facet, common_kind(codes)))


def counted(codes: Collection[str]) -> str:
    """Such as "15 counties" or "1 river", and "9 places" for a mix."""
    kind = common_kind(codes)
    return f"{len(codes)} {said(kind.name if len(codes) == 1 else kind.plural).lower()}"
