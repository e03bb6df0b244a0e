"""The migration must find in 1.0.0's rows what rounds now write down as they go."""

from importlib import import_module

import pytest
from django.apps import apps

from classrooms.models.evidence import Attempt, Evidence
from quizzes.answering import answer_question
from quizzes.models.rounds import Round
from quizzes.practice import start_practice
from quizzes.rounds import start_on_mistakes, start_round
from teaching.homework.starting import round_for
from tests.support.homework import give_homework
from tests.support.rounds import finish

mark_retries = import_module("quizzes.migrations.0002_mark_retries").mark_retries
COUNTRIES = ["NO", "SE", "DK", "FI", "IS", "DE", "FR", "ES", "IT", "PL", "PT", "IE"]


def marked():
    rows = Evidence.objects.exclude(timed_out=True, is_retry=True)
    return (
        sorted(rows.values_list("source", "step", "country", "correct", "is_retry", "timed_out")),
        dict(Attempt.objects.values_list("source", "activity")),
    )


def as_in_the_first_release():
    Evidence.objects.filter(timed_out=True).delete()
    Evidence.objects.update(is_retry=False)
    Attempt.objects.exclude(activity="quiz").update(activity="practice")


@pytest.mark.parametrize("rounds_are_kept", [True, False])
def test_retries_and_kinds_of_round_are_found_again(classroom, pupil, rounds_are_kept):
    quiz = start_round(pupil, COUNTRIES, seed=1)
    finish(quiz, misses=7)
    finish(start_on_mistakes(quiz), misses=1)
    finish(start_round(pupil, COUNTRIES, shown="country", asked="flag", form="pairs", seed=2), misses=1)
    finish(start_practice(pupil, seed=3), misses=2)
    finish(round_for(pupil, give_homework(classroom, "goal"), seed=4), misses=1)
    if rounds_are_kept:
        finish(start_practice(pupil, COUNTRIES, seed=5))
        timed = start_round(pupil, COUNTRIES, seconds=8, seed=6)
        answer_question(timed, 0, None, timed_out=True)
        finish(timed)
    else:
        Round.objects.all().delete()
    expected = marked()
    assert set(expected[1].values()) == {"quiz", "practice", "goal", "other-practice"}

    as_in_the_first_release()
    mark_retries(apps, None)
    assert marked() == expected
