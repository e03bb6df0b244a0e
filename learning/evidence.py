"""The one way in which games and quizzes tell the school side what happened.

Call these inside the transaction that stores the move or answer. Repeating a call changes nothing.
"""

from collections.abc import Iterable, Sequence

from django.utils import timezone

from classrooms.models.assignments import Assignment
from classrooms.models.evidence import Attempt, Evidence, Seal
from classrooms.models.people import User
from classrooms.models.reports import request_reports
from learning.mastery import POINTS
from learning.rewards import journey
from learning.summaries import catch_up


def record(rows: Sequence[Evidence], *, sealed: bool = False) -> None:
    """Store unsaved rows. `sealed` says that their source is sealed, so no report is due yet."""
    Evidence.objects.bulk_create(rows, ignore_conflicts=True)
    if not sealed:
        request_reports(row.pupil.classroom_id for row in rows)


def begin_attempt(
    pupils: Iterable[User], source: str, activity: str, assignment: Assignment | None = None
) -> None:
    attempts = [
        Attempt(pupil=pupil, source=source, activity=activity, assignment=assignment) for pupil in pupils
    ]
    Attempt.objects.bulk_create(attempts, ignore_conflicts=True)


def withdraw_attempt(pupil: User, source: str) -> None:
    """For someone who turns out not to be there. If they have answered anything, they did take part."""
    if not Evidence.objects.filter(pupil=pupil, source=source).exists():
        Attempt.objects.filter(pupil=pupil, source=source).delete()


def finish_attempts(source: str, *, is_effort: bool = True) -> None:
    unfinished = Attempt.objects.filter(source=source, finished_at=None)
    pushing = journey.pushing_in(unfinished) if is_effort else []
    unfinished.update(finished_at=timezone.now(), is_effort=is_effort)
    # Whoever answered a question may have earned a stamp, which the round's last page shows.
    answers = Evidence.objects.filter(source=source, form__in=POINTS)
    for pupil in User.objects.filter(pk__in=answers.values("pupil")).order_by("pk"):
        catch_up(pupil)
    _request_reports_for(source)
    # Last, since classmates wait for each other at this row.
    journey.push_on(pushing)


def seal(source: str) -> None:
    Seal.objects.bulk_create([Seal(source=source)], ignore_conflicts=True)


def unseal(source: str) -> None:
    Seal.objects.filter(source=source).delete()
    _request_reports_for(source)


def _request_reports_for(source: str) -> None:
    request_reports(Attempt.objects.filter(source=source).values_list("pupil__classroom", flat=True))
