"""Keeps each person's schedule in step with their evidence.

Reading only the rows past the last id would go wrong: a game's rows count from when it ends, and a
teacher may overrule an old one. So each country's rows have a fingerprint, and a country whose
fingerprint has changed is worked out again from the start.
"""

from collections import defaultdict
from collections.abc import Collection
from typing import Any
from zlib import crc32

from django.db.models import Count, Sum

from classrooms.models.evidence import Evidence
from classrooms.models.people import User
from learning.mastery import Fact, facts_in
from quizzes.models.practice import PracticeSchedule
from quizzes.practice.memory import SPREAD_DAYS, Memory, Review, memory_after

# Part of every fingerprint. Raise it when `memory_after` changes, and what is stored is worked out anew.
_RULES = 2


def memories_of(user: User) -> dict[Fact, Memory]:
    """Every fact that the person has met."""
    by_country = Evidence.objects.counted().filter(pupil=user).values_list("country")
    fingerprints = {
        code: _fingerprint(count, ids) for code, count, ids in by_country.annotate(Count("id"), Sum("id"))
    }
    stored = PracticeSchedule.objects.filter(user=user).values_list("countries", flat=True).first() or {}
    countries = {code: kept for code, kept in stored.items() if kept["fingerprint"] == fingerprints.get(code)}
    if changed := fingerprints.keys() - countries.keys():
        countries |= _work_out(user, changed)
        PracticeSchedule.objects.bulk_create(
            [PracticeSchedule(user=user, countries=countries)],
            update_conflicts=True,
            unique_fields=["user"],
            update_fields=["countries"],
        )
    return {
        (code, facet): Memory.from_json(memory)
        for code, country in countries.items()
        for facet, memory in country["facts"].items()
    }


def _fingerprint(rows: int, sum_of_ids: int) -> str:
    return f"{_RULES}:{rows}:{sum_of_ids}"


def _work_out(user: User, codes: Collection[str]) -> dict[str, Any]:
    rows = Evidence.objects.counted().filter(pupil=user, country__in=codes).order_by("at", "id")
    zone = user.zone
    ids: dict[str, list[int]] = defaultdict(list)
    reviews: dict[Fact, list[Review]] = defaultdict(list)
    columns = ("id", "country", "shown", "asked", "at", "form", "correct", "helped")
    for row_id, code, shown, asked, at, *outcome in rows.values_list(*columns):
        ids[code].append(row_id)
        for fact in facts_in(code, shown, asked):
            reviews[fact].append(Review(at.astimezone(zone).date(), *outcome))
    countries: dict[str, Any] = {
        code: {"fingerprint": _fingerprint(len(read), sum(read)), "facts": {}} for code, read in ids.items()
    }
    for (code, facet), answers in reviews.items():
        if memory := memory_after(answers, spread=crc32(f"{code} {facet}".encode()) % SPREAD_DAYS):
            countries[code]["facts"][facet] = memory.to_json()
    return countries
