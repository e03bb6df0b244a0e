"""The class practises the lesson's places, each pupil in rounds of their own."""

from contextlib import suppress
from typing import Any

from django.db.models import Q, QuerySet

from classrooms.models.evidence import Evidence
from classrooms.models.lessons import Lesson
from classrooms.models.people import User
from learning.scores import added_up, scores_by
from quizzes.filling.starting import start_filling
from quizzes.models.rounds import Round
from quizzes.practice import start_practice
from web.refusal import Refusal

_LOOK_AGAIN_SECONDS = 4


def rounds_in(lesson: Lesson) -> QuerySet[Round]:
    """An unfinished round on the same places is carried on with, so it may be older than the lesson."""
    kind = Round.Kind.FILL if lesson.activity["way"] == "fill" else Round.Kind.PRACTICE
    carried_on = Q(kind=kind) & (Q(finished_at=None) | Q(finished_at__gte=lesson.stage_began_at))
    of_the_class = Round.objects.filter(
        user__in=lesson.attending.values("pupil"), countries=lesson.places, assignment=None
    )
    return of_the_class.filter(carried_on | Q(started_at__gte=lesson.stage_began_at)).only(
        "key", "finished_at"
    )


def round_of(lesson: Lesson, pupil: User) -> Round | None:
    return rounds_in(lesson).filter(user=pupil).order_by("pk").last()


def see_to_a_round(lesson: Lesson, pupil: User) -> None:
    if not round_of(lesson, pupil):
        # One pupil who has started too many rounds must not hold up the class.
        with suppress(Refusal):
            (start_filling if lesson.activity["way"] == "fill" else start_practice)(pupil, lesson.places)


def progress(lesson: Lesson) -> dict[str, Any]:
    """For the teacher's screens."""
    sources = [round_.source for round_ in rounds_in(lesson)]
    scores = scores_by(Evidence.objects.filter(source__in=sources, at__gte=lesson.stage_began_at), "pupil")
    return {"scores": scores, "total": added_up(scores.values()), "check_in": _LOOK_AGAIN_SECONDS}
