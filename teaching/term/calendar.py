"""A class's lessons, homework and tests, week by week."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date, timedelta

from django.utils.translation import gettext as _

from classrooms.models.people import Classroom
from teaching.term.planning import holidays_of
from teaching.term.weeks import WEEK, monday_of

_FEWEST_WEEKS, _MOST_WEEKS = 5, 56


@dataclass(frozen=True)
class Entry:
    kind: str
    icon: str
    label: str
    title: str
    url: str


@dataclass(frozen=True)
class CalendarWeek:
    monday: date
    is_holiday: bool
    # Monday to Friday, and a day of the weekend if it has something.
    days: list[tuple[date, list[Entry]]]


def weeks_of(classroom: Classroom) -> list[CalendarWeek]:
    """From this week to the one after the last that has something."""
    first, holidays = monday_of(classroom.today()), holidays_of(classroom)
    by_day = defaultdict(list)
    for day, entry in _entries(classroom):
        by_day[day].append(entry)
    count = min(max((max([first, *by_day, *holidays]) - first).days // 7 + 2, _FEWEST_WEEKS), _MOST_WEEKS)
    calendar = []
    for monday in (first + number * WEEK for number in range(count)):
        days = [(day, by_day[day]) for at in range(7) if by_day[day := monday + timedelta(days=at)] or at < 5]
        calendar.append(CalendarWeek(monday, monday in holidays, days))
    return calendar


def _entries(classroom: Classroom) -> Iterator[tuple[date, Entry]]:
    for lesson in classroom.prepared_lessons.order_by("pk"):
        if lesson.planned_on:
            yield (
                lesson.planned_on,
                Entry("lesson", "presentation", _("Lesson"), lesson.title, lesson.get_absolute_url()),
            )
    for exam in classroom.exams.order_by("pk"):
        if day := exam.opens_at.astimezone(classroom.zone).date() if exam.opens_at else exam.planned_on:
            yield day, Entry("exam", "graduation-cap", _("Test"), exam.title, exam.get_absolute_url())
    for homework in classroom.assignments.defer("options", "countries").order_by("pk"):
        about = homework.title, homework.get_absolute_url()
        yield homework.starts_on, Entry("homework", "notebook-pen", _("Homework starts"), *about)
        yield homework.due_on, Entry("due", "flag", _("Homework is due"), *about)
