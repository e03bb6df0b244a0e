"""What the country cards show. A card's name (`IN-flag`) tells its country, so a browser never gets one."""

import hashlib
import re
from collections.abc import Iterable
from functools import cache, lru_cache
from random import Random

from django.templatetags.static import static
from django.utils.translation import gettext as _

from games.engine.country_cards import card_of, country_of, kind_of
from geography.descriptions import describe_flag, describe_map
from geography.grouping import collection_mates
from geography.home_languages import is_telling
from geography.places import PLACES, STATES, Place
from geography.prompts import facet_label
from learning.second_names import second_name
from learning.wording import language
from web.live.feed import Json

_LETTERS_PER_LINE = (6, 8, 10, 12, 15)
_MOST_LINES = 3


def face(card: str) -> Json:
    """What is printed on a card, in the active language. The result is shared: do not change it."""
    return _face(card, language())


def mention(card: str) -> str:
    """What a sentence calls a card, for someone who can see it."""
    place = PLACES[country_of(card)]
    match kind_of(card):
        case "country" if place.collection == STATES:
            return _("the country %(text)s") % face(card)
        case "country":
            return _("the name %(text)s") % face(card)
        case "capital" if place.kind.has_seat:
            return _("the seat %(text)s") % face(card)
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
        self._orders: dict[tuple[str, str], list[str]] = {}

    def __missing__(self, card: str) -> Json:
        shown = {"id": hashlib.blake2s(f"{self._secret} {card}".encode(), digest_size=6).hexdigest()}
        country = country_of(card)
        # A screen reader cannot see that a picture is the one on the answer card; the number lets it hear so.
        numbers = {kind: self._number(country, kind) for kind in ("flag", "map")}
        self[card] = {**shown, **face(card), "label": _label(card, numbers)}
        return self[card]

    def _number(self, code: str, kind: str) -> int:
        key = PLACES[code].collection, kind
        if key not in self._orders:
            codes = sorted(collection_mates(code))
            self._orders[key] = Random(f"{self._secret} {kind}").sample(codes, len(codes))
        return self._orders[key].index(code) + 1


def table_cards(secret: str) -> TableCards:
    """A table's cards in the active language: `table_cards(viewer.secret)["IN-flag"]` is safe to send."""
    return _table_cards(secret, language())


@lru_cache(maxsize=1024)
def _table_cards(secret: str, language: str) -> TableCards:
    return TableCards(secret)


@cache
def _face(card: str, language: str) -> Json:
    place, kind = PLACES[country_of(card)], kind_of(card)
    name, capital = place.name(language), _town(place, language)
    flag = {"flag": static(place.flag)} if place.flag else {}
    map_card = {"map": static(place.map_card)}
    town = {"capital": capital, "capital_fit": fit(capital)} if capital else {}
    printed: dict[str, Json] = {
        "country": {"text": name, "fit": fit(name)},
        "capital": {"text": capital, "fit": fit(capital)},
        "flag": flag,
        "map": map_card,
        "answer": {"text": name, "fit": fit(name), **town, **flag, **map_card},
    }
    has_own_band = place.collection != STATES and kind in ("country", "capital")
    band = {"band": facet_label(kind, place.kind)(language)} if has_own_band else {}
    return {"kind": kind, **printed[kind], **band}


def _town(place: Place, language: str) -> str:
    """Oslo is the seat of two counties, and their cards must differ."""
    if not place.capital:
        return ""
    names = {"town": place.capital(language), "region": place.kind.the(language)}
    return _("%(town)s (outside %(region)s)") % names if place.capital_is_outside else names["town"]


def fit(text: str) -> int:
    """How many steps the type must shrink for the text to fit on a card."""
    line = max(len(text) / _MOST_LINES, *map(len, re.split(r"[ -]", text)))
    return sum(line > letters for letters in _LETTERS_PER_LINE)


def _label(card: str, numbers: dict[str, int]) -> str:
    country = country_of(card)
    match kind_of(card):
        case "flag":
            label, detail = _("flag number %(flag)d") % numbers, describe_flag(country, language())
        case "map":
            label, detail = _("map number %(map)d") % numbers, describe_map(country, language())
        case "answer":
            flag = _("flag number %(flag)d") % numbers if "flag" in face(card) else ""
            parts = (face(card).get("capital"), flag, _("map number %(map)d") % numbers)
            label, detail = mention(card), ", ".join(filter(None, parts))
        case _:
            return mention(card)
    return f"{label} ({detail.removesuffix('.')})"


def second_names(codes: Iterable[str], home_language: str) -> dict[str, Json]:
    """By a card's kind and text, in an order that pairs none. A capital that echoes its country gets none."""
    names = {
        f"{kind} {face(card_of(code, kind))['text']}": name
        for code in codes
        for kind in ("country", "capital")
        if (name := second_name(code, kind, home_language))
        and not (kind == "capital" and is_telling(code, home_language))
    }
    return dict(sorted(names.items()))
