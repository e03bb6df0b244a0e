"""Reading maps and figures: fair questions, true maps, and a score with no mastery."""

import json
import re
from dataclasses import replace
from itertools import pairwise
from math import dist
from random import Random
from xml.etree import ElementTree

import pytest
from django.urls import reverse
from django.utils import timezone

from classrooms.models.evidence import Evidence
from geography.collections import COLLECTIONS
from geography.figures import FIGURES
from geography.languages import LANGUAGES
from geography.sets import SETS
from learning.reports.compute import compute
from quizzes.frames import question_frame
from quizzes.models.rounds import Round
from quizzes.questions import Module, Question, make_questions, right_answer, show
from quizzes.questions.skills import SKILLS
from quizzes.rounds import start_on_mistakes
from quizzes.summary import summarise
from teaching.homework.starting import round_for
from teaching.lessons.ending import ending_of
from teaching.lessons.quiz.room import stage_frame
from tests.support import lessons
from tests.support.homework import give_homework
from tests.support.rounds import finish, waiting

WORLD = SETS["world"].codes


def made(key, codes=WORLD, length=20):
    return make_questions(codes, Module(key), length, random=Random(key))


def asking(key, about, answer, *others):
    return Question("choice", key, "country", (answer,), (answer, *others), about=about)


def drawn(question):
    """The map, and the dot of each name on it."""
    svg = ElementTree.fromstring(show(question, "en")["clues"][0]["sketch"])
    parts = list(svg)
    dots = {
        name.text: (float(dot.get("cx")), float(dot.get("cy")))
        for dot, name in pairwise(parts)
        if name.get("class").startswith("name")
    }
    return svg, dots


def of_class(svg, kind):
    return [part for part in svg if part.get("class") == kind]


@pytest.mark.parametrize("key", SKILLS)
def test_every_collection_and_a_lone_island_give_a_full_round(key):
    for codes in (*(each.codes for each in COLLECTIONS.values()), ["TV"], ["IL"]):
        assert len(set(made(key, codes, 5))) == 5, codes[0]


@pytest.mark.parametrize("key", SKILLS)
def test_what_is_sent_is_the_same_whichever_option_is_right_but_for_the_prompt(key):
    for question, language in zip(made(key, length=3), LANGUAGES, strict=True):
        for asked in (question, replace(question, text_only=True)):
            sent = [show(replace(asked, countries=(code,)), language) for code in asked.options]
            assert len({json.dumps(each | {"prompt": ""}) for each in sent}) == 1
        assert len(json.dumps(question_frame(question))) < 25_000


def test_the_prompts_state_what_an_atlas_says():
    def prompt(language, *question):
        return show(asking(*question), language)["prompt"].replace("\xa0", " ")

    assert prompt("nb", "compass", "NO", "SE", "DK") == "Hvilken by ligger øst for Oslo?"
    assert prompt("nn", "distance", "NO", "SE", "DK") == "Kva by ligg om lag 420 km frå Oslo?"
    assert prompt("en", "grid", "", "CL", "PE") == "Which of these lies at 33° south, 71° west?"
    assert prompt("nb", "colours", "people", "DE", "DK") == "I hvilket land er folketallet 50–100 millioner?"


def test_measuring_with_the_scale_gives_the_answer():
    for question in made("distance"):
        svg, dots = drawn(question)
        shown, start = show(question, "en"), SKILLS["distance"].name(question.about).en
        step = int(re.sub(r"\D", "", of_class(svg, "note")[1].text))
        km_per_unit = step / float(of_class(svg, "bar")[0].get("width"))
        wanted = int(re.sub(r"\D", "", shown["prompt"].partition("km")[0]))
        ratios = [dist(dots[start], dots[each["text"]]) * km_per_unit / wanted for each in shown["options"]]
        assert ratios.pop(right_answer(question, "en")) == pytest.approx(1, abs=0.08)
        assert not [ratio for ratio in ratios if 0.7 < ratio < 1.45]


def test_the_answer_lies_that_way_on_the_map():
    for question in made("compass"):
        _, dots = drawn(question)
        (x, y), (start_x, start_y) = (
            dots[SKILLS["compass"].name(code).en] for code in (*question.countries, question.about)
        )
        far = 0.38 * dist((x, y), (start_x, start_y))
        ways = {"north": start_y - y, "south": y - start_y, "east": x - start_x, "west": start_x - x}
        way = "-".join(name for name, length in ways.items() if length > far)
        assert f"lies {way} of" in show(question, "en")["prompt"]


def test_the_grid_has_lines_to_read_both_ways():
    for question in made("grid"):
        lines = of_class(drawn(question)[0], "grid")
        upright = sum(line.get("x1") == line.get("x2") for line in lines)
        assert min(upright, len(lines) - upright) >= 2


def test_higher_or_lower_is_never_close_and_never_about_poverty():
    fair = SKILLS["higher"].is_fair
    assert fair(asking("higher", "people", "SE", "NO"))
    assert not fair(asking("higher", "people", "NO", "SE"))
    assert not fair(asking("higher", "people", "IN", "CN"))
    assert not fair(asking("higher", "area", "SE", "DK"))  # Greenland would make it a trick
    for question in made("higher", length=100):
        more, less = sorted(FIGURES[question.about].readings[code].span for code in question.options)[::-1]
        assert question.about in ("people", "area", "highest") and more[0] > 1.25 * less[1]


def test_in_words_the_step_is_still_the_pupils():
    question = replace(asking("compass", "NO", "SE", "DK"), text_only=True)
    (clue,) = show(question, "en")["clues"]
    assert clue["sketch"] is None
    assert clue["description"].splitlines()[1:] == ["Stockholm: to the right.", "Copenhagen: down."]


@pytest.mark.django_db
def test_a_visitor_finds_it_on_the_quiz_page_and_practises_the_mistake(client):
    client.post(reverse("quizzes:choose"), {"set": "nordic", "ready_made": "grid", "length": 5})
    round_ = Round.objects.get()
    asked = finish(round_, misses=1)
    assert (len(asked), summarise(round_).right, summarise(round_).total) == (6, 4, 5)
    assert "the latitude on the left" in client.get(round_.get_absolute_url()).text
    assert [each.countries for each in waiting(start_on_mistakes(round_))] == [asked[0].countries]


def test_homework_is_in_the_score_and_outside_mastery(classroom, pupil):
    options = {"shown": "distance", "asked": "country", "form": "choice", "length": 5}
    finish(round_for(pupil, give_homework(classroom, options=options)), misses=2)
    report = compute(classroom, timezone.now())
    assert (report["right"], report["answers"], report["confusions"]) == (3, 5, [])
    assert not any(report["totals"].values()) and not Evidence.objects.counted().exists()


def test_a_live_quiz_counts_the_votes_and_leaves_no_facts_to_practise(classroom):
    pupils = lessons.make_pupils(classroom, 2)
    lesson = lessons.start_lesson(classroom, pupils)
    quiz = lessons.open_quiz(lesson, pupils, shown="compass", asked="flag", form="typed", length=5)
    lessons.advance(quiz)
    right = right_answer(quiz.question, "nb")
    lessons.give(quiz, pupils[0], right)
    lessons.give(quiz, pupils[1], (right + 1) % 4)
    wall, ending = stage_frame(quiz), ending_of(lesson)
    assert (wall["votes"][right], sum(wall["votes"])) == (1, 2)
    assert "found" in wall["feedback"]["sketch"]
    assert (ending.right, ending.answers, ending.facts, ending.confusions) == (1, 2, [], [])
