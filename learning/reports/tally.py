"""One pass over one pupil's answers."""

from bisect import bisect_left, bisect_right
from collections import Counter, defaultdict
from collections.abc import Iterable
from itertools import chain
from typing import Any

from learning import mastery
from learning.mastery import KNOWN_POINTS, ON_THE_WAY_POINTS, Fact, Level, Strength, facts_in
from learning.reports.confusions import MixUp, mix_up
from learning.reports.scoring import PupilScores
from learning.reports.shape import VIEWS, WEEKS, WHOLE, Calendar, Cell, Week
from learning.scores import added_up


class Tally:
    def __init__(self, calendar: Calendar, scores: PupilScores) -> None:
        self._calendar, self.scores = calendar, scores
        self._facts: dict[Fact, Strength] = defaultdict(Strength)
        self._countries: set[str] = set()
        # A name card on the wrong answer card is about no fact. This keeps the source of such a mistake.
        self._missed_in: dict[str, str] = {}
        self._mix_ups: dict[Fact, list[MixUp]] = defaultdict(list)
        self._levels_at_week_end: list[tuple[int, int]] = []
        self.last_day = 0.0

    def add_all(self, rows: Iterable[tuple[Any, ...]]) -> None:
        """Each row is a pupil's id, what the answer was confused with, and a `mastery.Answer`."""
        starts = self._calendar.starts
        for _, confused_with, country, shown, asked, form, correct, helped, source, day in rows:
            if day > self.last_day:
                self.last_day = day
                self._end_weeks_before(bisect_right(starts, day))
            self._countries.add(country)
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

    def mix_ups(self) -> Counter[MixUp]:
        """Those made since the fact was last known."""
        return Counter(chain.from_iterable(self._mix_ups.values()))

    def weeks(self) -> list[Week]:
        self._end_weeks_before(WEEKS)
        levels = [*self._levels_at_week_end, self._count_levels(self._calendar.today)]
        weeks = zip(self._calendar.mondays, self.scores.weeks, levels, strict=True)
        return [Week(monday.isoformat(), *score, *counts) for monday, score, counts in weeks]

    def cells(self) -> dict[str, dict[str, Cell]]:
        cells: dict[str, dict[str, Cell]] = {view: {} for view in VIEWS}
        scored = self.scores.parts
        for code, facet in sorted({*self._facts, *scored}):
            if facet != WHOLE:
                held = self._facts.get((code, facet)) or Strength()
                score = added_up(scored.get((code, facet), ()))
                cells[facet][code] = Cell(held.level(self._calendar.today), *score, +held.missed)
        untried = Cell(Level.UNTRIED, 0, 0, 0)
        for code in sorted(filter(mastery.facets_of, self._countries.union(code for code, _ in scored))):
            parts = [cells[facet].get(code, untried) for facet in mastery.facets_of(code)]
            level = max(mastery.country_level(part.level for part in parts), Level.STARTED)
            missed = code in self._missed_in or any(part.missed for part in parts)
            cells[WHOLE][code] = Cell(level, *added_up(scored.get((code, WHOLE), ())), +missed)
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
