"""A report as it is stored: plain JSON, with pupils' ids and no names."""

from collections.abc import Sequence
from datetime import date, datetime, time, timedelta
from typing import NamedTuple, NotRequired, TypedDict

from learning.mastery import FACETS, Level, day_of

WHOLE = "country"
"""Stands beside the facets for all there is to know about a country."""
VIEWS = (WHOLE, *FACETS)
RECENT_DAYS = 14
WEEKS = 12

# Everywhere below, `right` and `answers` are a `Score`.
# JSON turns the named tuples below into lists: read them back with `Cell(*stored)` and so on.


class Cell(NamedTuple):
    """One pupil and one fact or country."""

    level: Level
    right: int
    answers: int
    missed: int
    """1 while a mistake has not been put right."""


class Total(NamedTuple):
    """The class and one fact or country."""

    level: Level
    right: int
    answers: int
    missed: int
    """Pupils with a mistake that has not been put right."""
    tried: int
    known: int


class Week(NamedTuple):
    monday: str
    right: int
    answers: int
    known: int
    """Facts at that level when the week ended, added up over the pupils."""
    on_the_way: int


class Basis(NamedTuple):
    """What a pupil's part of a report was worked out from."""

    rows: int
    last_id: int
    week_start: float
    day: float


class PupilReport(TypedDict):
    id: int
    right: int
    answers: int
    recent_right: int
    recent_answers: int
    last_active: str | None
    cells: dict[str, dict[str, Cell]]
    """By view, then by country. What is not tried is left out."""
    weeks: list[Week]
    confusions: list[tuple[str, str, str, int, int]]
    played: dict[str, int]
    # These three let the next report keep this part.
    basis: NotRequired[Basis]
    last_answer_day: NotRequired[float]
    mix_ups: NotRequired[list[tuple[str, str, str, int]]]


class Report(TypedDict):
    pupils: list[PupilReport]
    right: int
    answers: int
    totals: dict[str, dict[str, Total]]
    weeks: list[Week]
    confusions: list[tuple[str, str, str, int, int]]
    played: dict[str, int]
    weakest: list[str]
    scores: list[tuple[int, float]]


class Calendar:
    """The weeks of a report, from Monday to Monday in the time zone of `now`."""

    def __init__(self, now: datetime) -> None:
        this_monday = now.date() - timedelta(days=now.weekday())
        self.today = day_of(now)
        self.mondays: Sequence[date] = [this_monday - timedelta(weeks=ago) for ago in reversed(range(WEEKS))]
        self.starts = [day_of(datetime.combine(day, time(), now.tzinfo)) for day in self.mondays]
