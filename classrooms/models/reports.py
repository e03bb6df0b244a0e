"""Class reports, and the requests for them."""

from collections.abc import Iterable
from datetime import timedelta

from django.db import models
from django.utils import timezone

from classrooms.models.people import Classroom

WATCHED_FOR = timedelta(seconds=30)


class ReportRequest(models.Model):
    """A report that is owed. It is kept here, not in Celery's queue, so that it survives a restart."""

    classroom = models.OneToOneField(
        Classroom, models.CASCADE, primary_key=True, related_name="report_request"
    )
    requested_at = models.DateTimeField()
    # Set by the worker that takes the request, so that others wait, and so that a failure is not
    # retried at once. It runs out by itself if that worker is killed.
    taken_until = models.DateTimeField(null=True, blank=True)
    # Its place in the queue. More answers renew `requested_at`, and leave this alone.
    waiting_since = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"Report request for class {self.pk}"


class ClassReport(models.Model):
    """The latest report of a class. It holds pupils' ids, never their names."""

    classroom = models.OneToOneField(Classroom, models.CASCADE, primary_key=True, related_name="report")
    # When the evidence was read.
    computed_at = models.DateTimeField()
    # A class that keeps answering gets its next report no sooner than this.
    rests_until = models.DateTimeField()
    data = models.JSONField()

    def __str__(self) -> str:
        return f"Report for class {self.pk}"


def request_reports(classroom_ids: Iterable[int | None]) -> None:
    now = timezone.now()
    # Sorted, so that two transactions never wait for each other's rows.
    wanted = sorted({classroom_id for classroom_id in classroom_ids if classroom_id})
    ReportRequest.objects.bulk_create(
        [ReportRequest(classroom_id=pk, requested_at=now, waiting_since=now) for pk in wanted],
        update_conflicts=True,
        unique_fields=["classroom"],
        update_fields=["requested_at"],
    )


def hurry_report(classroom_id: int) -> None:
    """A teacher is looking. An open page asks every few seconds, and few of those calls write."""
    now = timezone.now()
    classroom = Classroom.objects.filter(pk=classroom_id)
    if classroom.exclude(watched_until__gt=now + WATCHED_FOR / 2).exists():
        classroom.update(watched_until=now + WATCHED_FOR)


def forget_reports(classroom_ids: Iterable[int | None]) -> None:
    """Call in the transaction that erases or moves a pupil, after doing so. New reports follow."""
    ids = [classroom_id for classroom_id in classroom_ids if classroom_id]
    ClassReport.objects.filter(classroom__in=ids).delete()
    request_reports(ids)
