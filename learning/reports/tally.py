"""One pass over one pupil's answers."""

from bisect import bisect_left, bisect_right
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from datetime import date, datetime, time, timedelta
from itertools import chain
from typing import Any

from learning import mastery
from learning.mastery import KNOWN_POINTS, ON_THE_WAY_POINTS, Fact, Level, Strength, facts_in
from learning.reports.confusions import MixUp, mix_up
from learning.reports.shape import RECENT_DAYS, VIEWS, WEEKS, WHOLE, Cell, Week


class Calendar:
    """The weeks of a report, from Monday to Monday in the time zone of `now`."""

    def __init__(self, now: datetime) -> None:
        this_monday = now.date() - timedelta(days=now.weekday())
        self.today = mastery.day_of(now)
        self.mondays: Sequence[date] = [this_monday - timedelta(weeks=ago) for ago in reversed(range(WEEKS))]
        self.starts = [mastery.day_of(datetime.combine(day, time(), now.tzinfo)) for day in self.mondays]


class Tally:
    def __init__(self, calendar: Calendar) -> None:
        self._calendar = calendar
        self._facts: dict[Fact, Strength] = defaultdict(Strength)
        self._answers_by_country: dict[str, int] = defaultdict(int)
        self._right_by_country: dict[str, int] = defaultdict(int)
        # A name card on the wrong answer card is about no fact. This keeps the source of such a mistake.
        self._missed_in: dict[str, str] = {}
        self._mix_ups: dict[Fact, list[MixUp]] = defaultdict(list)
        # The first of each list is for everything before the first week.
        self._answers = [0] * (WEEKS + 1)
        self._right = [0] * (WEEKS + 1)
        self._levels_at_week_end: list[tuple[int, int]] = []
        self.recent_answers = self.recent_right = 0
        self.last_day = 0.0

    def add_all(self, rows: Iterable[tuple[Any, ...]]) -> None:
        """Each row is a pupil's id, what the answer was confused with, and a `mastery.Answer`."""
        starts, recent = self._calendar.starts, self._calendar.today - RECENT_DAYS
        for _, confused_with, country, shown, asked, form, correct, helped, source, day in rows:
            week = bisect_right(starts, day)
            if day > self.last_day:
                self.last_day = day
                self._end_weeks_before(week)
            self._answers[week] += 1
            self._right[week] += correct
            if day >= recent:
                self.recent_answers += 1
                self.recent_right += correct
            self._answers_by_country[country] += 1
            self._right_by_country[country] += correct
            facts = facts_in(country, shown, asked)
            for fact in facts:
                held = self._facts[fact]
                held.add(form, correct, helped, source, day)
                if held.points >= KNOWN_POINTS:
                    self._mix_ups.pop(fact, None)
                    self._mix_ups.pop((country, WHOLE), None)
            if not correct:
                self._note_mistake(facts, country, source, mix_up(country, shown, asked, confused_with))
            elif not helped and self._missed_in.get(country, source) != source:
                del self._missed_in[country]

    @property
    def answers(self) -> int:
        return sum(self._answers)

    @property
    def right(self) -> int:
        return sum(self._right)

    def mix_ups(self) -> Counter[MixUp]:
        """Those made since the fact was last known."""
        return Counter(chain.from_iterable(self._mix_ups.values()))

    def weeks(self) -> list[Week]:
        self._end_weeks_before(WEEKS)
        levels = [*self._levels_at_week_end, self._count_levels(self._calendar.today)]
        return [
            Week(monday.isoformat(), self._right[week], self._answers[week], *levels[week - 1])
            for week, monday in enumerate(self._calendar.mondays, 1)
        ]

    def cells(self) -> dict[str, dict[str, Cell]]:
        cells: dict[str, dict[str, Cell]] = {view: {} for view in VIEWS}
        for (code, facet), held in self._facts.items():
            cells[facet][code] = Cell(
                held.level(self._calendar.today), held.right, held.answers, +held.missed
            )
        untried = Cell(Level.UNTRIED, 0, 0, 0)
        for code, answers in self._answers_by_country.items():
            parts = [cells[facet].get(code, untried) for facet in mastery.facets_of(code)]
            level = max(mastery.country_level(part.level for part in parts), Level.STARTED)
            missed = code in self._missed_in or any(part.missed for part in parts)
            cells[WHOLE][code] = Cell(level, self._right_by_country[code], answers, +missed)
        return cells

    def _note_mistake(self, facts: tuple[Fact, ...], country: str, source: str, mixed: MixUp | None) -> None:
        if not facts:
            self._missed_in[country] = source
        if mixed:
            self._mix_ups[facts[0] if facts else (country, WHOLE)].append(mixed)

    def _end_weeks_before(self, week: int) -> None:
        while len(self._levels_at_week_end) < week - 1:
            next_monday = self._calendar.starts[len(self._levels_at_week_end) + 1]
            self._levels_at_week_end.append(self._count_levels(next_monday))

    def _count_levels(self, day: float) -> tuple[int, int]:
        points = sorted(
            [held.points if day < held.fades_on else held.points_on(day) for held in self._facts.values()]
        )
        first_known = bisect_left(points, KNOWN_POINTS)
        return len(points) - first_known, first_known - bisect_left(points, ON_THE_WAY_POINTS)
