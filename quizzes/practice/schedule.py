"""Keeps each person's schedule in step with their evidence, reading only what is new."""

from collections.abc import Mapping
from dataclasses import asdict
from operator import itemgetter
from zlib import crc32

from classrooms.models.people import User
from learning.bookmarks import read_on
from learning.mastery import Fact, date_of, facts_in
from quizzes.models.practice import PracticeSchedule
from quizzes.practice.memory import SPREAD_DAYS, Memory, Review, Trace

# Raise it when `Trace` changes, and what is stored is worked out anew.
_RULES = 3


def memories_of(user: User) -> dict[Fact, Memory]:
    """Every fact that the person has met."""
    stored = _caught_up(user).countries
    return memories_from(
        {(code, facet): Trace(*trace) for code in stored for facet, trace in stored[code].items()}
    )


def memories_from(traces: Mapping[Fact, Trace]) -> dict[Fact, Memory]:
    return {
        fact: memory
        for fact, trace in traces.items()
        if (memory := trace.memory(spread=crc32(" ".join(fact).encode()) % SPREAD_DAYS))
    }


def _caught_up(user: User) -> PracticeSchedule:
    schedule = PracticeSchedule.objects.filter(user=user).first() or PracticeSchedule(user=user)
    zone = user.zone
    reading = read_on(user.pk, schedule.bookmark, f"{_RULES} {zone.key}")
    bookmark = asdict(reading.bookmark)
    if bookmark == schedule.bookmark or not (reading.bookmark.rows or schedule.countries):
        return schedule
    schedule.bookmark = bookmark
    if reading.is_from_start:
        schedule.countries = {}
    for code, shown, asked, form, correct, helped, _, day in sorted(reading.answers, key=itemgetter(-1)):
        review = Review(date_of(day, zone), form, correct, helped)
        for _, facet in facts_in(code, shown, asked):
            traces = schedule.countries.setdefault(code, {})
            traces[facet] = Trace(*traces.get(facet, ())).after(review)
    PracticeSchedule.objects.bulk_create(
        [schedule], update_conflicts=True, unique_fields=["user"], update_fields=["countries", "bookmark"]
    )
    return schedule
