from datetime import date, datetime, time, timedelta
from random import Random

import pytest
from django.urls import reverse

from classrooms.models.assignments import given_to
from geography.places import PLACES
from quizzes.questions.skills import SKILLS
from teaching.exams import making
from teaching.homework.estimates import minutes_for
from teaching.homework.starting import round_for
from teaching.lessons import steps
from teaching.lessons.feeds import ProjectorFeed
from teaching.term import planning, weeks
from teaching.term.units import UNITS
from teaching.term.weeks import WEEK, monday_of
from tests.support import lessons
from tests.support.homework import give_homework
from tests.support.rounds import answer_next


@pytest.fixture
def tuesday(classroom):
    return monday_of(classroom.today()) + WEEK + timedelta(1)


def dates_in(classroom, first):
    """In days from the first: lessons, each homework's start and end, and the test."""
    days = [
        *classroom.prepared_lessons.order_by("pk").values_list("planned_on", flat=True),
        *(
            day
            for each in classroom.assignments.filter(units__isnull=False).order_by("pk")
            for day in (each.starts_on, each.due_on)
        ),
        classroom.exams.get().planned_on,
    ]
    return [(day - first).days for day in days]


@pytest.mark.parametrize("key", UNITS)
def test_every_unit_can_be_planned_and_all_its_steps_run(client_for, teacher, classroom, pupil, tuesday, key):
    page = client_for(teacher).post(
        reverse("term:unit", args=[classroom.pk, key]), {"day": tuesday}, follow=True
    )
    assert page.text.count('class="entry') == 10
    assert (
        not given_to(pupil)
        and not classroom.exams.get().has_opened
        and classroom.exams.get().questions.count() == 15
    )
    assert all(3 <= minutes_for(homework) <= 15 for homework in classroom.assignments.all())
    lesson = lessons.start_lesson(classroom, [pupil])
    for prepared in classroom.prepared_lessons.all():
        for step in prepared.steps:
            assert "gone" not in steps.named(classroom, teacher, step)["name"]
            lessons.teach(lesson, step["kind"], form=step["form"])
            assert ProjectorFeed(teacher, lesson.key).frame(None)["body"]


def test_a_holiday_moves_the_rest_once_can_be_undone_and_leaves_her_own_homework(teacher, classroom, tuesday):
    planning.plan_unit(classroom, teacher, "norway", tuesday)
    own, usual = give_homework(classroom, due_in_days=25), [0, 7, 14, 0, 6, 7, 13, 14, 20, 21]
    assert dates_in(classroom, tuesday) == usual
    for _ in range(2):
        planning.set_holiday(classroom, monday_of(tuesday) + WEEK, is_holiday=True)
    assert dates_in(classroom, tuesday) == [0, 14, 21, 0, 13, 14, 20, 21, 27, 28]
    assert classroom.assignments.get(pk=own.pk).due_at == own.due_at
    planning.set_holiday(classroom, monday_of(tuesday) + WEEK, is_holiday=False)
    assert dates_in(classroom, tuesday) == usual


def test_a_unit_skips_the_holidays_that_are_marked_already(teacher, classroom, tuesday):
    planning.set_holiday(classroom, monday_of(tuesday) + WEEK, is_holiday=True)
    planning.plan_unit(classroom, teacher, "norway", tuesday)
    assert dates_in(classroom, tuesday) == [0, 14, 21, 0, 13, 14, 20, 21, 27, 28]


def test_a_moved_day_keeps_its_weekday_is_no_holiday_and_comes_back():
    random, first = Random(1), date(2027, 1, 4)
    for _ in range(300):
        changed, *before = (first + number * WEEK for number in random.sample(range(10), 4))
        day, after = first + timedelta(random.randrange(70)), [*before, changed]
        if monday_of(day) not in before:
            later = weeks.moved(day, changed, before, after)
            assert later.weekday() == day.weekday() and monday_of(later) not in after
            assert weeks.moved(later, changed, after, before) == day


def test_it_is_planned_once_and_taking_it_out_keeps_what_is_begun(client_for, teacher, classroom, pupil):
    client, page = client_for(teacher), reverse("term:unit", args=[classroom.pk, "europe"])
    assert "That day has passed" in client.post(page, {"day": classroom.today() - timedelta(1)}).text
    for _ in range(2):
        client.post(page, {"day": classroom.today()})
    assert classroom.assignments.count() == 3
    answer_next(round_for(pupil, begun := given_to(pupil).get()))
    client.post(page, {"take_out": 1})
    assert list(classroom.assignments.all()) == [begun] and not classroom.exams.exists()


@pytest.mark.parametrize(
    ("sent", "wanted"),
    [
        ("America/Chicago", ("America/Chicago", "letter")),
        ("Europe/London", ("Europe/London", "a4")),
        ("UTC", ("Europe/Oslo", "a4")),
        ("../x", ("Europe/Oslo", "a4")),
    ],
)
def test_a_new_class_takes_its_time_zone_and_paper_from_the_browser(client_for, teacher, sent, wanted):
    client_for(teacher).post(reverse("classrooms:new"), {"name": "4A", "save": 1, "time_zone": sent})
    assert teacher.taught_classrooms.values_list("time_zone", "paper").get() == wanted


def test_a_holiday_moves_a_test_that_is_set_to_open_by_the_clock(teacher, classroom, tuesday):
    planning.plan_unit(classroom, teacher, "norway", tuesday)
    nine = datetime.combine(tuesday + 3 * WEEK, time(9), classroom.zone)
    classroom.exams.update(opens_at=nine, closes_at=nine.replace(hour=10))
    planning.set_holiday(classroom, monday_of(tuesday) + WEEK, is_holiday=True)
    exam = classroom.exams.get()
    assert (exam.opens_at, exam.closes_at) == (nine + WEEK, nine.replace(hour=10) + WEEK)


@pytest.mark.parametrize("key", UNITS)
def test_a_swapped_question_keeps_its_topic(teacher, classroom, tuesday, key):
    planning.plan_unit(classroom, teacher, key, tuesday)
    exam = classroom.exams.get()

    def topic():
        question = exam.questions.first().question
        return question.shown if question.shown in SKILLS else PLACES[question.countries[0]].collection

    before = topic()
    making.swap(exam, exam.questions.first())
    assert topic() == before
