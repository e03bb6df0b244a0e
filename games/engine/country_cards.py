"""The cards that Geogo and Memory share, named like `IN-flag` and `river-nile-map`."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

from games.engine.interface import Cards
from geography.places import PLACES

ANSWER = "answer"
KINDS = ("country", "capital", "flag", "map", ANSWER)
MAX_COUNTRIES = 30
_EVERY_CARD = len(PLACES) * len(KINDS)


# Cached, since a bot asks this of each card in thousands of games that it plays out.
@lru_cache(maxsize=_EVERY_CARD)
def country_of(card: str) -> str:
    return card.rpartition("-")[0]


@lru_cache(maxsize=_EVERY_CARD)
def kind_of(card: str) -> str:
    return card.rpartition("-")[2]


def card_of(country: str, kind: str) -> str:
    return f"{country}-{kind}"


def deck_of(countries: tuple[str, ...], kinds: tuple[str, ...]) -> Cards:
    return tuple(card_of(country, kind) for country in countries for kind in kinds)


@lru_cache(maxsize=len(PLACES))
def kinds_of(code: str) -> tuple[str, ...]:
    """The cards that a place has. A disputed capital has one, though no deck that we deal holds it."""
    place = PLACES[code]
    lacking = {"capital": not place.capital, "flag": not place.flag}
    return tuple(kind for kind in KINDS if not lacking.get(kind))


def fitted(kinds: Sequence[str], codes: Iterable[str]) -> tuple[str, ...]:
    """Those of the kinds that any of the places has. The name or the map stands in, to keep a pair."""
    had = {kind for code in codes for kind in kinds_of(code)} or set(KINDS)
    kept = [kind for kind in kinds if kind in had]
    spare = [kind for kind in ("country", "map") if kind not in kept]
    return (*kept, *spare)[: max(len(kept), min(2, len(kinds)))]
