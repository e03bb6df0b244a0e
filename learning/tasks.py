"""Computes the reports that are owed."""

import logging
import time
from zoneinfo import ZoneInfo

from django.utils import timezone

from classrooms.models.people import Classroom
from classrooms.models.reports import request_reports
from classrooms.models.worker import note_pulse
from learning.reports.store import due_requests, serve
from web.schedule import every

logger = logging.getLogger(__name__)

SWEEP_SECONDS = 1
SWEEP_BATCH = 100
# Each minute, so that a class at play never queues behind a whole municipality.
NIGHTLY_BATCH = 50


@every(seconds=SWEEP_SECONDS, name="classrooms.tasks.reports.compute_requested_reports")
def compute_requested_reports() -> None:
    deadline = time.monotonic() + SWEEP_SECONDS
    for classroom_id in list(due_requests().values_list("pk", flat=True)[:SWEEP_BATCH]):
        try:
            serve(classroom_id)
        except Exception:
            # The request stays taken for a while, and is then tried again.
            logger.exception("The report for class %s failed.", classroom_id)
        if time.monotonic() > deadline:
            # Let other tasks have their turn, and do not look dead while they queue.
            note_pulse()
            return


@every(seconds=60, name="classrooms.tasks.reports.request_nightly_reports")
def request_nightly_reports() -> None:
    """Facts fade and weeks pass with no new answer. A machine that was off at midnight catches up."""
    classes = Classroom.objects.filter(archived_at=None, report_request=None)
    for zone in list(classes.values_list("time_zone", flat=True).distinct()):
        midnight = (
            timezone.now().astimezone(ZoneInfo(zone)).replace(hour=0, minute=0, second=0, microsecond=0)
        )
        stale = classes.filter(time_zone=zone, report__computed_at__lt=midnight)
        request_reports(stale.values_list("pk", flat=True)[:NIGHTLY_BATCH])
