"""Gives pupils evidence, through the function that games and quizzes use."""

from datetime import timedelta

from django.utils import timezone

from classrooms.models.evidence import Evidence
from classrooms.models.people import new_key
from learning import evidence


def answer(pupil, country, asked="capital", *, correct=True, days_ago=0, **fields):
    """One answer, in a round of its own unless `source` is given."""
    row = Evidence(
        pupil=pupil,
        country=country,
        asked=asked,
        correct=correct,
        at=timezone.now() - timedelta(days=days_ago),
        **{"shown": "country", "form": "choice", "source": f"round:{new_key()}", "step": new_key(), **fields},
    )
    evidence.record([row])
    return Evidence.objects.get(source=row.source, step=row.step, pupil=pupil)


def mix_up(pupil, country, other, asked="capital", **fields):
    return answer(pupil, country, asked, correct=False, confused_with=other, **fields)


def learn(pupil, country, facets=("capital", "flag", "map"), **fields):
    """Make these facts known."""
    for facet in [*facets, *facets]:
        answer(pupil, country, facet, form="typed", **fields)


def take_steps(pupil, count):
    """Finish so many rounds, with no answer in them."""
    for _ in range(count):
        evidence.begin_attempt([pupil], source := f"round:{new_key()}", "quiz")
        evidence.finish_attempts(source)
