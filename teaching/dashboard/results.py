"""A class's stored report, joined with the pupils that the class has now."""

from dataclasses import dataclass, replace
from datetime import datetime
from functools import cached_property

from django.utils.translation import gettext

from classrooms.models.people import Classroom, User
from classrooms.models.reports import ClassReport, ReportRequest, hurry_report
from classrooms.models.worker import worker_is_alive
from classrooms.rosters.enrolment import pupils_by_name
from geography.places import PLACES
from learning.mastery import FACETS, Fact, Level
from learning.reports.confusions import Confusion
from learning.reports.shape import VIEWS, Cell, PupilReport, Report, Total, Week
from web.refusal import Refusal


@dataclass(frozen=True)
class Freshness:
    computed_at: datetime | None
    pending: bool
    worker_is_alive: bool

    @property
    def version(self) -> str:
        """Changes when an open page should be fetched again."""
        computed = self.computed_at.timestamp() if self.computed_at else 0
        return f"{computed}-{self.pending:d}{self.worker_is_alive:d}"

    @property
    def is_awaited(self) -> bool:
        """There may be answers, but no report of them yet."""
        return self.pending and not self.computed_at


def freshness_of(classroom: Classroom) -> Freshness:
    """For a teacher who is looking, so a report that is owed goes to the front of the queue."""
    # The request first: if it is served in between, the page is at worst fetched once more.
    pending = ReportRequest.objects.filter(pk=classroom.pk).exists()
    if pending:
        hurry_report(classroom.pk)
    computed_at = ClassReport.objects.filter(pk=classroom.pk).values_list("computed_at", flat=True).first()
    return Freshness(computed_at, pending, worker_is_alive())


@dataclass(frozen=True)
class PupilResults:
    user: User
    stored: PupilReport
    # Narrows the places and the mix-ups. The total score and the weeks are always of everything.
    collection: str | None = None

    def within(self, collection: str) -> "PupilResults":
        return replace(self, collection=collection)

    def cells(self, view: str) -> dict[str, Cell]:
        stored = self.stored["cells"][view]
        return {code: Cell(*cell) for code, cell in stored.items() if _is_in(self.collection, code)}

    @cached_property
    def facts(self) -> dict[Fact, Cell]:
        return {(code, facet): cell for facet in FACETS for code, cell in self.cells(facet).items()}

    def count(self, level: Level, facet: str) -> int:
        return sum(cell.level == level for cell in self.cells(facet).values())

    @property
    def weeks(self) -> list[Week]:
        return [Week(*week) for week in self.stored["weeks"]]

    @property
    def this_week(self) -> Week | None:
        return Week(*self.stored["weeks"][-1]) if self.stored["weeks"] else None

    @property
    def confusions(self) -> list[Confusion]:
        return [Confusion(*each) for each in self.stored["confusions"] if _is_in(self.collection, each[0])]

    @property
    def last_active(self) -> datetime | None:
        moment = self.stored["last_active"]
        return datetime.fromisoformat(moment) if moment else None


@dataclass(frozen=True)
class ClassResults:
    stored: Report
    pupils: list[PupilResults]
    """In the order of their names."""
    collection: str | None = None

    def within(self, collection: str) -> "ClassResults":
        return ClassResults(self.stored, [pupil.within(collection) for pupil in self.pupils], collection)

    def totals(self, view: str) -> dict[str, Total]:
        stored = self.stored["totals"][view]
        return {code: Total(*total) for code, total in stored.items() if _is_in(self.collection, code)}

    @property
    def facts(self) -> dict[Fact, Total]:
        return {(code, facet): total for facet in FACETS for code, total in self.totals(facet).items()}

    @property
    def weeks(self) -> list[Week]:
        return [Week(*week) for week in self.stored["weeks"]]

    @property
    def confusions(self) -> list[Confusion]:
        return [Confusion(*each) for each in self.stored["confusions"] if _is_in(self.collection, each[0])]

    @property
    def answering(self) -> int:
        """How many pupils the figures rest on."""
        return sum(bool(pupil.stored["answers"]) for pupil in self.pupils)


def results_of(classroom: Classroom) -> ClassResults:
    """A pupil who is newer than the report, or a class that has none, simply has no answers."""
    stored = (
        ClassReport.objects.filter(pk=classroom.pk).values_list("data", flat=True).first() or _no_report()
    )
    by_id = {pupil["id"]: pupil for pupil in stored["pupils"]}
    pupils = [
        PupilResults(user, by_id.get(user.pk) or _no_answers(user)) for user in pupils_by_name(classroom)
    ]
    return ClassResults(stored, pupils)


def results_to_keep(classroom: Classroom) -> tuple[ClassResults, datetime | None]:
    """For paper and files, which cannot update themselves and so must not pass for "no answers"."""
    freshness = freshness_of(classroom)
    if freshness.is_awaited:
        raise Refusal(gettext("The report is not ready yet. Try again in a moment."))
    return results_of(classroom), freshness.computed_at


def _is_in(collection: str | None, code: str) -> bool:
    return code in PLACES and collection in (None, PLACES[code].collection)


def _no_report() -> Report:
    return {
        "pupils": [],
        "right": 0,
        "answers": 0,
        "totals": {view: {} for view in VIEWS},
        "weeks": [],
        "confusions": [],
        "played": {},
        "weakest": [],
        "scores": [],
    }


def _no_answers(pupil: User) -> PupilReport:
    return {
        "id": pupil.pk,
        "right": 0,
        "answers": 0,
        "recent_right": 0,
        "recent_answers": 0,
        "last_active": None,
        "cells": {view: {} for view in VIEWS},
        "weeks": [],
        "confusions": [],
        "played": {},
    }
