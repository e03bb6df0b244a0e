"""Homework as the teacher reads it: one line for the list, and one row a pupil for its own page."""

from collections.abc import Sequence
from dataclasses import dataclass

from django.utils.translation import gettext as _

from classrooms.models.assignments import GOAL, Assignment
from classrooms.models.evidence import Evidence
from classrooms.models.people import Classroom
from geography.sorting import sort_key
from learning.scores import scores_by
from teaching.homework.activities import (
    Activity,
    activity_named,
    audience_in_words,
    day_in_words,
    due_in_words,
)
from teaching.homework.estimates import minutes_for
from teaching.homework.standings import Standing, Status, standings_in, tally


@dataclass(frozen=True)
class Summary:
    assignment: Assignment
    standings: list[Standing]

    @property
    def activity(self) -> Activity:
        return activity_named(self.assignment.activity)

    @property
    def audience(self) -> str:
        return audience_in_words(self.assignment, len(self.standings))

    @property
    def due(self) -> str:
        return due_in_words(self.assignment)

    @property
    def starts(self) -> str:
        return day_in_words(self.assignment.starts_on)

    @property
    def minutes(self) -> int:
        return minutes_for(self.assignment)

    @property
    def tally(self) -> dict[Status, int]:
        return tally(self.standings)

    @property
    def done(self) -> int:
        return self.tally[Status.DONE]


def summarise(classroom: Classroom, assignments: Sequence[Assignment]) -> list[Summary]:
    standings = standings_in(classroom, assignments)
    return [Summary(assignment, standings[assignment.pk]) for assignment in assignments]


def pupil_rows(summary: Summary) -> list[tuple[Standing, str]]:
    """Each pupil with a note on how it has gone. Those who need a reminder come first."""
    rows = Evidence.objects.filter(source__in=[standing.source for standing in summary.standings])
    scores = scores_by(rows, "pupil", "source")

    def note(standing: Standing) -> str:
        if summary.assignment.activity == GOAL:
            counts = {"known": standing.facts_reached, "total": standing.facts_wanted}
            return _("Knows %(known)d of %(total)d") % counts if standing.started or standing.done_at else ""
        right, total = scores[standing.pupil.pk, standing.source]
        return (
            _("%(right)d of %(total)d right at the first try") % {"right": right, "total": total}
            if total
            else ""
        )

    in_order = sorted(
        summary.standings, key=lambda each: (list(Status).index(each.status), sort_key(each.pupil.name))
    )
    return [(standing, note(standing)) for standing in in_order]
