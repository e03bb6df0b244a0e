import time
from contextlib import suppress
from datetime import datetime
from itertools import groupby
from operator import attrgetter

from django.core.cache import cache
from django.db import IntegrityError
from django.db.models import Exists, F, OuterRef, Q, QuerySet
from django.db.models.lookups import IsNull
from django.utils import timezone

from classrooms.models.assignments import GOAL, OFFERED_LATE, Assignment, GoalProgress, has_started
from classrooms.models.people import Classroom, User
from classrooms.models.reports import ClassReport, ReportRequest
from learning.goals import newest_answer_of
from learning.reports.store import TAKEN_FOR
from learning.summaries import catch_up
from web.schedule import every

_PLACE = "goal-sweep"
_CLASSES_AT_A_TIME = 50
# Of each 20. A worker's threads share one core, and the reports need the rest.
_TURN_SECONDS = 2


@every(seconds=20, name="classrooms.tasks.goals.count_goal_progress")
def count_goal_progress() -> None:
    """Keeps the teacher's view of open goals fresh. A round's end and a pupil's page count for themselves.

    A lap through the classes may take several turns, on any worker.
    """
    deadline = time.monotonic() + _TURN_SECONDS
    last_lap, this_lap, done_through = cache.get(_PLACE, (None, None, 0))
    this_lap = this_lap or timezone.now()
    classes = sorted(pk for pk in _active_since(last_lap) if pk > done_through)
    for first in range(0, len(classes), _CLASSES_AT_A_TIME):
        behind = _behind_in(classes[first : first + _CLASSES_AT_A_TIME]).order_by("classroom")
        for classroom, pupils in groupby(behind, attrgetter("classroom_id")):
            for pupil in pupils:
                # The pupil or the goal has just been deleted.
                with suppress(IntegrityError):
                    catch_up(pupil)
            if time.monotonic() > deadline:
                cache.set(_PLACE, (last_lap, this_lap, classroom), timeout=None)
                return
    cache.set(_PLACE, (this_lap, None, 0), timeout=None)


def _active_since(moment: datetime | None) -> list[int]:
    """Whatever moves a goal also asks for a report, which is then either still owed or newly computed."""
    if not moment:
        return list(Classroom.objects.values_list("pk", flat=True))
    reported = ClassReport.objects.filter(computed_at__gte=moment - TAKEN_FOR).values_list("pk", flat=True)
    return list(ReportRequest.objects.values_list("pk", flat=True).union(reported))


def _behind_in(classes: list[int]) -> QuerySet[User]:
    """Those with an open goal whose count lacks an answer, or passed over a game that may have ended."""
    counted = GoalProgress.objects.filter(assignment=OuterRef("assignment"), pupil=OuterRef("user"))
    given = Assignment.pupils.through.objects.filter(
        has_started("assignment__"),
        assignment__classroom__in=classes,
        assignment__classroom__archived_at=None,
        assignment__activity=GOAL,
        assignment__due_at__gte=timezone.now() - OFFERED_LATE,
    ).alias(newest=newest_answer_of("user"))
    behind = given.filter(
        ~Exists(counted.exclude(reached_at=None)),
        ~Exists(counted.filter(counted_through__gte=OuterRef("newest")))
        | Q(user__summary__bookmark__sealed__0__isnull=False),
        IsNull(F("newest"), False),
        user__classroom=F("assignment__classroom"),
    )
    return User.objects.filter(pk__in=behind.values("user"))
