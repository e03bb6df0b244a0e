"""What the country cards show. A card's name (`IN-flag`) tells its country, so a browser never gets one."""

import hashlib
import re
from functools import cache, lru_cache
from random import Random

from django.templatetags.static import static
from django.utils.translation import gettext as _

from games.engine.country_cards import country_of, kind_of
from geography.countries import COUNTRIES
from geography.descriptions import describe_flag, describe_map
from learning.wording import language
from web.live.feed import Json

_LETTERS_PER_LINE = (6, 8, 10, 12, 15)
_MOST_LINES = 3


def face(card: str) -> Json:
    """What is printed on a card, in the active language. The result is shared: do not change it."""
    return _face(card, language())


def mention(card: str) -> str:
    """What a sentence calls a card, for someone who can see it."""
    match kind_of(card):
        case "country":
            return _("the country %(text)s") % face(card)
        case "capital":
            return _("the capital %(text)s") % face(card)
        case "flag":
            return _("a flag")
        case "map":
            return _("a map")
    return _("the answer card for %(text)s") % face(card)


class TableCards(dict[str, Json]):
    """One table's cards by name: each a face, with an opaque id and a label for screen readers."""

    def __init__(self, secret: str) -> None:
        self._secret = secret
        self._flags, self._maps = (_numbered(f"{secret} {kind}") for kind in ("flag", "map"))

    def __missing__(self, card: str) -> Json:
        shown = {"id": hashlib.blake2s(f"{self._secret} {card}".encode(), digest_size=6).hexdigest()}
        country = country_of(card)
        # A screen reader cannot see that a picture is the one on the answer card; the number lets it hear so.
        numbers = {"flag": self._flags.index(country) + 1, "map": self._maps.index(country) + 1}
        self[card] = {**shown, **face(card), "label": _label(card, numbers)}
        return self[card]


def table_cards(secret: str) -> TableCards:
    """A table's cards in the active language: `table_cards(viewer.secret)["IN-flag"]` is safe to send."""
    return _table_cards(secret, language())


@lru_cache(maxsize=1024)
def _table_cards(secret: str, language: str) -> TableCards:
    return TableCards(secret)


@cache
def _face(card: str, language: str) -> Json:
    country, kind = COUNTRIES[country_of(card)], kind_of(card)
    name, capital = country.name(language), country.capital(language)
    flag, map_card = static(country.flag), static(country.map_card)
    printed: dict[str, Json] = {
        "country": {"text": name, "fit": fit(name)},
        "capital": {"text": capital, "fit": fit(capital)},
        "flag": {"flag": flag},
        "map": {"map": map_card},
        "answer": {
            "text": name,
            "capital": capital,
            "flag": flag,
            "map": map_card,
            "fit": fit(name),
            "capital_fit": fit(capital),
        },
    }
    return {"kind": kind, **printed[kind]}


def fit(text: str) -> int:
    """How many steps the type must shrink for the text to fit on a card."""
    line = max(len(text) / _MOST_LINES, *map(len, re.split(r"[ -]", text)))
    return sum(line > letters for letters in _LETTERS_PER_LINE)


def _numbered(seed: str) -> list[str]:
    return Random(seed).sample(sorted(COUNTRIES), len(COUNTRIES))


def _label(card: str, numbers: dict[str, int]) -> str:
    country = country_of(card)
    match kind_of(card):
        case "flag":
            label, detail = _("flag number %(flag)d") % numbers, describe_flag(country, language())
        case "map":
            label, detail = _("map number %(map)d") % numbers, describe_map(country, language())
        case "answer":
            pictures = (_("flag number %(flag)d") % numbers, _("map number %(map)d") % numbers)
            label, detail = mention(card), ", ".join((face(card)["capital"], *pictures))
        case _:
            return mention(card)
    return f"{label} ({detail.removesuffix('.')})"
