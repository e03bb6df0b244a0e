"""Prepared lessons, practice at one's own pace, the mix-up clinic and a lost card."""

from datetime import timedelta

import pytest
from django.db.models import F
from django.urls import reverse

from classrooms.logins.cards import secret_of
from classrooms.models.evidence import Evidence
from learning.clinics import due_for
from learning.models import Clinic
from learning.reports.store import serve
from quizzes.answering import answer_question
from quizzes.practice import start_practice
from teaching.lessons.ending import ending_of
from teaching.lessons.feeds import DeskFeed, ProjectorFeed
from teaching.lessons.steps import step_of
from tests.support import lessons
from tests.support.answers import mix_up
from tests.support.rounds import finish, waiting
from web.refusal import Refusal


def next_step(lesson, do="next_step"):
    lesson.refresh_from_db()
    lessons.teach(lesson, do, left=len(lesson.steps))
    lesson.refresh_from_db()
    return lesson.stage


def test_a_lesson_is_prepared_once_and_run_twice_with_one_button(client_for, teacher, classroom, pupil):
    client = client_for(teacher)
    page = client.post(reverse("lesson:prepare", args=[classroom.pk])).url
    for at, kind in ((0, "study"), (0, "study"), (1, "quiz"), (2, "practice")):
        client.post(page, {"kind": kind, "at": at, **step_of(kind, countries="nordic")["form"]})
    for _ in range(2):
        client.post(page, {"up": 2, "count": 3} if _ == 0 else {"out": 0, "count": 4})
    for _ in range(2):
        client.post(
            reverse("lesson:class", args=[classroom.pk]), {"prepared": classroom.prepared_lessons.get().pk}
        )
        lesson = lessons.start_lesson(classroom, [pupil])
        assert "Next: Study map: " in ProjectorFeed(teacher, lesson.key).frame(None)["bar"]
        assert [next_step(lesson) for _ in range(3)] == ["slides", "practice", "quiz"]
        lessons.teach(lesson, "end")


def test_a_step_whose_set_is_gone_is_refused_kept_and_can_be_skipped(classroom, pupil):
    lesson = lessons.start_lesson(classroom, [pupil])
    lesson.steps = [step_of("study", countries="own-99"), step_of("study", countries="rivers")]
    lesson.save()
    with pytest.raises(Refusal):
        next_step(lesson)
    for _ in range(2):
        lessons.teach(lesson, "skip_step", left=2)
    assert next_step(lesson) == "slides"


@pytest.mark.parametrize("way", ["practice", "fill"])
def test_each_pupil_is_led_to_a_round_a_latecomer_too_and_it_counts_in_the_lesson(
    teacher, classroom, pupil, classmate, way
):
    lesson = lessons.start_lesson(classroom, [pupil])
    lessons.teach(lesson, "practice", form=step_of("practice", countries="nordic", way=way)["form"])
    for each in (pupil, classmate, pupil):
        assert lessons.follow(each)["place"]["url"] == each.rounds.get().get_absolute_url()
    count = len(finish(pupil.rounds.get()))
    assert not lessons.follow(pupil)["place"]["is_on"]
    assert f"{count} of {count}" in DeskFeed(teacher, lesson.key).frame(None)["body"]
    assert "Bjørn" not in ProjectorFeed(teacher, lesson.key).frame(None)["body"]
    lessons.teach(lesson, "end")
    lesson.refresh_from_db()
    assert ending_of(lesson).right == count


def test_the_clinic_shows_the_pair_deals_it_and_a_week_later_says_what_is_left(
    client_for, teacher, classroom
):
    client, pupils = client_for(teacher), lessons.make_pupils(classroom, 4)
    for each in pupils[:3]:
        mix_up(each, "SI", "SK", "flag")
    serve(classroom.pk)
    for _ in range(2):
        client.post(reverse("lesson:clinic", args=[classroom.pk]), {"subject": "states"})
    lesson = lessons.start_lesson(classroom, pupils)
    wall = ProjectorFeed(teacher, lesson.key).frame(None)["body"]
    assert wall.count("answer-card-name") == 2 and "Slovakia lies about" in wall
    assert (
        next_step(lesson) == "seating"
        and {"SI", "SK"} <= set(lesson.plan["options"]["countries"])
        and not lesson.steps
    )
    report = reverse("dashboard:class", args=[classroom.pk])
    assert "Daily practice asks again from" in client.get(report).text
    assert not due_for(pupils[0])

    Clinic.objects.update(held_at=F("held_at") - timedelta(days=8))
    Evidence.objects.update(at=F("at") - timedelta(days=8))
    for each, is_cured in zip(pupils, (True, True, False), strict=False):
        question = waiting(round_ := start_practice(each))[0]
        (other,) = {"SI", "SK"} - {*question.countries}
        answer_question(round_, 0, question.options.index(question.countries[0] if is_cured else other))
    assert "3 pupils mixed these up; now 1" in client.get(report).text


def test_a_lost_card_is_shown_and_replaced_from_the_desk(client_for, teacher, classroom, pupil, other_pupil):
    client, page, old = client_for(teacher), reverse("lesson:card", args=[classroom.pk]), pupil.login_seed
    assert secret_of(pupil) in client.get(page, {"pupil": pupil.pk}).text
    assert secret_of(other_pupil) not in client.get(page, {"pupil": other_pupil.pk}).text
    shown = client.post(page, {"pupil": pupil.pk}).text
    pupil.refresh_from_db()
    assert pupil.login_seed != old and secret_of(pupil) in shown
