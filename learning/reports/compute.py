"""Computes a class's report. It only reads, in the same few queries for any class."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from datetime import datetime
from itertools import groupby
from operator import itemgetter
from typing import TypeVar

from django.db.models import Count, Max

from classrooms.models.evidence import Attempt
from classrooms.models.people import Classroom
from learning import mastery
from learning.mastery import FACETS, Level
from learning.reports import confusions
from learning.reports.reading import ANSWER_COLUMNS, answers_of
from learning.reports.reuse import bases_of, still_holding
from learning.reports.scoring import scores_for
from learning.reports.shape import VIEWS, WHOLE, Basis, Calendar, Cell, PupilReport, Report, Total, Week
from learning.reports.tally import Tally

# In each collection.
CLASS_CONFUSIONS = 20
PUPIL_CONFUSIONS = 5

Key = TypeVar("Key", str, mastery.Fact)


def compute(classroom: Classroom, now: datetime, earlier: Report | None = None) -> Report:
    """With the `earlier` report, only the pupils who have answered since are read."""
    calendar = Calendar(now.astimezone(classroom.zone))
    bases = bases_of(list(classroom.pupils.order_by("pk").values_list("pk", flat=True)), calendar)
    parts = still_holding(earlier, bases)
    parts |= _from_answers({pk: basis for pk, basis in bases.items() if pk not in parts}, calendar)

    attempts = Attempt.objects.filter(pupil__in=list(bases))
    played: dict[int, dict[str, int]] = defaultdict(dict)
    last_days = {pk: part["last_answer_day"] for pk, part in parts.items()}
    for pk, activity, finished, last in attempts.values_list("pupil_id", "activity").annotate(
        finished=Count("finished_at"), last=Max("started_at")
    ):
        played[pk][activity] = finished
        last_days[pk] = max(last_days[pk], mastery.day_of(last))
    finished_by_activity = attempts.exclude(finished_at=None).values_list("activity")

    pupils = [_with_activity(parts[pk], played[pk], last_days[pk]) for pk in bases]
    totals = {view: _totals([pupil["cells"][view] for pupil in pupils if pupil["answers"]]) for view in VIEWS}
    mixed_up = confusions.commonest(map(_mix_ups_of, pupils))
    return {
        "pupils": pupils,
        "right": sum(pupil["right"] for pupil in pupils),
        "answers": sum(pupil["answers"] for pupil in pupils),
        "totals": totals,
        "weeks": [_class_week(same) for same in zip(*(pupil["weeks"] for pupil in pupils), strict=True)],
        "confusions": list(confusions.first_in_each_collection(mixed_up, CLASS_CONFUSIONS)),
        "played": dict(finished_by_activity.annotate(count=Count("source", distinct=True))),
        "weakest": [code for code in weakest_first(totals[WHOLE]) if _is_unsettled(totals[WHOLE][code])],
        "scores": [(pupil["id"], _score(pupil)) for pupil in pupils],
    }


def weakest_first(results: Mapping[Key, Cell] | Mapping[Key, Total]) -> list[Key]:
    """Most standing mistakes first, then the lowest share right, where few answers count as near a half."""

    def weakness(key: Key) -> tuple[int, float, Key]:
        result = results[key]
        return -result.missed, (result.right + 1) / (result.answers + 2), key

    return sorted(results, key=weakness)


def _from_answers(bases: dict[int, Basis], calendar: Calendar) -> dict[int, PupilReport]:
    tallies = {pk: Tally(calendar, scores) for pk, scores in scores_for(bases, calendar).items()}
    rows = answers_of(tallies).values_list("pupil_id", "confused_with", *ANSWER_COLUMNS)
    for pk, answers in groupby(rows.iterator(), itemgetter(0)):
        tallies[pk].add_all(answers)
    return {pk: _pupil_report(pk, tally, bases[pk]) for pk, tally in tallies.items()}


def _with_activity(part: PupilReport, played: dict[str, int], last_day: float) -> PupilReport:
    last_active = mastery.moment_of(last_day).isoformat() if last_day else None
    return {**part, "played": played, "last_active": last_active}


def _mix_ups_of(pupil: PupilReport) -> Counter[confusions.MixUp]:
    return Counter({(first, second, facet): count for first, second, facet, count in pupil["mix_ups"]})


def _pupil_report(pk: int, tally: Tally, basis: Basis) -> PupilReport:
    total, mix_ups = tally.scores.total, tally.mix_ups()
    return {
        "id": pk,
        "right": total.right,
        "answers": total.asked,
        "recent_right": tally.scores.recent.right,
        "recent_answers": tally.scores.recent.asked,
        "last_active": None,
        "cells": tally.cells(),
        "weeks": tally.weeks(),
        "confusions": list(
            confusions.first_in_each_collection(confusions.commonest([mix_ups]), PUPIL_CONFUSIONS)
        ),
        "played": {},
        "basis": basis,
        "last_answer_day": tally.last_day,
        "mix_ups": [(*mixed, count) for mixed, count in mix_ups.items()],
    }


def _totals(pupils: list[dict[str, Cell]]) -> dict[str, Total]:
    """The class's level is the one that half of those who have answered anything have reached."""
    by_country = defaultdict(list)
    for cells in pupils:
        for code, cell in cells.items():
            by_country[code].append(cell)
    middle = (len(pupils) - 1) // 2
    totals = {}
    for code, tried in by_country.items():
        levels, right, answers, missed = zip(*tried, strict=True)
        level = sorted(levels, reverse=True)[middle] if middle < len(levels) else Level.STARTED
        totals[code] = Total(
            level, sum(right), sum(answers), sum(missed), len(tried), levels.count(Level.KNOWN)
        )
    return totals


def _is_unsettled(total: Total) -> bool:
    return total.known < total.tried


def _class_week(same_week: Iterable[Week]) -> Week:
    mondays, *figures = zip(*same_week, strict=True)
    return Week(mondays[0], *map(sum, figures))


def _score(pupil: PupilReport) -> float:
    return mastery.score(level for facet in FACETS for level, *_ in pupil["cells"][facet].values())
