"""Turns a unit into lessons, homework and a test, and moves them around holidays."""

from datetime import date, timedelta
from itertools import islice
from random import Random

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from classrooms.models.assignments import GOAL, Assignment, end_of, start_of
from classrooms.models.people import MAX_NAME_LENGTH, Classroom, User
from classrooms.year.recipients import have_begun
from games.registry import MAIN_GAME
from learning.country_sets import SetChoice, set_choices
from quizzes.forms import SKILL_NAMES
from quizzes.questions import MIXED, Module, make_questions
from teaching.exams.making import make_exam
from teaching.exams.models import Exam
from teaching.homework.activities import QUIZ
from teaching.homework.giving import give
from teaching.lessons import prepared
from teaching.lessons.models import PreparedLesson
from teaching.lessons.steps import Step, step_of
from teaching.term import weeks
from teaching.term.models import PlannedUnit
from teaching.term.units import UNITS, Unit, Week
from web.refusal import Refusal

TEST_QUESTIONS_A_WEEK = 5
_HOMEWORK_QUESTIONS = 10


def title_of(week: Week, places: SetChoice) -> str:
    return str(SKILL_NAMES.get(week.skill, places.name))[:MAX_NAME_LENGTH]


def holidays_of(classroom: Classroom) -> set[date]:
    return set(classroom.holidays.values_list("monday", flat=True))


@transaction.atomic
def plan_unit(classroom: Classroom, teacher: User, key: str, first_day: date) -> None:
    _lock(classroom)
    if classroom.planned_units.filter(key=key).exists():
        raise Refusal(_("This unit is in the plan already. Take it out first to plan it anew."))
    unit, planned, sets = UNITS[key], classroom.planned_units.create(key=key), set_choices(teacher)
    holidays = holidays_of(classroom)
    days = list(islice(weeks.same_weekday(first_day, holidays), len(unit.weeks) + 1))
    for number, (week, day) in enumerate(zip(unit.weeks, days, strict=False)):
        places = sets[week.places]
        title = title_of(week, places)
        planned.lessons.add(prepared.make(classroom, title=title, steps=_steps(week, number), planned_on=day))
        homework = Assignment(
            classroom=classroom,
            title=title,
            activity=QUIZ if week.skill else GOAL,
            countries=list(places.codes),
            options=_quiz(week) | {"length": _HOMEWORK_QUESTIONS} if week.skill else {"facets": ["map"]},
            starts_at=start_of(day, classroom) if day > classroom.today() else None,
            due_at=end_of(_school_day_before(days[number + 1], holidays), classroom),
        )
        planned.homework.add(give(homework))
    planned.exams.add(_exam(classroom, unit, sets, days[-1]))


def _steps(week: Week, number: int) -> list[Step]:
    """A game every other week."""
    study = step_of("study", countries=week.places, note=week.talk)
    quiz = step_of("quiz", countries=week.places, **_quiz(week))
    if week.skill:
        return [study, quiz, step_of("practice", countries=week.places, way="fill")]
    if number % 2:
        return [
            study,
            step_of("practice", countries=week.places, way="fill"),
            step_of("seat", game=MAIN_GAME.key, countries=week.places),
        ]
    return [study, step_of("practice", countries=week.places), quiz]


def _quiz(week: Week) -> dict[str, object]:
    """On where the places are, as the homework is."""
    return {"shown": week.skill or "map", "asked": "country", "form": "choice"}


def _exam(classroom: Classroom, unit: Unit, sets: dict[str, SetChoice], day: date) -> Exam:
    random, questions, asked = Random(), [], set[str]()
    for week in unit.weeks:
        module = Module(week.skill or "map", "country", "choice" if week.skill else MIXED)
        drawn = make_questions(
            sets[week.places].codes, module, TEST_QUESTIONS_A_WEEK, seen_lately=asked, random=random
        )
        asked.update(question.countries[0] for question in drawn)
        questions += drawn
    # A question that is swapped is drawn from the weeks that are like the last.
    alike = [week for week in unit.weeks if week.skill == unit.weeks[-1].skill]
    codes = list(dict.fromkeys(code for week in alike for code in sets[week.places].codes))
    return make_exam(
        classroom, _("Test: %(unit)s") % {"unit": unit.title}, questions, codes, module, planned_on=day
    )


def _school_day_before(day: date, holidays: set[date]) -> date:
    earlier = (day - timedelta(days=back) for back in range(1, 400))
    return next(each for each in earlier if each.weekday() < 5 and weeks.monday_of(each) not in holidays)


@transaction.atomic
def take_out(planned: PlannedUnit) -> None:
    """What pupils have begun, and lessons that have had their day, stay."""
    planned.lessons.exclude(planned_on__lt=planned.classroom.today()).delete()
    for homework in planned.homework.all():
        if not have_begun(homework).exists():
            homework.delete()
    for exam in planned.exams.all():
        if not exam.is_begun:
            exam.delete()
    planned.delete()


@transaction.atomic
def set_holiday(classroom: Classroom, monday: date, *, is_holiday: bool) -> None:
    """What the units have from that week on moves a week. What is in no unit stays."""
    _lock(classroom)
    before, today = holidays_of(classroom), classroom.today()
    after = before | {monday} if is_holiday else before - {monday}
    if after == before:
        return
    if is_holiday:
        classroom.holidays.create(monday=monday)
    else:
        classroom.holidays.filter(monday=monday).delete()

    def moved(day: date) -> date:
        wanted = weeks.moved(day, monday, before, after)
        return wanted if min(day, wanted) >= today else day

    of_units = {"units__classroom": classroom}
    for rows in (PreparedLesson.objects.filter(**of_units), Exam.objects.filter(**of_units)):
        for pk, day in rows.exclude(planned_on=None).values_list("pk", "planned_on"):
            rows.filter(pk=pk).update(planned_on=day and moved(day))
    for exam in Exam.objects.filter(**of_units, opens_at__gt=timezone.now()):
        if exam.opens_at:
            # In the class's own zone, so that nine o'clock stays nine across a change to summer time.
            opens_at = exam.opens_at.astimezone(classroom.zone)
            shift = moved(opens_at.date()) - opens_at.date()
            exam.opens_at = opens_at + shift
            exam.closes_at = exam.closes_at and exam.closes_at.astimezone(classroom.zone) + shift
            exam.save(update_fields=["opens_at", "closes_at"])
    for homework in Assignment.objects.filter(**of_units).select_related("classroom"):
        if (due := moved(homework.due_on)) != homework.due_on:
            homework.due_at = end_of(due, classroom)
        if not homework.has_started:
            homework.starts_at = start_of(min(moved(homework.starts_on), due), classroom)
        homework.save(update_fields=["starts_at", "due_at"])


def _lock(classroom: Classroom) -> None:
    Classroom.objects.select_for_update(no_key=True).get(pk=classroom.pk)
