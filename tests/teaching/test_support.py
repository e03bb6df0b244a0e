"""Support is set once, holds everywhere, and is the pupil's own."""

import json
from random import Random

import pytest
from django.urls import reverse

from classrooms.models.evidence import Evidence
from classrooms.year.erasure import erase_pupil
from classrooms.year.export import everything_about
from games.frames.cards import second_names
from geography.home_languages import HOME_LANGUAGES
from geography.sets import SETS
from learning.models import Support
from learning.support import NO_NEEDS, Needs, needs_of
from quizzes.answering import answer_question
from quizzes.feed import round_frame
from quizzes.frames import question_frame
from quizzes.models.live import ExtraTime, LiveAnswer
from quizzes.questions import MIXED, Module, Question, make_questions, right_answer
from quizzes.rounds import start_round
from teaching.homework.starting import round_for
from teaching.lessons.feeds import ProjectorFeed
from tests.games.tables.test_cover import covered, wait
from tests.support import cast, lessons
from tests.support.homework import give_homework
from tests.support.sockets import poll
from tests.support.tables import feed_path, make_table

EUROPE = SETS["europe"].codes
TYPED = {"shown": "flag", "asked": "country", "form": "typed"}


def options_shown(question):
    return [option["text"] for option in question["options"] if not option.get("hidden")]


def test_it_is_saved_exported_taken_away_and_erased(client_for, teacher, pupil):
    client, page = client_for(teacher), reverse("support:pupil", args=[pupil.pk])
    chosen = {"read_aloud": "on", "extra_time": "on", "home_language": "uk"}
    assert "Read aloud · Extra time · Ukrainian" in client.post(page, chosen, follow=True).text
    records = everything_about(pupil)["records"]
    assert records["learning.support"][0]["home_language"] == "uk" and "quizzes.extratime" in records
    assert client.post(page, {"home_language": "xx"}).context["form"].errors
    assert needs_of(pupil) == Needs(read_aloud=True, extra_time=True, home_language="uk")

    client.post(page, {})
    assert needs_of(pupil) == NO_NEEDS and not Support.objects.exists()
    client.post(page, chosen)
    erase_pupil(pupil)
    assert not Support.objects.exists() and not ExtraTime.objects.exists()
    assert "home language" in client.get(reverse("classrooms:privacy")).text


def test_a_begun_round_follows_at_once_and_its_answer_is_judged_as_it_was_shown(pupil):
    round_ = start_round(pupil, ["UA"], **TYPED, seconds=20)
    cast.give_support(pupil, no_typing=True, fewer_options=True, extra_time=True)
    frame = round_frame(round_)
    assert (frame["question"]["form"], len(options_shown(frame["question"])), frame["seconds"]) == (
        "choice",
        3,
        40,
    )
    answer_question(round_, 0, [option["text"] for option in frame["question"]["options"]].index("Ukraine"))
    assert list(Evidence.objects.values_list("form", "correct")) == [("choice", True)]


def test_with_no_clocks_nothing_runs_out_or_goes_on_by_itself(pupil):
    cast.give_support(pupil, no_clocks=True)
    frame = round_frame(start_round(pupil, EUROPE, seconds=20))
    assert (frame["seconds"], frame["linger"]) == (None, None)


def test_the_quiz_page_offers_no_typing_or_clock_that_support_turns_off(pupil, classmate, client_for):
    cast.give_support(pupil, no_typing=True, no_clocks=True)
    own, others = (client_for(each).get(reverse("quizzes:choose")).text for each in (pupil, classmate))
    for offer in ("Type the answer", "Time for each question", "30 seconds"):
        assert (offer in own, offer in others) == (False, True)


def test_homework_can_be_typed_in_the_home_language(pupil, classroom):
    cast.give_support(pupil, home_language="uk")
    answer_question(round_for(pupil, give_homework(classroom, countries=["UA"], options=TYPED)), 0, "Україна")
    assert Evidence.objects.get().correct


def test_fewer_options_keep_the_right_one():
    for question in make_questions(EUROPE, Module(MIXED, MIXED), length=60, random=Random(1)):
        options = question_frame(question, Needs(fewer_options=True))["options"]
        shown = [index for index, option in enumerate(options) if not option.get("hidden")]
        assert len(shown) == 3 and right_answer(question, "nb") in shown


@pytest.mark.parametrize("language", HOME_LANGUAGES)
def test_a_second_name_stands_only_beside_a_name_and_never_on_both_sides(language):
    seen = 0
    for question in make_questions(
        SETS["world"].codes, Module(MIXED, MIXED, MIXED), length=150, random=Random(2)
    ):
        frame = question_frame(question, Needs(home_language=language))
        clues, options = (
            {f["second"]["text"] for f in frame[side] if f.get("second")} for side in ("clues", "options")
        )
        assert not any(clue in option or option in clue for clue in clues for option in options)
        assert not any(face.get("second") for face in frame["clues"] + frame["options"] if "picture" in face)
        seen += len(clues | options)
    assert seen > 20


def test_algiers_is_not_matched_with_algeria_by_sight_in_arabic():
    question = Question("choice", "country", "capital", ("DZ",), ("EG", "DZ", "LY", "FR"))
    assert "second" not in json.dumps(question_frame(question, Needs(home_language="ar")))
    cards = second_names(["DZ", "EG"], "ar")
    assert sorted(cards) == ["capital Cairo", "country Algeria", "country Egypt"]
    assert cards["country Egypt"] == {"text": "مصر", "lang": "ar", "dir": "rtl"}


def test_in_a_live_quiz_it_is_on_the_pupil_s_own_screen_only(classroom, teacher, pupil, classmate):
    cast.give_support(pupil, no_typing=True, no_clocks=True, home_language="uk")
    lesson = lessons.start_lesson(classroom, [pupil, classmate])
    lessons.advance(quiz := lessons.open_quiz(lesson, [pupil, classmate], **TYPED, seconds=20))
    own, others = (lessons.quiz_frame(quiz, each) for each in (pupil, classmate))
    assert (own["question"]["form"], others["question"]["form"]) == ("choice", "typed")
    assert all(option["second"]["lang"] == "uk" for option in own["question"]["options"])
    assert '"uk"' not in json.dumps([others, ProjectorFeed(teacher, lesson.key).frame(None)], default=str)

    lessons.let_time_pass(quiz, 30)
    lessons.give(quiz, pupil, options_shown(own["question"]).index(right_answer(quiz.question, "en")))
    assert Evidence.objects.get(pupil=pupil).correct and LiveAnswer.objects.get(pupil=pupil).points


@pytest.mark.parametrize(
    ("support", "seconds", "is_covered"),
    [("extra_time", 170, False), ("extra_time", 190, True), ("no_clocks", 900, False)],
)
def test_a_card_table_waits_longer(pupil, classmate, client_for, support, seconds, is_covered):
    cast.give_support(pupil, **{support: True})
    wait(table := make_table("geogo", [pupil, classmate], cover_after=30), seconds)
    assert covered(poll(client_for(classmate), feed_path(table))) == [is_covered, False]
