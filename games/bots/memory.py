"""Bots for Memory. They all know which cards match, and differ in how much they remember."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from random import Random

from games.bots.advice import Advice
from games.bots.bot import Bots
from games.bots.ladder import OPPONENTS
from games.engine import Event
from games.engine.country_cards import country_of
from games.engine.memory import Setup, Turned, View


@dataclass(slots=True)
class Recall:
    view: View
    countries: dict[int, str]
    """By place, for the cards that have been seen and are not yet won. The latest seen is last."""


def recall(setup: Setup, view: View, seen: Iterable[Event]) -> Recall:
    countries: dict[int, str] = {}
    for event in seen:
        if isinstance(event, Turned) and view.owners[event.place] is None:
            countries.pop(event.place, None)
            countries[event.place] = country_of(event.card)
    return Recall(view, countries)


@dataclass(frozen=True)
class Player:
    span: int | None
    """How many of the latest cards it remembers, besides one that is turned. None is all."""
    looks_ahead: bool = False

    def __call__(self, known: Recall, rng: Random) -> str:
        view, first = known.view, known.view.turned
        places = [place for place in known.countries if place != first]
        remembered = places if self.span is None else places[-self.span :]
        for place in remembered:
            partners = [other for other in remembered if other != place] if first is None else [first]
            if any(known.countries[other] == known.countries[place] for other in partners):
                return f"turn {place}"
        left = [place for place, owner in enumerate(view.owners) if owner is None]
        only_singles = 0 < len({known.countries[place] for place in remembered}) == len(remembered)
        has_rivals = len(view.pairs) > 1 and not view.last_round
        if self.looks_ahead and first is not None and only_singles and has_rivals:
            explore, hold_back = _second_card_leads(len(left) // 2, len(remembered))
            if hold_back > explore:
                return f"turn {rng.choice(remembered)}"
        return f"turn {rng.choice([place for place in left if place != first and place not in remembered])}"


@dataclass(frozen=True)
class Learner:
    """An opponent on the ladder."""

    span: int | None
    mixes_up: float
    """How often it reaches for one card and turns the one beside it."""

    def __call__(self, known: Recall, rng: Random) -> str:
        move, view = Player(self.span)(known, rng), known.view
        meant = int(move.removeprefix("turn "))
        free = [place for place, owner in enumerate(view.owners) if owner is None]
        others = [place for place in free if place not in (meant, view.turned)]
        if others and rng.random() < self.mixes_up:
            return f"turn {min(others, key=lambda place: abs(place - meant))}"
        return move


@cache
def _expected_lead(pairs: int, singles: int) -> float:
    """In pairs, for the player to move, when both remember `singles` unmatched cards and play their best."""
    if singles == pairs:
        return pairs
    hit = singles / (2 * pairs - singles)
    explore, hold_back = _second_card_leads(pairs, singles)
    if not singles:
        return explore
    return hit * (1 + _expected_lead(pairs - 1, singles - 1)) + (1 - hit) * max(explore, hold_back)


def _second_card_leads(pairs: int, singles: int) -> tuple[float, float]:
    """After a first card that matches nothing known: the lead from turning a new card, and a known one."""
    unknown, strangers = 2 * pairs - singles - 1, 2 * (pairs - singles - 1)
    # Its match is a pair for the player; the match of a known card is a pair for the next player.
    explore = (1 - singles) * (1 + _expected_lead(pairs - 1, singles))
    if strangers:
        explore -= strangers * _expected_lead(pairs, singles + 2)
    return explore / unknown, -_expected_lead(pairs, singles + 1)


def explain(known: Recall, move: str) -> Advice:
    place, first, countries = int(move.removeprefix("turn ")), known.view.turned, known.countries
    if place not in countries:
        return Advice(move, "try_new_card")
    if first is None:
        paired = list(countries.values()).count(countries[place]) == 2
        return Advice(move, "known_pair" if paired else "try_new_card")
    return Advice(move, "known_match" if countries[first] == countries[place] else "give_nothing_away")


_LEVELS = {"easy": Player(2), "medium": Player(7), "hard": Player(None, looks_ahead=True)}
_LEARNERS = (
    Learner(2, 0.4),
    Learner(3, 0.33),
    Learner(4, 0.27),
    Learner(5, 0.2),
    Learner(7, 0.17),
    Learner(9, 0.12),
    Learner(None, 0.07),
)
BOTS = Bots(
    recall,
    {**_LEVELS, **dict(zip(OPPONENTS, _LEARNERS, strict=True))},
    explain,
    dict(zip(OPPONENTS, (6, 8, 9, 10, 12, 14, 15), strict=True)),
)
