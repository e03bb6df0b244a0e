"""Daily practice as a pupil meets it, day after day, through the real rounds."""

from itertools import pairwise
from random import Random

import pytest

from geogo_site.demo.clock import borrowed_clock
from geography.sets import NAMED_SETS
from learning.mastery import facts_in
from quizzes.practice import due_count, start_practice
from quizzes.practice.plan import FEWEST_NEW, LENGTH
from quizzes.practice.schedule import memories_of
from quizzes.questions.run import Run
from quizzes.rounds import start_round
from tests.support.answers import answer
from tests.support.rounds import answer_next, finish, waiting

EUROPE = NAMED_SETS["europe"].codes
AFRICA = NAMED_SETS["africa"].codes


@pytest.fixture
def clock(pupil):
    with borrowed_clock() as borrowed:
        yield borrowed


def facts_of_question(question):
    return facts_in(question.countries[0], question.shown, question.asked)


def play(round_, clock, knows):
    """Returns the facts in the order in which they first came, and those that were missed."""
    while waiting(round_):
        clock.tick(10)
        is_repeat = Run.from_json(round_.run).waiting[0].try_number > 1
        answer_next(round_, rightly=is_repeat or knows())
    tries = Run.from_json(round_.run).first_tries
    asked = [fact for question, _ in tries for fact in facts_of_question(question)]
    return asked, {
        fact for question, mark in tries if not mark.correct for fact in facts_of_question(question)
    }


def test_a_perfect_quiz_is_no_chore_the_next_day_and_comes_back_a_little_at_a_time(pupil, clock):
    clock.begin_day(9)
    finish(start_round(pupil, EUROPE, shown="flag", asked="country", length=None, seed=1))
    due = []
    for days_ago in range(8, 0, -1):
        clock.begin_day(days_ago)
        due.append(due_count(pupil))
    assert (due[0], due[-1]) == (0, len(memories_of(pupil)))
    assert max(later - earlier for earlier, later in pairwise(due)) <= LENGTH - FEWEST_NEW


def test_for_three_weeks_yesterdays_misses_come_first_and_most_days_bring_something_new(
    pupil, clock, monkeypatch
):
    monkeypatch.setattr("quizzes.answering.adjust_challenge", lambda *_: None)
    random, missed, days_with_news = Random(1), set(), 0
    clock.begin_day(22)
    for code in AFRICA:
        answer(pupil, code, days_ago=30)
    finish(start_round(pupil, EUROPE, shown="flag", asked="country", length=None, seed=1))

    for days_ago in range(21, 0, -1):
        clock.begin_day(days_ago)
        met, yesterdays = set(memories_of(pupil)), missed
        asked, missed = play(start_practice(pupil, seed=days_ago), clock, lambda: random.random() < 0.7)

        assert yesterdays <= set(asked)
        # A second fact about one country waits, as the first one's answer card shows it.
        countries = {code for code, _ in yesterdays}
        assert {code for code, _ in asked[: len(countries)]} <= countries
        days_with_news += bool(set(asked) - met)
    assert days_with_news >= 19


def test_a_pupil_who_is_never_rid_of_mistakes_still_meets_something_new_every_other_day(pupil, clock):
    random, counts = Random(1), []
    for days_ago in range(12, 0, -1):
        clock.begin_day(days_ago)
        play(start_practice(pupil, seed=days_ago), clock, lambda: random.random() < 0.5)
        counts.append(len(memories_of(pupil)))
    assert all(earlier < later for earlier, later in zip(counts, counts[2:], strict=False))


def test_a_whole_round_of_yesterdays_misses_comes_before_anything_new_but_older_ones_do_not(pupil):
    for code in AFRICA[:20]:
        answer(pupil, code, correct=False, days_ago=5)
    old = start_practice(pupil)
    assert sum(question.countries[0] in AFRICA for question in waiting(old)) == LENGTH - FEWEST_NEW
    old.delete()

    for code in AFRICA[-LENGTH:]:
        answer(pupil, code, correct=False, days_ago=1)
    assert {question.countries[0] for question in waiting(start_practice(pupil))} == set(AFRICA[-LENGTH:])
