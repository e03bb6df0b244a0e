"""What it means to know something, defined once. docs/developers/mastery.md says the same in words.

Mastery is a fold over one pupil's answers, oldest first. Times are days since 1970, as floats.
"""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from datetime import UTC, date, datetime, tzinfo
from enum import IntEnum
from functools import cache

from geography.facets import FACETS as ALL_FACETS
from geography.places import PLACES

# The name is what the others are known by, and no fact itself.
FACETS = tuple(key for key in ALL_FACETS if key != "country")
Fact = tuple[str, str]
"""A place's id and one of FACETS."""
Answer = tuple[str, str, str, str, bool, bool, str, float]
"""Country, shown, asked, form, correct, helped, source and day. A plain tuple, as there are millions."""


class Level(IntEnum):
    UNTRIED = 0
    STARTED = 1
    ON_THE_WAY = 2
    KNOWN = 3


ON_THE_WAY_POINTS = 2
KNOWN_POINTS = 6
MOST_POINTS = 8
# For a right answer without help, by its form.
POINTS = {"typed": 3, "map": 3, "choice": 2, "pairs": 2}
# For a card laid in a game, or a fact that the round has already asked. It stops at ON_THE_WAY_POINTS.
WEAK_POINTS = 1
# Idle days that halve the points, by the number of days with a right answer since the last mistake.
HALVING_DAYS = (21, 21, 42, 84, 168)
_MOST_GOOD_DAYS = len(HALVING_DAYS) - 1
_NEVER = -1
_DAY_SECONDS = 86_400


def day_of(moment: datetime) -> float:
    return moment.timestamp() / _DAY_SECONDS


def moment_of(day: float) -> datetime:
    return datetime.fromtimestamp(round(day * _DAY_SECONDS), UTC)


def date_of(day: float, zone: tzinfo) -> date:
    return datetime.fromtimestamp(round(day * _DAY_SECONDS, 3), zone).date()


@cache
def facets_of(code: str) -> tuple[str, ...]:
    """What there is to know about a place: nothing if the id is unknown, so one odd row breaks no report."""
    return tuple(facet for facet in FACETS if code in PLACES and facet in PLACES[code].facets)


def facts_of(codes: Iterable[str], facets: Iterable[str] = FACETS) -> list[Fact]:
    wanted = set(facets)
    return [(code, facet) for code in codes for facet in facets_of(code) if facet in wanted]


@cache
def facts_in(country: str, shown: str, asked: str) -> tuple[Fact, ...]:
    """What an answer is about: a flag with a capital is two facts, a name with an answer card none."""
    return tuple(facts_of([country], (shown, asked)))


@dataclass(slots=True)
class Strength:
    """One pupil's hold on one fact."""

    answers: int = 0
    points: int = 0
    missed: bool = False
    """Answered wrongly, and not yet put right unaided in a later round or game."""
    good_days: int = 0
    last_good_day: int = _NEVER
    fades_on: float = 0
    source: str = ""

    def add(self, form: str, correct: bool, helped: bool, source: str, day: float) -> None:
        """The rule. Each branch is a row of the manual's table of points."""
        self.answers += 1
        is_same_round = source == self.source
        self.source = source

        if correct and helped:
            return  # nothing changes, not even the day when it fades
        self.points = self.points_on(day)
        if not correct:
            self.points //= 2
            self.missed = True
            self.good_days, self.last_good_day = 0, _NEVER
        elif is_same_round or form not in POINTS:
            if self.points < ON_THE_WAY_POINTS:
                self.points += WEAK_POINTS
            if not is_same_round:
                self.missed = False
        else:
            self.points = min(self.points + POINTS[form], MOST_POINTS)
            self.missed = False
            if int(day) > self.last_good_day and self.good_days < _MOST_GOOD_DAYS:
                self.good_days, self.last_good_day = self.good_days + 1, int(day)
        self.fades_on = day + HALVING_DAYS[self.good_days]

    def points_on(self, day: float) -> int:
        if day < self.fades_on:
            return self.points
        halvings = 1 + int((day - self.fades_on) / HALVING_DAYS[self.good_days])
        return int(self.points * 0.5**halvings)

    def level(self, day: float) -> Level:
        points = self.points_on(day)
        if points >= KNOWN_POINTS:
            return Level.KNOWN
        if points >= ON_THE_WAY_POINTS:
            return Level.ON_THE_WAY
        return Level.STARTED if self.answers else Level.UNTRIED


def fold(answers: Iterable[Answer]) -> dict[Fact, Strength]:
    """Every fact that one pupil's answers are about."""
    strengths: dict[Fact, Strength] = {}
    for answer in answers:
        add(strengths, answer)
    return strengths


def add(strengths: dict[Fact, Strength], answer: Answer) -> None:
    country, shown, asked, form, correct, helped, source, day = answer
    for fact in facts_in(country, shown, asked):
        strengths.setdefault(fact, Strength()).add(form, correct, helped, source, day)


def is_known(fact: Fact, strengths: Mapping[Fact, Strength], day: float) -> bool:
    return fact in strengths and strengths[fact].level(day) == Level.KNOWN


def country_level(fact_levels: Iterable[Level]) -> Level:
    """From the levels of all its facts: that of the best one, but known only when all are."""
    levels = list(fact_levels)
    return Level.KNOWN if min(levels) == Level.KNOWN else min(max(levels), Level.ON_THE_WAY)


def score(fact_levels: Iterable[Level]) -> float:
    """One figure for comparing: the facts that are known, plus half of those on the way."""
    levels = list(fact_levels)
    return levels.count(Level.KNOWN) + levels.count(Level.ON_THE_WAY) / 2
