"""An answer that follows from the set is no evidence."""

from collections import Counter
from random import Random

import pytest

from classrooms.models.evidence import Evidence
from geography.countries import COUNTRIES
from geography.sets import NAMED_SETS
from learning.mastery import Level
from learning.progress import progress_of
from quizzes.questions import MIXED, Module, make_questions
from quizzes.questions.run import Run
from quizzes.rounds import start_round
from tests.support.rounds import finish

NORDIC = NAMED_SETS["nordic"].codes
EUROPE = NAMED_SETS["europe"].codes


def given_away(codes, module, seed=0):
    questions = make_questions(codes, module, random=Random(seed))
    return [code in question.given_away for question in questions for code in question.countries]


@pytest.mark.parametrize("codes", [["TV"], ["TV", "NO"], ["TV", "NO", "PE"]])
@pytest.mark.parametrize(
    ("shown", "asked", "form"),
    [
        (MIXED, "country", "typed"),
        (MIXED, "country", "choice"),
        ("flag", "capital", "typed"),
        ("flag", "map", "map"),
    ],
)
def test_knowing_a_tiny_set_earns_the_score_and_no_mastery(pupil, codes, shown, asked, form):
    for _ in range(3):
        finish(round_ := start_round(pupil, codes, shown=shown, asked=asked, form=form))
    assert set(progress_of(pupil).facts.values()) == {Level.STARTED}
    assert set(Evidence.objects.values_list("correct", "helped")) == {(True, True)}
    assert Run.from_json(round_.run).streaks[-1] == len(Evidence.objects.filter(source=round_.source))


def test_the_capital_of_a_single_country_must_still_be_known(pupil):
    for _ in range(2):
        finish(start_round(pupil, ["TV"], shown="country", asked="capital", form="typed"))
    assert progress_of(pupil).of_fact("TV", "capital") == Level.KNOWN


@pytest.mark.parametrize("seed", range(5))
def test_the_last_ones_are_found_by_elimination(seed):
    last_two = [False, False, False, True, True]
    assert given_away(NORDIC, Module("flag", "country"), seed) == last_two
    assert given_away(NORDIC, Module("flag", "country", "typed"), seed) == last_two
    assert given_away(NORDIC, Module("country", "map", "map"), seed) == last_two
    assert given_away(NORDIC, Module("country", "flag", "pairs"), seed) == [False] * 4 + [True]
    assert given_away(EUROPE, Module("flag", "country"), seed) == [False] * 49 + [True] * 2
    assert given_away(NORDIC, Module("country", "capital"), seed) == [False] * 5


def test_a_pupil_who_knows_only_the_set_guesses_at_most_one_in_three_of_what_counts():
    random, guessed = Random(1), Counter()
    for _ in range(150):
        codes = random.sample(sorted(COUNTRIES), random.randint(1, 8))
        module = Module(MIXED, "country", random.choice(["choice", "typed"]), random.random() < 0.2)
        times = Counter()
        for question in make_questions(codes, module, 10, random=random):
            (code,) = question.countries
            offered = [other for other in codes if other in (question.options or codes)]
            likeliest = [other for other in offered if times[other] == min(times[each] for each in offered)]
            times[code] += 1
            if not question.given_away:
                guessed[random.choice(likeliest) == code] += 1
    assert guessed.total() > 300
    assert guessed[True] / guessed.total() < 1 / 3
