"""Finds the pupils whose part of the last report still holds, so that a class at work is not read whole."""

from collections.abc import Collection

from django.db.models import Count, Max

from classrooms.models.evidence import Evidence
from learning.reports.shape import Basis, Calendar, PupilReport, Report

# In days. Facts fade and "lately" moves on with no new answer, but slowly.
_HOLDS_FOR = 10 / (24 * 60)


def bases_of(pupil_ids: Collection[int], calendar: Calendar) -> dict[int, Basis]:
    """Call before reading the answers. Rows are never changed, so their number and the last id tell all."""
    rows = Evidence.objects.filter(pupil__in=list(pupil_ids)).in_force().order_by()
    bases = dict.fromkeys(pupil_ids, Basis(0, 0, calendar.starts[-1], calendar.today))
    for pk, count, last_id in rows.values_list("pupil").annotate(count=Count("pk"), last_id=Max("pk")):
        bases[pk] = bases[pk]._replace(rows=count, last_id=last_id)
    return bases


def still_holding(earlier: Report | None, bases: dict[int, Basis]) -> dict[int, PupilReport]:
    # Release 1.0.0 stored no basis.
    parts = [part for part in earlier["pupils"] if "basis" in part] if earlier else []
    return {
        part["id"]: part
        for part in parts
        if part["id"] in bases and _holds(Basis(*part["basis"]), bases[part["id"]])
    }


def _holds(then: Basis, now: Basis) -> bool:
    return then._replace(day=now.day) == now and 0 <= now.day - then.day < _HOLDS_FOR
