"""Every collection can be asked in every form that fits it, fairly."""

import json
from random import Random

import pytest

from geography.collections import COLLECTIONS
from geography.languages import LANGUAGES
from geography.places import PLACES, STATES
from geography.worldmap import shape_key
from quizzes.questions import (
    MIXED,
    BadAnswer,
    Module,
    Question,
    judge_answer,
    make_question,
    make_questions,
    right_answer,
    show,
)

OTHERS = [key for key in COLLECTIONS if key != STATES]
MODULES = [
    Module(),
    Module(text_only=True),
    Module(form="pairs"),
    Module(form="typed"),
    Module("country", "map", "map"),
    Module("flag", "country"),
    Module("capital", MIXED, MIXED),
]


@pytest.mark.parametrize("key", OTHERS)
def test_each_question_stays_in_its_collection_and_has_exactly_one_right_answer(key):
    random = Random(key)
    for module in MODULES:
        questions = make_questions(COLLECTIONS[key].codes, module, 12, random=random)
        assert questions
        for question in questions:
            language = random.choice(LANGUAGES)
            places = [PLACES[code] for code in (*question.countries, *question.options)]
            assert {place.collection for place in places} == {key}
            assert all({question.shown, question.asked} <= set(place.facets) for place in places)
            assert judge_answer(question, right_answer(question, language), language).correct, question
            shown = show(question, language)
            assert len({json.dumps(option) for option in shown["options"]}) == len(question.options), question
            assert not [place for place in places if f'"{place.code}"' in json.dumps(shown)]
            assert question.form in ("typed", "map") or len(question.options) >= 2


def test_a_mixed_list_never_mixes_collections_in_one_question():
    codes = [code for key in (STATES, "regions-NO", "rivers") for code in COLLECTIONS[key].codes[:5]]
    for form in ("choice", "pairs"):
        questions = make_questions(codes, Module("country", "map", form), random=Random(1))
        assert sorted(code for question in questions for code in question.countries) == sorted(codes)
        assert all(len({PLACES[code].collection for code in each.options}) == 1 for each in questions)


def named(key, name):
    return next(code for code in COLLECTIONS[key].codes if PLACES[code].name.nb == name)


def test_prompts_speak_of_the_kind_of_place():
    def prompt(code, module, language):
        return show(make_question(code, module, random=Random(1)), language)["prompt"]

    nile, nordland = named("rivers", "Nilen"), named("regions-NO", "Nordland")
    assert prompt(nile, Module("map", "country"), "nb") == "Hvilken elv er dette?"
    assert prompt(nordland, Module("country", "capital"), "en") == "What is the seat of this county?"
    assert prompt("NO", Module("flag", "country"), "nn") == "Kva land har dette flagget?"


def test_a_prompt_does_not_rule_out_options_of_another_kind():
    fjord, peak = named("nature-NO", "Sognefjorden"), named("nature-NO", "Galdhøpiggen")
    question = Question("choice", "map", "country", (fjord,), (fjord, peak))
    assert show(question, "en")["prompt"] == "Which place is this?"


def test_a_seat_of_two_counties_never_has_two_right_answers():
    akershus, oslo = named("regions-NO", "Akershus"), named("regions-NO", "Oslo")
    for seed in range(20):
        question = make_question(akershus, Module("capital", "country", "typed"), random=Random(seed))
        assert question.shown != "capital" or (question.options and oslo not in question.options)


def test_a_tap_in_the_adriatic_is_right_for_the_mediterranean_but_not_the_other_way():
    adriatic, mediterranean = named("seas", "Adriaterhavet"), named("seas", "Middelhavet")

    def is_right(wanted, tapped):
        return judge_answer(
            Question("map", "country", "map", (wanted,), area="seas"), shape_key(tapped), "nb"
        ).correct

    assert is_right(mediterranean, adriatic) and is_right(adriatic, adriatic)
    assert not is_right(adriatic, mediterranean)
    with pytest.raises(BadAnswer):
        is_right(adriatic, "IT")
