"""Turns any list of places into a deck that is fair to play with."""

import random
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from math import ceil

from django.utils.translation import gettext_lazy, pgettext_lazy

from games.engine import Options
from games.engine.country_cards import ANSWER, fitted
from geography.countries import COUNTRIES
from geography.flags import without_clashes
from geography.grouping import by_collection, nearest_to
from geography.places import PLACES
from geography.sets import NAMED_SETS

STANDARD_COUNTRIES = NAMED_SETS["geogo"].codes
PRESET_NAMES = {
    "standard": pgettext_lazy("deck", "Standard"),
    "short": pgettext_lazy("deck", "Short"),
    "nordic": pgettext_lazy("deck", "Nordic"),
    "flags": gettext_lazy("Flags and countries"),
}
_NORDIC = NAMED_SETS["nordic"].codes
_FEWEST_COUNTRIES = 5
# Their flags differ at a glance, even as small as they are on an answer card.
_FOR_THE_YOUNGEST = ("NO", "SE", "JP", "BR", "US", "CA", "DE", "GB", "CN", "ZA", "GR", "IT")
_PICTURE_KINDS = {"flag", "map", ANSWER}
# Geogo deals two thirds of the deck, and at least three cards to each seat.
_CARDS_PER_SEAT = 4.5


def playable(codes: Iterable[str], kinds: Sequence[str]) -> list[str]:
    """Without capitals that are disputed or lacking, and without flags that cannot be told apart."""
    kept = list(dict.fromkeys(codes))
    if "capital" in kinds:
        kept = [code for code in kept if PLACES[code].capital_is_scored]
    return without_clashes(kept) if "flag" in kinds or ANSWER in kinds else kept


def drawn(codes: Iterable[str], kinds: Sequence[str], most: int) -> list[str]:
    """At most `most` playable places, picked at random if there are more."""
    pool = list(codes)
    chosen = set(playable(random.sample(pool, len(pool)), kinds)[:most])
    return [code for code in dict.fromkeys(pool) if code in chosen]


def picture_countries(count: int) -> list[str]:
    return random.sample(_FOR_THE_YOUNGEST, count)


def needs_no_reading(options: Options) -> bool:
    """Whether a deck's cards can all be matched by their pictures."""
    kinds = options.get("kinds")
    return isinstance(kinds, list) and _PICTURE_KINDS.issuperset(kinds)


def of_one_collection(codes: Sequence[str]) -> list[str]:
    """The largest part of a mixed list."""
    return next(iter(by_collection(codes).values()), [])


def padded(codes: Sequence[str], kinds: Sequence[str], fewest: int = _FEWEST_COUNTRIES) -> list[str]:
    """At least `fewest` places, if there are as many: two that a class confuses are no deck."""
    kept = playable(codes, kinds)
    return playable([*kept, *_nearby(codes)], kinds)[: max(fewest, len(kept))]


def _nearby(codes: Sequence[str]) -> list[str]:
    if codes and codes[0] not in COUNTRIES:
        return nearest_to(codes[0])
    regions = {COUNTRIES[code].region for code in codes}
    nearby = [code for code, country in COUNTRIES.items() if country.region in regions]
    continents = {COUNTRIES[code].continents[0] for code in codes}
    nearby += [code for code, country in COUNTRIES.items() if country.continents[0] in continents]
    return [*nearby, *STANDARD_COUNTRIES]


@dataclass(frozen=True)
class Preset:
    """A deck that is offered ready made."""

    pool: tuple[str, ...]
    size: int
    kinds: tuple[str, ...]

    def options(self) -> Options:
        return {"countries": drawn(self.pool, self.kinds, self.size), "kinds": list(self.kinds)}


@dataclass(frozen=True)
class Deck:
    """How a game uses places: its usual kinds of card, and how many places it takes."""

    kinds: tuple[str, ...]
    usual_size: int
    short_size: int

    @property
    def presets(self) -> dict[str, Preset]:
        """By the keys of PRESET_NAMES."""
        return {
            "standard": Preset(STANDARD_COUNTRIES, self.usual_size, self.kinds),
            "short": Preset(STANDARD_COUNTRIES, self.short_size, self.kinds),
            "nordic": Preset(_NORDIC, len(_NORDIC), self.kinds),
            "flags": Preset(STANDARD_COUNTRIES, self.usual_size, ("country", "flag")),
        }

    def options_for(self, codes: Sequence[str], seats: int) -> Options:
        """With the kinds of card that the places have."""
        pool = of_one_collection(codes or STANDARD_COUNTRIES)
        kinds = fitted(self.kinds, pool)
        fewest = max(_FEWEST_COUNTRIES, seats + 1)
        if ANSWER in kinds:
            fewest = max(fewest, ceil(_CARDS_PER_SEAT * seats / len(kinds)))
        return {"countries": padded(drawn(pool, kinds, self.usual_size), kinds, fewest), "kinds": list(kinds)}
