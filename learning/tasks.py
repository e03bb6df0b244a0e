"""Computes the reports that are owed."""

import logging
import time
from zoneinfo import ZoneInfo

from django.utils import timezone

from classrooms.models.people import Classroom
from classrooms.models.reports import request_reports
from learning.reports.store import next_in_line, serve
from web.schedule import every

logger = logging.getLogger(__name__)

# A worker that is asked to stop waits for this.
SWEEP_SECONDS = 10
# Watched classes get three turns in four, so that no number of open dashboards starves the others.
_WATCHED_FIRST = (True, True, True, False)
# Each minute, so that a class at play never queues behind a whole municipality.
NIGHTLY_BATCH = 50


@every(seconds=1, name="classrooms.tasks.reports.compute_requested_reports")
def compute_requested_reports() -> None:
    deadline = time.monotonic() + SWEEP_SECONDS
    while time.monotonic() < deadline:
        for watched_first in _WATCHED_FIRST:
            if not (classroom_id := next_in_line(watched_first=watched_first)):
                return
            try:
                serve(classroom_id)
            except Exception:
                # The request stays taken for a while, and is then tried again.
                logger.exception("The report for class %s failed.", classroom_id)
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
