import json
import re
from datetime import timedelta

import pytest
from django.urls import reverse
from django.utils import timezone

from classrooms.logins.cards import secret_of
from classrooms.models.evidence import Evidence
from classrooms.models.lessons import Attendance, Lesson, Stage
from classrooms.year.erasure import erase_classroom, erase_pupil
from games.models import Table
from games.tables import state
from games.tables.frame import frame_of
from quizzes.models.live import Contestant, LiveAnswer, LiveQuiz, Phase
from quizzes.questions import right_answer
from teaching.lessons.ending import ending_of
from teaching.lessons.tasks import clear_old_lessons, end_forgotten_lessons
from tests.support import cast, lessons
from tests.support.answers import mix_up
from tests.support.lessons import (
    TABLE_CHOICES,
    advance,
    follow,
    form_data,
    give,
    open_quiz,
    seat,
    start_lesson,
    teach,
)
from tests.support.sockets import poll


@pytest.fixture
def lesson(classroom, pupil, classmate):
    return start_lesson(classroom, [pupil, classmate])


def feed(lesson, screen="desk"):
    return reverse(f"lesson:{screen}_feed", args=[lesson.key])


def test_starting_twice_gives_one_lesson(classroom, teacher, co_teacher, client_for):
    for starter in (teacher, teacher, co_teacher):
        assert client_for(starter).post(reverse("lesson:class", args=[classroom.pk])).status_code == 302
    assert Lesson.objects.count() == 1


def test_an_archived_class_has_no_lesson(classroom, teacher, client_for):
    classroom.archived_at = timezone.now()
    classroom.save()
    assert client_for(teacher).post(reverse("lesson:class", args=[classroom.pk])).status_code == 409


def test_only_the_classs_teachers_reach_its_lesson(lesson, other_teacher, pupil, guest, client_for):
    pages = [reverse(f"lesson:{name}", args=[lesson.key]) for name in ("summary", "projector")]
    pages += [reverse(f"lesson:{name}", args=[lesson.classroom_id]) for name in ("class", "estimate")]
    for outsider, status in ((other_teacher, 404), (pupil, 403), (guest, 403)):
        client = client_for(outsider)
        assert [client.get(page).status_code for page in pages] == [status] * 4
        assert [client.post(feed(lesson, screen)).status_code for screen in ("desk", "projector")] == [
            404
        ] * 2


def test_only_the_class_is_led_to_its_quiz_or_let_into_it(lesson, other_pupil, teacher, guest, client_for):
    quiz = open_quiz(lesson)
    assert follow(other_pupil)["place"] is None
    assert client_for(other_pupil).get(quiz.get_absolute_url()).status_code == 404
    for outsider in (other_pupil, teacher, guest):
        assert client_for(outsider).post(reverse("live_quiz:feed", args=[quiz.key])).status_code == 404


def test_a_pupil_is_led_through_the_stages_and_let_go(classroom, pupil, django_assert_num_queries):
    with django_assert_num_queries(2):
        assert follow(pupil)["place"] is None
    lesson = start_lesson(classroom)
    waiting = follow(pupil)
    assert waiting["place"]["url"] == reverse("lesson:room")
    seat(lesson)
    assert follow(pupil)["errand"] == waiting["errand"]
    teach(lesson, "deal")
    assert follow(pupil)["place"]["url"] == Table.objects.get().get_absolute_url()
    quiz = open_quiz(lesson)
    assert follow(pupil)["place"] == {"url": quiz.get_absolute_url(), "is_on": True}
    teach(lesson, "end")
    assert follow(pupil)["place"] is None


def test_every_action_may_be_sent_twice(lesson, teacher, client_for):
    desk = client_for(teacher)
    actions = [
        {"do": "seat", "form": lessons.form_data("tables", lessons.TABLE_CHOICES)},
        {"do": "shuffle"},
        {"do": "deal"},
        {"do": "quiz", "form": lessons.form_data("quiz", lessons.QUIZ_CHOICES)},
        {"do": "end"},
    ]
    for step, action in enumerate(actions):
        assert poll(desk, feed(lesson), {**action, "step": step})["ok"]
        assert poll(desk, feed(lesson), {**action, "step": step})["code"] == "stale"
    assert (Table.objects.count(), LiveQuiz.objects.count()) == (1, 1)


@pytest.mark.parametrize(
    ("action", "code"),
    [
        ({"do": "deal"}, "malformed"),
        ({"do": ["pause"]}, "malformed"),
        ({"do": "pause", "paused": "yes"}, "malformed"),
        ({"do": "seat", "form": {"tables-game": {"a": None}}}, "bad_choice"),
        (
            {"do": "quiz", "form": lessons.form_data("quiz", lessons.QUIZ_CHOICES | {"form": "map"})},
            "bad_choice",
        ),
    ],
)
def test_a_bad_action_is_explained_and_changes_nothing(lesson, teacher, client_for, action, code):
    reply = poll(client_for(teacher), feed(lesson), {**action, "step": 0})
    assert (reply["code"], reply["frame"]["stage"], reply["frame"]["step"]) == (code, Stage.GATHERING, 0)


def test_the_teacher_closes_the_tab_at_question_7_and_resumes_there(lesson, teacher, client_for):
    quiz = open_quiz(lesson, countries="europe")
    advance(quiz, times=13)
    for screen in ("desk", "projector"):
        frame = poll(client_for(teacher), feed(lesson, screen))["frame"]
        assert (frame["phase"], frame["quiz"]["number"]) == (Phase.ASKING, 6)


def test_the_projector_shows_no_secret_hand_typed_text_or_last_place(classroom, teacher, client_for):
    best, *others, last = pupils = lessons.make_pupils(classroom, 6)
    lesson, wall = start_lesson(classroom, pupils), client_for(teacher)
    quiz = open_quiz(lesson, pupils, form="typed")
    advance(quiz)
    give(quiz, last, "something rude")
    asking = poll(wall, feed(lesson, "projector"))["frame"]
    assert asking["quiz"]["feedback"] is None and last.short_name not in json.dumps(
        asking, ensure_ascii=False
    )
    give(quiz, best, right_answer(quiz.question, "nb"))
    for step in ("advance", "finish"):
        advance(quiz) if step == "advance" else teach(lesson, "finish")
        shown = json.dumps(poll(wall, feed(lesson, "projector"))["frame"], ensure_ascii=False)
        assert best.short_name in shown and "rude" not in shown
        assert not any(pupil.short_name in shown for pupil in [*others, last])
    seat(lesson)
    teach(lesson, "deal")
    shown = json.dumps(poll(wall, feed(lesson, "projector"))["frame"], ensure_ascii=False)
    shown += wall.get(reverse("lesson:projector", args=[lesson.key])).text
    secrets = [*map(secret_of, pupils), *Table.objects.values_list("secret", flat=True), "-capital", "-flag"]
    assert [secret for secret in secrets if secret in shown] == []


def test_names_stay_text(classroom, teacher, client_for):
    lesson = start_lesson(classroom, [cast.make_pupil(classroom, '<img src="x">')])
    seat(lesson)
    teach(lesson, "deal")
    for screen in ("desk", "projector"):
        body = poll(client_for(teacher), feed(lesson, screen))["frame"]["body"]
        assert "&lt;img" in body and "<img" not in body


def test_the_ending_holds_this_lessons_confusions_and_misses(lesson, pupil, classmate):
    mix_up(pupil, "BD", "ID")
    quiz = open_quiz(lesson, [pupil, classmate])
    advance(quiz)
    asked, wrong = quiz.question.countries[0], (right_answer(quiz.question, "nb") + 1) % 4
    taken_for = quiz.question.options[wrong]
    for answerer in (pupil, classmate):
        give(quiz, answerer, wrong)
    advance(quiz)
    give(quiz, pupil, None)
    teach(lesson, "end")
    ending = ending_of(lesson)
    assert [({*pair.countries}, pair.pupils) for pair in ending.confusions] == [({asked, taken_for}, 2)]
    assert set(ending.to_practise) == {asked, *quiz.question.countries}
    assert (ending.pupils, ending.answers, ending.right) == (2, 3, 0)


def test_erasing_a_pupil_or_the_class_erases_their_part(
    lesson, classroom, teacher, pupil, classmate, client_for
):
    quiz = open_quiz(lesson, [pupil, classmate], form="typed")
    advance(quiz)
    for answerer in (pupil, classmate):
        give(quiz, answerer, "Lima")
    erase_pupil(pupil)
    assert [model.objects.count() for model in (Attendance, Contestant, LiveAnswer)] == [1, 1, 1]
    assert "Bjørn" not in poll(client_for(teacher), feed(lesson))["frame"]["body"]
    erase_classroom(classroom)
    assert not any(model.objects.exists() for model in (Lesson, Attendance, LiveQuiz, LiveAnswer))


@pytest.mark.parametrize(("unwatched", "untouched", "is_ended"), [(0, 2, False), (2, 2, True), (0, 4, True)])
def test_a_forgotten_lesson_is_ended(lesson, unwatched, untouched, is_ended):
    quiz = open_quiz(lesson)
    now = timezone.now()
    Lesson.objects.update(
        watched_at=now - timedelta(hours=unwatched), acted_at=now - timedelta(hours=untouched)
    )
    end_forgotten_lessons()
    quiz.refresh_from_db()
    assert (not Lesson.objects.running().exists(), quiz.phase == Phase.OVER) == (is_ended, is_ended)


def test_an_old_lesson_is_cleared_and_its_evidence_stays(lesson, pupil):
    quiz = open_quiz(lesson, [pupil])
    advance(quiz)
    give(quiz, pupil, 0)
    teach(lesson, "end")
    clear_old_lessons()
    assert LiveAnswer.objects.exists()
    Lesson.objects.update(ended_at=timezone.now() - timedelta(days=61))
    clear_old_lessons()
    assert (LiveAnswer.objects.count(), Evidence.objects.count()) == (0, 1)


def test_a_table_is_still_a_lessons_once_the_lesson_is_cleared(lesson):
    seat(lesson)
    teach(lesson, "deal")
    teach(lesson, "end")
    Lesson.objects.update(ended_at=timezone.now() - timedelta(days=61))
    clear_old_lessons()
    assert not Lesson.objects.exists()
    assert frame_of(state.load(Table.objects.get().key), 0)["in_lesson"]


def test_countries_from_the_dashboard_become_the_lessons_deck(classroom, teacher, pupil, client_for):
    client, desk = client_for(teacher), reverse("lesson:class", args=[classroom.pk])
    new_game = client.get(reverse("games:new", args=["geogo"]), {"countries": "PE,CL", "class": classroom.pk})
    assert f'href="{desk}?countries=PE%2CCL"' in new_game.text
    assert re.search(
        r'"picked:PE,CL" selected[^>]*>Peru, Chile', client.post(f"{desk}?countries=PE,CL", follow=True).text
    )
    lesson = Lesson.objects.get()
    lessons.attend(lesson, [pupil])
    seat(lesson, countries="picked:PE,CL")
    assert {"PE", "CL"} <= set(Lesson.objects.get().plan["options"]["countries"])


def test_homework_given_on_the_projector_keeps_names_off_the_wall(lesson, teacher, client_for):
    teach(lesson, "end")
    wall = reverse("lesson:projector", args=[lesson.key])
    quick = reverse("homework:quick", args=[lesson.classroom_id])
    assert client_for(teacher).post(quick, {"countries": "PE,CL", "next": wall}).url == wall
    assert lesson.classroom.assignments.get().countries == ["CL", "PE"]


def test_the_teacher_is_told_which_countries_fill_up_a_small_deck(classroom, teacher, client_for):
    def estimate(key):
        choices = form_data("tables", {**TABLE_CHOICES, "countries": key})
        return client_for(teacher).get(reverse("lesson:estimate", args=[classroom.pk]), choices).text

    added = estimate("picked:AU,NZ").partition("these are added:")[2]
    assert "Fiji" in added and "China" not in added and "Australia" not in added
    assert "these are added" not in estimate("nordic")
