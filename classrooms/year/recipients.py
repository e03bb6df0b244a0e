"""Who has a piece of homework. It follows its class or group until it is due, and then stays as it was."""

from collections.abc import Iterable

from django.db.models import Q, QuerySet
from django.utils import timezone

from classrooms.models.assignments import Assignment, Audience
from classrooms.models.people import Classroom, User
from classrooms.models.reports import request_reports


def members_of(assignment: Assignment) -> QuerySet[User]:
    """The pupils who are in its class or group now."""
    pupils = User.objects.filter(classroom=assignment.classroom_id)
    return (
        pupils.filter(pupil_groups=assignment.group_id or 0)
        if assignment.audience == Audience.GROUP
        else pupils
    )


def have_begun(assignment: Assignment) -> QuerySet[User]:
    return assignment.pupils.filter(
        Q(pk__in=assignment.attempts.values("pupil"))
        | Q(pk__in=assignment.goal_progress.filter(started=True).values("pupil"))
    )


def hand_out(assignment: Assignment, pupils: Iterable[User]) -> None:
    """It is never taken from a pupil who has begun or is done, nor from one who has moved and may return."""
    keeping = assignment.pupils.filter(
        Q(pk__in=have_begun(assignment))
        | Q(pk__in=assignment.goal_progress.exclude(reached_at=None).values("pupil"))
        | ~Q(classroom=assignment.classroom_id)
    )
    assignment.pupils.set({*pupils, *keeping})


def follow_members(classroom: Classroom) -> None:
    """Call it when a pupil has joined the class, or a group has changed."""
    not_yet_due = classroom.assignments.filter(due_at__gte=timezone.now())
    for assignment in not_yet_due.exclude(audience=Audience.PUPILS):
        hand_out(assignment, members_of(assignment))
    # It also makes the worker count the class's goals.
    request_reports([classroom.pk])
