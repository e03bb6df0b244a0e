"""Serves the requests for reports, safely beside other workers, new answers and erasures."""

from datetime import datetime, timedelta

from django.db import transaction
from django.db.models import Case, QuerySet, When
from django.utils import timezone

from classrooms.models.people import User
from classrooms.models.reports import ClassReport, ReportRequest
from learning.reports.compute import compute
from learning.reports.shape import Report

TAKEN_FOR = timedelta(seconds=15)
# A class that keeps answering takes at most a fifth of a worker's time, unless it is watched.
REST_FACTOR = 4
SHORTEST_REST, LONGEST_REST = timedelta(seconds=2), timedelta(seconds=30)
# No time here is ever set this far ahead. One that is dates from before the clock was set back.
_HORIZON = 2 * LONGEST_REST


def due_requests() -> QuerySet[ReportRequest]:
    now = timezone.now()
    rested = _untaken(now).exclude(
        classroom__report__rests_until__gt=now, classroom__report__rests_until__lt=now + _HORIZON
    )
    from_before_first = Case(When(waiting_since__gt=now + _HORIZON, then=0), default=1)
    return rested.order_by(from_before_first, "waiting_since", "pk")


def next_in_line(*, watched_first: bool) -> int | None:
    """The class that has waited longest, of all or of those whose teacher is looking."""
    waiting = due_requests().values_list("pk", flat=True)
    watched = waiting.filter(classroom__watched_until__gt=timezone.now()).first() if watched_first else None
    return watched or waiting.first()


def serve(classroom_id: int) -> None:
    """Compute and store a requested report, unless another worker has taken the request."""
    now = timezone.now()
    # It has had its turn: if it fails or is renewed, it is at the back of the queue.
    if not _untaken(now).filter(pk=classroom_id).update(taken_until=now + TAKEN_FOR, waiting_since=now):
        return
    if request := ReportRequest.objects.select_related("classroom").filter(pk=classroom_id).first():
        # Outside any transaction, so that games can write meanwhile.
        earlier = ClassReport.objects.filter(pk=classroom_id).values_list("data", flat=True).first()
        report = compute(request.classroom, now, earlier)
        _finish(request, report, now)


def _untaken(now: datetime) -> QuerySet[ReportRequest]:
    return ReportRequest.objects.exclude(taken_until__gt=now, taken_until__lt=now + _HORIZON)


@transaction.atomic
def _finish(request: ReportRequest, report: Report, started: datetime) -> None:
    # A pupil who is being erased or moved right now is locked, and so counts as gone. The others
    # stay locked until this report is stored, so a later erasure finds it and deletes it.
    pupils = User.objects.filter(classroom=request.pk).select_for_update(no_key=True, skip_locked=True)
    present = set(pupils.values_list("pk", flat=True))
    requests = ReportRequest.objects.filter(pk=request.pk)
    if not requests.update(taken_until=None):
        return  # the class is erased, or another worker has served it
    if any(pupil["id"] not in present for pupil in report["pupils"]):
        return
    now = timezone.now()
    if not ClassReport.objects.filter(pk=request.pk, computed_at__gt=started, computed_at__lte=now).exists():
        rest = min(max(REST_FACTOR * (now - started), SHORTEST_REST), LONGEST_REST)
        if (watched_until := request.classroom.watched_until) and watched_until > now:
            rest = SHORTEST_REST
        ClassReport(request.pk, computed_at=started, rests_until=now + rest, data=report).save()
    # A request that was renewed during the run has a new time, and stays.
    requests.filter(requested_at=request.requested_at).delete()
