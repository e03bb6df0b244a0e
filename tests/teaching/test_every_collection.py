"""Homework, the lesson, the report and the printouts, with places that are no states."""

import io
from datetime import timedelta

import openpyxl
import pytest
from django.urls import reverse

from classrooms.models.assignments import Assignment
from classrooms.models.worker import note_pulse
from games.models import Table
from geography.collections import COLLECTIONS
from geography.places import PLACES
from learning.reports.store import serve
from quizzes.questions import Question
from teaching.homework.starting import round_for
from teaching.lessons.ending import ending_of
from tests.support import lessons
from tests.support.answers import learn, mix_up
from tests.support.rounds import finish

COUNTIES, RIVERS = COLLECTIONS["regions-NO"].codes, COLLECTIONS["rivers"].codes
MIXED_LIST = [*COUNTIES[:3], *RIVERS[:3], "GE", "us-georgia"]


@pytest.fixture
def give(client_for, teacher, classroom):
    def post(countries, **changes):
        usual = {"kind": "quiz", "shown": "mixed", "asked": "mixed", "form": "mixed", "length": 10}
        usual |= {"game": "geogo", "facets": ["capital", "flag", "map"], "audience": "class"}
        fields = {**usual, "countries": countries, "due_on": classroom.today() + timedelta(days=3), **changes}
        return client_for(teacher).post(reverse("homework:new", args=[classroom.pk]), fields, follow=True)

    return post


@pytest.fixture
def report(client_for, teacher, classroom):
    def get(name, **query):
        note_pulse()
        serve(classroom.pk)
        response = client_for(teacher).get(reverse(f"dashboard:{name}", args=[classroom.pk]), query)
        assert response.status_code == 200
        return response

    return get


@pytest.mark.parametrize("kind", ["quiz", "goal"])
@pytest.mark.parametrize("codes", [COUNTIES, RIVERS[:8], MIXED_LIST])
def test_homework_is_given_done_and_reported(give, report, client_for, pupil, kind, codes):
    assert "The homework is given" in give(codes, kind=kind).text
    homework = Assignment.objects.get()
    round_ = round_for(pupil, homework, seed=1)
    asked = finish(round_, misses=3)
    assert {question.countries[0] for question in asked} & set(codes)
    for address in (round_.get_absolute_url(), reverse("home:index")):
        assert client_for(pupil).get(address).status_code == 200
    for page in ("class", "grid", "sheets", "printouts", "csv"):
        report(page)


@pytest.mark.parametrize(
    ("codes", "changes", "cause"),
    [
        (RIVERS[:5], {"shown": "flag", "form": "choice"}, "These places have no flags"),
        (RIVERS[:5], {"kind": "goal", "facets": ["capital"]}, "These places have no capitals"),
        (MIXED_LIST, {"kind": "game"}, "A deck takes its places from one map"),
    ],
)
def test_homework_that_the_places_cannot_give_is_refused(give, codes, changes, cause):
    assert cause in give(codes, **changes).text
    assert not Assignment.objects.exists()


def test_game_homework_deals_the_counties(give, client_for, pupil):
    give(COUNTIES, kind="game")
    client_for(pupil).post(reverse("homework:start", args=[Assignment.objects.get().pk]))
    assert set(Table.objects.get().options["countries"]) == set(COUNTIES)


def test_the_report_keeps_the_subjects_apart(report, pupil):
    learn(pupil, "GE")
    mix_up(pupil, "us-georgia", "us-alabama", "map")
    mix_up(pupil, "no-vestfold", "no-ostfold", "map")
    assert "Vestfold" in report("class", collection="regions-NO").text
    assert "Vestfold" not in report("class", collection="regions-US").text
    rows = openpyxl.load_workbook(io.BytesIO(report("xlsx").content))["All results"].values
    assert {row[-1] for row in rows if row[1] == "Georgia"} == {"Countries", "US states"}


@pytest.mark.parametrize("key", [key for key in COLLECTIONS if key != "states"])
def test_each_collection_can_be_printed(report, key):
    places = [PLACES[code] for code in COLLECTIONS[key].codes]
    assert report("cards", set=key).text.count('class="card"') == sum(3 + bool(p.capital) for p in places)
    assert report("worksheet", set=key, capitals="on").text.count("<li>\n        <b>") == 2 * len(places)


@pytest.mark.parametrize("form", ["choice", "map", "typed", "pairs"])
@pytest.mark.parametrize("key", ["regions-NO", "rivers"])
def test_a_live_quiz_runs_to_its_summary(classroom, pupil, key, form):
    lesson = lessons.start_lesson(classroom, [pupil])
    shown, asked = ("country", "map") if form == "map" else ("map", "country")
    quiz = lessons.open_quiz(lesson, [pupil], countries=key, shown=shown, asked=asked, form=form, length=5)
    lessons.advance(quiz)
    code = Question.from_json(quiz.questions[0]).countries[0]
    assert code not in str(lessons.quiz_frame(quiz, pupil))
    lessons.give(quiz, pupil, None)
    lessons.advance(quiz)
    assert code in ending_of(lesson).to_practise


def test_a_lesson_deals_rivers(classroom):
    lesson = lessons.start_lesson(classroom, lessons.make_pupils(classroom, 4))
    lessons.seat(lesson, countries="rivers-first")
    lessons.teach(lesson, "deal")
    assert Table.objects.get().options["kinds"] == ["country", "map", "answer"]
