"""Practice shows a place before it asks, and follows the pupil."""

from statistics import fmean

import pytest

from geography.hooks import hook
from geography.places import PLACES
from geography.sets import SETS
from quizzes.challenge import CHALLENGES, FIRST_LEVEL, next_level
from quizzes.feed import round_frame
from quizzes.practice import start_practice
from quizzes.preferences import challenge_of
from quizzes.questions.run import Run
from quizzes.rounds import start_round
from scripts.benchmarks.learners.plans import PLANS
from scripts.benchmarks.learners.pupils import TALENTS
from scripts.benchmarks.learners.weeks import six_weeks
from tests.support.rounds import answer_next, finish


def test_the_first_round_shows_the_nordic_countries_once_before_it_asks(pupil):
    round_ = start_practice(pupil)
    meeting = round_frame(round_)["meeting"]
    assert sorted(place["name"] for place in meeting) == ["Denmark", "Finland", "Iceland", "Norway", "Sweden"]
    assert all(place["hook"] and place["capital"] for place in meeting)
    answer_next(round_, rightly=False)
    assert not any(step.meets for step in Run.from_json(round_.run).waiting)


@pytest.mark.parametrize("misses", [0, 4, 99])
def test_no_place_is_asked_about_before_it_is_met_and_they_come_a_few_at_a_time(pupil, misses):
    met = set()
    for seed in range(6):
        round_ = start_practice(pupil, seed=seed)
        for step in Run.from_json(round_.run).waiting:
            met.update(step.meets)
            assert step.question.countries[0] in met and len(step.meets) <= 5
        finish(round_, misses=misses)
    assert len(met) >= 5


@pytest.mark.parametrize(("share", "steps"), [(1, 2), (0.85, 1), (0.8, 0), (0.7, 0), (0.6, -1), (0.3, -2)])
def test_the_level_moves_towards_three_right_of_four(share, steps):
    assert next_level(3, share) == 3 + steps
    assert (next_level(0, 0), next_level(len(CHALLENGES) - 1, 1)) == (0, len(CHALLENGES) - 1)


def test_only_practice_moves_the_level(pupil):
    finish(start_round(pupil, SETS["africa"].codes), misses=99)
    assert challenge_of(pupil) == FIRST_LEVEL
    finish(start_practice(pupil), misses=99)
    assert challenge_of(pupil) == 0


@pytest.mark.slow
def test_simulated_learners_come_nearer_to_each_other_than_under_one_plan_for_all():
    def share(talent, plan):
        return fmean(six_weeks(TALENTS[talent], PLANS[plan], seed).share_right for seed in range(200, 203))

    weak, strong = share("weak", "adaptive"), share("strong", "adaptive")
    assert 0.68 < weak < strong < 0.85
    assert strong - weak < (share("strong", "1.0.0") - share("weak", "1.0.0")) / 2


@pytest.mark.parametrize("language", ["nb", "nn", "en"])
def test_every_place_has_something_to_be_remembered_by(language):
    assert [
        code
        for code in PLACES
        if not 3 < len(line := hook(code, language)) < 260 or "°" in line or ".." in line
    ] == []
