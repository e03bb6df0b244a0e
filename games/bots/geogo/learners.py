"""Geogo's ladder: opponents who mix up cards and forget to look, each less than the one before."""

from dataclasses import dataclass
from random import Random
from zlib import crc32

from games.bots.geogo import hard
from games.bots.geogo.recall import Recall
from games.bots.geogo.thumb import RuleOfThumb
from games.bots.ladder import OPPONENTS
from games.engine.country_cards import ANSWER, country_of, kind_of


@dataclass(frozen=True)
class Learner:
    mixes_up: float
    """The share of flags, capitals and maps that it takes for another place's, all through a game."""
    forgets: float
    """The share of its turns in which it overlooks the top discard, or throws a card without thinking."""
    counts_cards: float = 0
    """The share of its moves in which it works out which cards may still come."""

    def __call__(self, known: Recall, rng: Random) -> str:
        view = known.view
        if rng.random() < self.forgets and view.phase != "last":
            if view.phase == "draw":
                return "draw deck"
            # Where nothing gives minus it always collects, or doing nothing would be enough for a tie.
            if not known.setup.no_minus:
                return f"discard {rng.choice(view.hand)}"
        if rng.random() < self.counts_cards:
            return hard.count_cards(known, rng)
        return RuleOfThumb(daring=1, belief=self.guess)(known, rng)

    def guess(self, known: Recall, card: str) -> str:
        country, countries = country_of(card), known.setup.countries
        quirk = crc32(f"{known.seat} {card} {countries}".encode())
        if kind_of(card) in ("country", ANSWER) or quirk % 100 >= 100 * self.mixes_up:
            return country
        others = [other for other in countries if other != country]
        return others[quirk // 100 % len(others)]


_LEARNERS = (
    Learner(0.55, 0.65),
    Learner(0.37, 0.36),
    Learner(0.25, 0.21),
    Learner(0.165, 0.135),
    Learner(0.08, 0.08),
    Learner(0, 0.05),
    Learner(0, 0, counts_cards=1),
)
LEARNERS = dict(zip(OPPONENTS, _LEARNERS, strict=True))
DECKS = dict(zip(OPPONENTS, (8, 9, 9, 10, 10, 11, 12), strict=True))
