"""Switching between pictures and words tells nothing, and costs nothing on another device."""

from random import Random

import pytest
from django.urls import reverse

from classrooms.models.evidence import Evidence
from geography.countries import COUNTRIES
from geography.descriptions import describe_map_exactly
from geography.sets import NAMED_SETS
from quizzes.preferences import choose_text_only
from quizzes.questions import FORMS, Module, Question, in_words, make_questions, right_answer, show
from quizzes.rounds import start_round
from tests.support.rounds import waiting
from tests.support.sockets import poll

EUROPE = NAMED_SETS["europe"].codes


def descriptions(question):
    page = show(question, "en")
    return [face["description"] for face in page["clues"] + page["options"] if "description" in face]


@pytest.mark.parametrize("form", FORMS)
def test_switching_to_and_fro_draws_nothing_again(pupil, form):
    round_ = start_round(pupil, EUROPE, form=form, length=30)
    seen = [waiting(round_)]
    for text_only in (True, False, True):
        choose_text_only(pupil, text_only)
        seen.append(waiting(round_))

    assert (seen[2], seen[3]) == (seen[0], seen[1])
    for pictured, worded in zip(seen[0], seen[1], strict=True):
        assert worded.text_only
        assert form == "map" or (worded.form, worded.options) == (pictured.form, pictured.options)


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize("began_in_words", [False, True])
def test_a_right_answer_from_a_device_that_has_not_switched_is_right(pupil, client_for, form, began_in_words):
    round_ = start_round(pupil, EUROPE, shown="flag", form=form)
    choose_text_only(pupil, began_in_words)
    on_the_screen = waiting(round_)[0]
    choose_text_only(pupil, not began_in_words)

    action = {"do": "answer", "answer": right_answer(on_the_screen, "en")}
    reply = poll(client_for(pupil), reverse("quizzes:round_feed", args=[round_.key]), action, 0)

    feedback = reply["frame"]["feedback"]
    assert (feedback["correct"], feedback["form"]) == (True, on_the_screen.form)
    assert set(Evidence.objects.values_list("correct", "form")) == {(True, on_the_screen.form)}


@pytest.mark.parametrize(
    "module", [Module("map", "country"), Module("country", "map"), Module("country", "flag")]
)
def test_the_words_for_a_pictured_question_tell_its_options_apart_and_rule_none_out(module):
    for question in make_questions(COUNTRIES, module, random=Random(1)):
        said = descriptions(in_words(question))
        assert not any(one.startswith(other) for one in said for other in said if one is not other)
        borders = [words.partition("Borders ")[2].replace(" and ", ", ").split(".")[0] for words in said]
        named = {name for listed in borders for name in listed.split(", ")}
        assert not named & {COUNTRIES[code].name.en for code in question.options}


def test_the_exact_words():
    place = Question("choice", "map", "country", ("NO",), ("NO", "SE", "DK", "IS"))
    assert descriptions(in_words(place)) == [
        "Northern Europe. Borders Finland, Russia and 1 more. Around 60° north, 11° east."
    ]
    flag = Question("typed", "flag", "country", ("CO",))
    assert descriptions(in_words(flag)) == ["Horizontal bands of yellow, blue and red. Nothing else."]
    assert len({describe_map_exactly(code, "nb", COUNTRIES) for code in COUNTRIES}) == len(COUNTRIES)
