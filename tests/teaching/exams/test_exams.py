import csv
import io
import json
import re
from datetime import timedelta

import pytest
from django.db.models import F
from django.http import Http404
from django.urls import reverse
from django.utils import timezone

from classrooms.models.evidence import Evidence
from classrooms.year.erasure import erase_pupil
from classrooms.year.export import everything_about
from games.tables.feed import TableFeed
from geography.places import PLACES
from geography.sets import SETS
from geography.worldmap import shape_key
from learning.progress import progress_of
from learning.scores import score_of
from quizzes.questions import right_answer
from quizzes.rounds import start_round
from teaching.exams import answering, making, rulings, running
from teaching.exams.models import Exam, ExamAnswer
from teaching.exams.sheets import sheets_of
from teaching.exams.timing import part_in
from tests.support import cast, lessons
from tests.support.questions import (
    CHOICE,
    EVERY_KIND,
    NUMBER,
    TYPED,
    act,
    change,
    make_exam,
    make_set,
    page_of,
    save,
    sit,
)
from tests.support.tables import make_table
from web.refusal import Refusal

NORDIC = SETS["nordic"].codes


@pytest.fixture
def score(client_for, teacher):
    def agreed(exam, pupil):
        """The pupil's sheet, the teacher's, the export and the report must all say it."""
        sheets = [
            client_for(pupil).get(page_of(exam)),
            client_for(teacher).get(reverse("exams:sheet", args=[exam.key, pupil.pk])),
        ]
        exported = (
            client_for(teacher)
            .get(reverse("exams:export", args=[exam.key, "csv"]))
            .content.decode("utf-8-sig")
        )
        (row,) = [row for row in csv.reader(io.StringIO(exported), delimiter=";") if row[0] == pupil.name]
        reported = score_of(Evidence.objects.filter(pupil=pupil))
        (found,) = {*(page.context["sheet"].score for page in sheets), (int(row[1]), int(row[2])), reported}
        return tuple(found)

    return agreed


def let_pass(exam, **time):
    Exam.objects.update(
        opens_at=F("opens_at") - timedelta(**time), closes_at=F("closes_at") - timedelta(**time)
    )
    exam.refresh_from_db()


def test_she_makes_it_and_swaps_questions_until_someone_begins(client_for, teacher, classroom, pupil):
    chosen = {
        "countries": "europe",
        "question_set": make_set(teacher).pk,
        "length": 5,
        "shown": "mixed",
        "asked": "mixed",
        "form": "mixed",
    }
    for _ in range(2):
        page = client_for(teacher).post(reverse("exams:new", args=[classroom.pk]), chosen, follow=True)
    exam = Exam.objects.get()
    assert (exam.title, len(page.context["questions"])) == ("Europe, Kapittel 3", 12)
    before = [row.question for row in exam.questions.all()]
    change(exam, making.swap, exam.questions.all()[3])
    after = [row.question for row in exam.questions.all()]
    assert [old == new for old, new in zip(before, after, strict=True)].count(False) == 1
    assert after[3].countries not in [question.countries for question in before]
    answering.begin(change(exam, running.open_now).pk, pupil)
    with pytest.raises(Refusal):
        change(exam, making.swap, exam.questions.first())


def test_it_is_shut_until_its_time_and_extra_time_holds(client_for, classroom, pupil, classmate):
    cast.give_support(classmate, extra_time=True)
    exam, now = make_exam(classroom, is_open=False), timezone.now()
    change(exam, running.set_times, now + timedelta(days=14), now + timedelta(days=14, minutes=20))
    assert "Glomma" not in client_for(pupil).post(page_of(exam), follow=True).text
    assert exam.title not in client_for(pupil).get("/").text
    states = []
    for wait in ({"days": 14}, {"minutes": 21}, {"minutes": 20}):
        let_pass(exam, **wait)
        states.append([part_in(exam, each).is_open for each in (pupil, classmate)])
    assert states == [[True, True], [False, True], [False, False]]


def test_all_get_the_same_questions_each_in_an_order_that_stays(classroom, pupil, classmate):
    exam = make_exam(classroom, EVERY_KIND, NORDIC)
    first, again, other = (answering.in_own_order(exam, each) for each in (pupil, pupil, classmate))
    assert first == again != other and set(first) == set(other)


@pytest.mark.parametrize(
    "module", [{"shown": "flag", "asked": "map"}, {"shown": "flag", "asked": "map", "form": "map"}]
)
def test_nothing_sent_tells_the_answer(client_for, classroom, pupil, module):
    exam, client = make_exam(classroom, [TYPED, NUMBER], NORDIC, **module), client_for(pupil)
    sit(exam, pupil, {0: "tja", 1: "1"}, hand_in=False)
    page = client.get(page_of(exam)).text
    fetched = [client.get(address) for address in set(re.findall(rf"/test/{exam.key}/\d+/\w+/", page))]
    assert fetched and all(reply.status_code == 200 for reply in fetched)
    sent = page + "".join(reply.text for reply in fetched if reply["Content-Type"] == "application/json")
    telling = [
        text for code in NORDIC for text in (PLACES[code].flag, PLACES[code].map_card, f'"{shape_key(code)}"')
    ]
    assert not [text for text in (*telling, "isbre", 'correct"') if text in sent]
    assert "2464" not in page and "2469" not in page  # a map's outlines hold every number
    assert not Evidence.objects.exists()


def test_the_rest_of_the_site_is_closed_only_while_she_writes(client_for, classroom, pupil, classmate):
    exam, client, round_ = make_exam(classroom), client_for(pupil), start_round(pupil, NORDIC)
    pages = ["/", "/atlas/", "/atlas/no/", "/quiz/", "/games/", "/learn/flags/", round_.get_absolute_url()]

    def closed():
        return {client.get(page).get("Location") == page_of(exam) for page in pages}

    assert closed() == {False}
    sit(exam, pupil, hand_in=False)
    assert closed() == {True} and client_for(classmate).get("/atlas/").status_code == 200
    change(exam, running.close_now)
    assert closed() == {False}
    change(exam, running.open_now)
    assert closed() == {True}
    exam.delete()
    assert client.get("/atlas/").status_code == 200


def test_the_later_answer_stands_whichever_arrives_first(classroom, pupil):
    exam = make_exam(classroom, [TYPED])
    sit(exam, pupil, {0: None}, hand_in=False)
    for text, seconds_ago in (("elv", 30), ("isbre", 10), ("elv", 30), ("fjord", 20)):
        save(exam, pupil, exam.questions.get(), text, seconds_ago)
    assert ExamAnswer.objects.get().given == "isbre"


def test_an_answer_that_the_wifi_held_up_counts_and_is_marked_but_one_given_afterwards_does_not(
    classroom, pupil
):
    exam = make_exam(classroom, [TYPED, NUMBER])
    sit(exam, pupil, {0: None, 1: None}, hand_in=False)
    let_pass(change(exam, running.close_now), seconds=5)
    first, second = exam.questions.all()
    assert save(exam, pupil, first, "isbre", seconds_ago=60)["ok"]
    assert save(exam, pupil, second, "2469")["code"] == "too_late"
    assert list(ExamAnswer.objects.values_list("correct", "is_late")) == [(True, True)]


def test_there_is_no_feedback_until_the_release_and_then_only_her_own(
    client_for, classroom, pupil, classmate, score
):
    exam = make_exam(classroom, countries=["NO", "SE"])
    sit(exam, pupil, {1: None})
    sit(exam, classmate, {1: "kanelbolle"})
    assert "Glomma" not in client_for(pupil).get(page_of(exam)).text and not progress_of(pupil).facts
    for _ in range(2):
        change(exam, running.release)
    page = client_for(pupil).get(page_of(exam)).text
    assert "621 km" in page and "kanelbolle" not in page and "Åse" not in page
    assert score(exam, pupil) == (3, 4) and len(progress_of(pupil).facts) == 2


def test_accepting_correcting_and_dropping_move_every_mark_and_can_be_undone(
    classroom, pupil, classmate, score
):
    exam = make_exam(classroom)
    choice, typed = exam.questions.all()
    tana = choice.question.options.index("Tana")
    sit(exam, pupil, {1: "Jøkel"})
    sit(exam, classmate, {0: tana, 1: " jøkel"})
    change(exam, running.release)

    def marks():
        return [score(exam, each) for each in (pupil, classmate)]

    assert marks() == [(1, 2), (0, 2)]
    change(exam, rulings.accept, typed.answers.first(), is_accepted=True)
    assert marks() == [(2, 2), (1, 2)]
    change(exam, rulings.correct_the_key, choice, tana)
    assert marks() == [(1, 2), (2, 2)]
    for counts_for, wanted in (
        ("nobody", [(1, 1), (1, 1)]),
        ("everybody", [(2, 2), (2, 2)]),
        ("", [(1, 2), (2, 2)]),
    ):
        change(exam, rulings.drop, choice, counts_for)
        assert marks() == wanted
    change(exam, rulings.accept, typed.answers.first(), is_accepted=False)
    assert marks() == [(0, 2), (1, 2)]


def test_the_key_of_every_kind_can_be_corrected(classroom, pupil):
    exam = make_exam(classroom, EVERY_KIND)
    rows = list(exam.questions.all())
    right = [right_answer(row.question, "nb") for row in rows]
    others = [(right[0] + 1) % 4, [0, 1, 2], 1 - right[2], "jøkel", "1000", right[5][::-1], [10, 10]]
    sit(exam, pupil, dict(enumerate(others)))
    assert sheets_of(exam, pupil)[0].score == (0, 7)
    for row, answer in zip(rows, others, strict=True):
        change(exam, rulings.correct_the_key, row, answer)
    assert sheets_of(exam, pupil)[0].score == (7, 7)


def test_answers_that_arrive_after_the_release_count_unless_it_was_handed_in(
    classroom, pupil, classmate, score
):
    exam = make_exam(classroom, [TYPED])
    sit(exam, pupil, {0: None}, hand_in=False)
    sit(exam, classmate, {0: None})
    change(exam, running.release)
    replies = [save(exam, each, exam.questions.get(), "isbre", seconds_ago=60) for each in (pupil, classmate)]
    assert [reply["ok"] for reply in replies] == [True, False]
    assert (score(exam, pupil), score(exam, classmate)) == ((1, 1), (0, 1))


def test_a_rewritten_question_reaches_only_the_tests_that_nobody_has_begun(
    client_for, teacher, classroom, pupil
):
    made, waiting, begun = make_set(teacher, [TYPED]), make_exam(classroom), make_exam(classroom)
    sit(begun, pupil)
    page = reverse("questions:question", args=[made.pk, made.questions.get().pk])
    client_for(teacher).post(page, {"kind": "typed", "prompt": "Is i fjellet", "accepted": "bre"})
    assert [exam.questions.last().question.own.prompt for exam in (waiting, begun)] == [
        "Is i fjellet",
        TYPED.prompt,
    ]


def test_a_test_that_is_opened_in_a_live_quiz_takes_the_class_along_and_an_older_one_does_not(
    classroom, pupil
):
    make_exam(classroom)
    quiz = lessons.open_quiz(lessons.start_lesson(classroom, [pupil]), [pupil])
    assert lessons.follow(pupil)["place"]["url"] == quiz.get_absolute_url()
    exam = make_exam(classroom)
    assert lessons.follow(pupil)["place"]["url"] == page_of(exam)


def test_a_reopened_test_goes_on_with_its_answers(classroom, pupil, classmate):
    exam = make_exam(classroom)
    sit(exam, pupil, {1: "elv"}, hand_in=False)
    sit(exam, classmate)
    for reopen in (running.open_now, lambda locked: running.reopen_for(locked, pupil)):
        change(change(exam, running.close_now), reopen)
        frame = act(exam, pupil, do="save", answers=[])["frame"]
        assert frame["is_open"] and frame["answers"][str(exam.questions.last().pk)]["answer"] == "elv"
        assert part_in(exam, classmate).is_done


def test_the_absent_pupil_is_not_counted_sees_nothing_and_has_a_resit(
    client_for, teacher, classroom, pupil, classmate, score
):
    exam = make_exam(classroom)
    sit(exam, pupil, {1: "jøkel"})
    change(exam, rulings.accept, ExamAnswer.objects.get(given="jøkel"), is_accepted=True)
    change(exam, running.release)
    assert client_for(teacher).get(exam.get_absolute_url()).context["percent"] == 100
    assert "Glomma" not in client_for(classmate).get(page_of(exam)).text
    change(exam, running.reopen_for, classmate)
    assert exam.title in client_for(classmate).get("/").text
    sit(exam, classmate, {0: None, 1: "Jøkel"})
    assert score(exam, classmate) == (1, 2)


def test_support_holds(client_for, classroom, pupil, score):
    cast.give_support(pupil, no_typing=True, fewer_options=True, no_clocks=True, home_language="uk")
    exam = make_exam(classroom, [CHOICE, TYPED, NUMBER], ["UA"], shown="flag", asked="country", form="typed")
    change(exam, running.set_times, None, timezone.now() + timedelta(minutes=10))
    page = client_for(pupil).post(page_of(exam), follow=True).context
    assert page["frame"]["seconds_left"] is None and "Україна" in json.dumps(
        page["questions"], ensure_ascii=False
    )
    for each in page["questions"]:
        options = {
            option["text"]: at
            for at, option in enumerate(each["question"]["options"])
            if not option.get("hidden")
        }
        # The set's other answers are the wrong options of a typed question.
        right = next(text for text in ("isbre", "Glomma", "2469", "Ukraine") if text in options)
        assert (
            len(options) == 3 and save(exam, pupil, exam.questions.get(pk=each["id"]), options[right])["ok"]
        )
    assert score(change(exam, running.release), pupil) == (4, 4)


def test_a_sheet_shows_what_was_asked_then_and_is_the_pupil_s_own_data(client_for, teacher, classroom, pupil):
    made = make_set(teacher, [TYPED])
    exam = make_exam(classroom, made.own)
    sit(exam, pupil, {0: "=1+1"})
    made.delete()
    assert TYPED.prompt in client_for(pupil).get(page_of(change(exam, running.release))).text
    assert everything_about(pupil)["records"]["exams.examanswer"][0]["given"] == "=1+1"
    erase_pupil(pupil)
    assert not ExamAnswer.objects.exists()


def test_the_paper_twin_has_every_question_and_only_its_key_has_the_answers(client_for, teacher, classroom):
    exam = make_exam(classroom, EVERY_KIND, NORDIC, form="mixed")
    sheet, key = (
        client_for(teacher).get(reverse("exams:paper", args=[exam.key]), query).text
        for query in ({}, {"key": 1, "paper": "letter"})
    )
    assert all(own.prompt in sheet for own in EVERY_KIND)
    assert [
        (text in sheet, text in key) for text in ("isbre", "2469 (2464 – 2474)", "target", "letter.")
    ] == [(False, True)] * 4


def test_a_class_that_waits_in_a_lesson_is_led_to_the_test(classroom, pupil):
    lessons.start_lesson(classroom, [pupil])
    exam = make_exam(classroom)
    assert lessons.follow(pupil)["place"]["url"] == page_of(exam)


def test_a_table_that_is_open_in_another_tab_is_closed_while_she_writes(classroom, pupil):
    table = make_table("geogo", [pupil, "easy"])
    assert TableFeed(pupil, table.key).frame(None)
    sit(make_exam(classroom), pupil, hand_in=False)
    with pytest.raises(Http404):
        TableFeed(pupil, table.key)
