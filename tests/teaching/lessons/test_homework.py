from datetime import timedelta
from random import Random

import pytest
from django.urls import reverse
from django.utils import timezone

from classrooms.models.assignments import Assignment
from geography.sets import NAMED_SETS
from quizzes.questions import right_answer
from quizzes.questions.run import Run
from teaching.homework.starting import round_for
from teaching.lessons.ending import ending_of
from teaching.lessons.missed import Miss, facts_to_practise
from tests.support.lessons import advance, give, open_quiz, start_lesson, teach


def miss_a_quiz(lesson, pupils, questions, **choices):
    quiz = open_quiz(lesson, pupils, **choices)
    missed = []
    for _ in range(questions):
        advance(quiz)
        missed += quiz.question.countries
        for pupil in pupils:
            give(quiz, pupil, (right_answer(quiz.question, "nb") + 1) % 4)
    return missed


@pytest.fixture
def lesson(classroom, pupil, classmate):
    return start_lesson(classroom, [pupil, classmate])


@pytest.fixture
def facts(lesson, pupil, classmate):
    capitals = miss_a_quiz(lesson, [pupil, classmate], 2, countries="picked:NO,SE")
    flags = miss_a_quiz(
        lesson, [pupil, classmate], 2, countries="picked:SE,PE", shown="flag", asked="country"
    )
    teach(lesson, "end")
    return sorted([(code, "capital") for code in capitals] + [(code, "flag") for code in flags])


def asked_in_homework(pupil):
    run = Run.from_json(round_for(pupil, Assignment.objects.get()).run)
    return sorted((*turn.question.countries, turn.question.asked) for turn in run.waiting)


def homework_of(lesson):
    return reverse("lesson:homework", args=[lesson.key])


@pytest.mark.parametrize("seed", range(40))
def test_what_half_the_class_missed_is_in_and_nothing_that_nobody_missed(seed):
    random = Random(seed)
    missed_by = {
        (code, facet): random.sample(range(28), random.choice([0, 0, 1, 3, 14, 20]))
        for code in random.sample(NAMED_SETS["europe"].codes, 20)
        for facet in ("capital", "flag", "map")
    }
    misses = [
        Miss(pupil, code, "country", facet) for (code, facet), who in missed_by.items() for pupil in who
    ]
    chosen = set(facts_to_practise(misses, 28))
    assert {fact for fact, who in missed_by.items() if len(who) >= 14} <= chosen
    assert all(missed_by[fact] for fact in chosen)


def test_pupils_are_counted_and_not_answers():
    misses = [Miss(pupil, "PE", "capital", "country") for pupil in range(14)] + [
        Miss(0, "PE", "country", "map")
    ] * 30
    assert facts_to_practise(misses, 28) == [("PE", "capital")]


def test_twelve_countries_that_everyone_missed_are_all_in_and_no_wrong_option(lesson, pupil, classmate):
    missed = miss_a_quiz(lesson, [pupil, classmate], 12, countries="africa", length=20)
    assert sorted(ending_of(lesson).to_practise) == sorted(missed)


def test_each_country_is_asked_for_what_was_missed(lesson, facts, teacher, pupil, client_for):
    client_for(teacher).post(homework_of(lesson))
    assert asked_in_homework(pupil) == facts


def test_moving_the_due_date_keeps_what_is_asked(lesson, facts, teacher, pupil, client_for):
    client = client_for(teacher)
    client.post(homework_of(lesson))
    homework = Assignment.objects.get()
    fields = {"kind": "quiz", "audience": "class", "due_on": homework.due_on + timedelta(days=1)}
    fields |= {
        "countries": homework.countries,
        "shown": "mixed",
        "asked": "mixed",
        "form": "choice",
        "length": 0,
    }
    assert (
        client.post(reverse("homework:edit", args=[lesson.classroom_id, homework.pk]), fields).status_code
        == 302
    )
    assert asked_in_homework(pupil) == facts


def test_it_is_given_once_from_any_screen_on_any_day_until_it_is_deleted(
    lesson, facts, teacher, co_teacher, client_for
):
    desk, wall = client_for(teacher), client_for(co_teacher)
    desk.post(homework_of(lesson))
    Assignment.objects.update(created_at=timezone.now() - timedelta(days=1))
    on_the_desk = desk.post(homework_of(lesson), follow=True).text
    on_the_wall = wall.post(homework_of(lesson), {"on_the_wall": 1}, follow=True).text
    homework = Assignment.objects.get()
    for page in (on_the_desk, on_the_wall):
        assert "This is given as homework." in page and homework_of(lesson) not in page
    assert homework.get_absolute_url() in on_the_desk and homework.get_absolute_url() not in on_the_wall
    desk.post(reverse("homework:delete", args=[lesson.classroom_id, homework.pk]))
    assert homework_of(lesson) in desk.get(reverse("lesson:summary", args=[lesson.key])).text
    desk.post(homework_of(lesson))
    assert Assignment.objects.get().pk != homework.pk


def test_a_few_right_answers_do_not_make_the_class_ready(lesson, teacher, pupil, classmate, client_for):
    quiz = open_quiz(lesson, [pupil, classmate])
    advance(quiz)
    give(quiz, pupil, right_answer(quiz.question, "nb"))
    teach(lesson, "end")
    page = client_for(teacher).get(reverse("lesson:projector", args=[lesson.key])).text
    assert "1 of 2 have answered" in page and "ready for new countries" not in page
    assert client_for(teacher).post(homework_of(lesson)).status_code == 409
