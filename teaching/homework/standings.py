"""Who has which homework, and how far each has come."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime

from django.db import models
from django.db.models import F, Q
from django.utils import timezone
from django.utils.translation import pgettext_lazy

from classrooms.models.assignments import GOAL, Assignment, GoalProgress, given_to
from classrooms.models.evidence import Attempt
from classrooms.models.people import Classroom, User
from learning.goals import goal_facts


class Status(models.TextChoices):
    LATE = "late", pgettext_lazy("homework", "Late")
    NOT_STARTED = "not-started", pgettext_lazy("homework", "Not started")
    UNDER_WAY = "under-way", pgettext_lazy("homework", "Under way")
    DONE = "done", pgettext_lazy("homework", "Done")


@dataclass(frozen=True)
class Standing:
    """One pupil's state in one homework."""

    assignment: Assignment
    pupil: User
    started: bool
    done_at: datetime | None
    facts_reached: int
    # The round or game that finished it or, until then, the latest one.
    source: str = ""

    @property
    def status(self) -> Status:
        if self.done_at:
            return Status.DONE
        if self.assignment.due_at < timezone.now():
            return Status.LATE
        return Status.UNDER_WAY if self.started else Status.NOT_STARTED

    @property
    def done_late(self) -> bool:
        return self.done_at is not None and self.done_at > self.assignment.due_at

    @property
    def facts_wanted(self) -> int:
        """0 for homework that is not a goal."""
        return len(goal_facts(self.assignment)) if self.assignment.activity == GOAL else 0


def standings_of(pupil: User) -> list[Standing]:
    return _standings([(assignment, pupil) for assignment in given_to(pupil)])


def standings_in(classroom: Classroom, assignments: Sequence[Assignment]) -> dict[int, list[Standing]]:
    """For each assignment's id, everyone in the class who has it. Four queries, whatever the numbers."""
    pupils = list(classroom.pupils.all())
    given = Assignment.pupils.through.objects.filter(assignment__in=assignments)
    has = set(given.values_list("assignment", "user"))
    pairs = [(each, pupil) for each in assignments for pupil in pupils if (each.pk, pupil.pk) in has]
    by_assignment = defaultdict(list)
    for standing in _standings(pairs):
        by_assignment[standing.assignment.pk].append(standing)
    return by_assignment


def tally(standings: Iterable[Standing]) -> dict[Status, int]:
    statuses = [standing.status for standing in standings]
    return {status: statuses.count(status) for status in reversed(Status)}


def _standings(pairs: Sequence[tuple[Assignment, User]]) -> list[Standing]:
    among = Q(
        assignment__in={assignment.pk for assignment, _ in pairs}, pupil__in={pupil.pk for _, pupil in pairs}
    )
    # The last of a pupil's attempts in this order is the one that stays.
    attempts = Attempt.objects.filter(among).order_by(F("finished_at").desc(nulls_first=True), "pk")
    deciding = {(attempt.assignment_id, attempt.pupil_id): attempt for attempt in attempts}
    goals = {(row.assignment_id, row.pupil_id): row for row in GoalProgress.objects.filter(among)}

    def standing(assignment: Assignment, pupil: User) -> Standing:
        key = assignment.pk, pupil.pk
        attempt = deciding.get(key)
        if goal := goals.get(key):
            started = bool(attempt) or goal.started
            return Standing(assignment, pupil, started, goal.reached_at, goal.facts_reached)
        if attempt and assignment.activity != GOAL:
            return Standing(assignment, pupil, True, attempt.finished_at, 0, attempt.source)
        return Standing(assignment, pupil, bool(attempt), None, 0)

    return [standing(*pair) for pair in pairs]
