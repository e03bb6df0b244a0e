"""Gives homework without going through its form."""

from datetime import timedelta

from django.utils import timezone

from classrooms.models.assignments import Assignment
from teaching.homework.giving import give

_USUAL_OPTIONS = {
    "quiz": {"shown": "country", "asked": "capital", "form": "choice", "length": 5},
    "goal": {"facets": ["capital"]},
}


def give_homework(classroom, activity="quiz", *, pupils=(), given_days_ago=1, due_in_days=3, **fields):
    now = timezone.now()
    usual = {
        "title": "Naboland",
        "countries": [] if activity == "geit" else ["NO", "SE"],
        "options": _USUAL_OPTIONS.get(activity, {}),
        "created_at": now - timedelta(days=given_days_ago),
        "due_at": now + timedelta(days=due_in_days),
    }
    return give(Assignment(classroom=classroom, activity=activity, **usual | fields), pupils)
