import pytest
from hypothesis import given
from hypothesis import strategies as st

from learning.mastery import Level, country_level, facts_in, facts_of, fold, score

TODAY = 20_000.5
FORMS = ["typed", "map", "choice", "pairs", "placement"]


def answer(form="choice", correct=True, helped=False, day=0, source=None):
    return form, correct, helped, source, day


def strength(*answers):
    rows = [
        ("NO", "country", "capital", form, correct, helped, source or f"round:{number}", TODAY + day)
        for number, (form, correct, helped, source, day) in enumerate(answers)
    ]
    return fold(rows)["NO", "capital"]


def level(*answers, day=0):
    return strength(*answers).level(TODAY + day)


@pytest.mark.parametrize(
    ("row", "facets"),
    [
        (("NO", "country", "capital"), ["capital"]),
        (("NO", "flag", "country"), ["flag"]),
        (("NO", "map", "flag"), ["flag", "map"]),
        (("NO", "flag", "flag"), ["flag"]),
        (("NO", "map", "answer"), ["map"]),
        (("NO", "country", "answer"), []),
        (("IL", "capital", "flag"), ["flag"]),
    ],
)
def test_an_answer_is_about_the_facts_that_it_joins(row, facets):
    assert facts_in(*row) == tuple((row[0], facet) for facet in facets)


def test_a_disputed_capital_is_no_fact():
    assert facts_of(["PS", "NO"], ["capital"]) == [("NO", "capital")]


@pytest.mark.parametrize(("form", "rounds"), [("typed", 2), ("map", 2), ("choice", 3), ("pairs", 3)])
def test_a_few_rounds_in_one_sitting_make_a_fact_known(form, rounds):
    assert level(answer(form)) == Level.ON_THE_WAY
    assert level(*[answer(form)] * (rounds - 1)) == Level.ON_THE_WAY
    assert level(*[answer(form)] * rounds) == Level.KNOWN


def test_placements_lead_to_on_the_way():
    assert level(answer("placement")) == Level.STARTED
    assert level(*[answer("placement")] * 2) == Level.ON_THE_WAY


def test_repeats_in_one_round_do_not_make_a_fact_known():
    assert level(*[answer("typed", source="round:1")] * 10) == Level.ON_THE_WAY


def test_helped_answers_neither_add_nor_stop_fading():
    assert level(*[answer("typed", helped=True)] * 10) == Level.STARTED
    assert level(answer("typed"), answer("typed"), answer(helped=True, day=20), day=22) == Level.ON_THE_WAY


def test_a_mistake_stands_until_a_later_round_puts_it_right():
    wrong = answer(correct=False, source="round:a")
    assert strength(wrong, answer(source="round:a")).missed
    assert not strength(wrong, answer(source="round:b")).missed


def test_cramming_fades_sooner_than_practice_over_several_days():
    crammed = [answer()] * 3
    spread = [answer(day=day) for day in (-2, -1, 0)]
    assert [level(*crammed, day=day) for day in (20, 22, 43)] == [3, 2, 1]
    assert [level(*spread, day=day) for day in (83, 85, 170)] == [3, 2, 1]


def test_a_faded_fact_comes_back_quicker_than_a_new_one():
    assert level(answer("typed"), answer("typed"), answer("typed", day=30), day=30) == Level.KNOWN


any_answer = st.builds(answer, st.sampled_from(FORMS), st.booleans(), st.booleans())
weak_answer = st.builds(answer, st.just("placement"), st.booleans(), st.booleans()) | st.builds(
    answer, st.sampled_from(FORMS), st.booleans(), st.just(True)
)


@given(st.lists(weak_answer), st.sampled_from(FORMS), st.lists(weak_answer))
def test_placements_help_and_one_lucky_guess_never_make_a_fact_known(before, form, after):
    assert level(*before, answer(form), *after) < Level.KNOWN


@given(st.lists(any_answer), st.sampled_from(FORMS))
def test_a_fact_is_never_known_right_after_a_mistake(history, form):
    assert level(*history, answer(form, correct=False)) < Level.KNOWN


@given(st.lists(any_answer, min_size=1), st.integers(0, 400))
def test_rest_never_raises_a_level_and_a_right_answer_never_lowers_it(history, day):
    assert Level.STARTED <= level(*history, day=day) <= level(*history) <= level(*history, answer())


@given(st.lists(any_answer))
def test_three_good_rounds_reach_known_from_anywhere(history):
    assert level(*history, *[answer()] * 3) == Level.KNOWN


@pytest.mark.parametrize(
    ("facts", "expected"), [((0, 0, 0), 0), ((1, 0, 0), 1), ((2, 0, 1), 2), ((3, 3, 0), 2), ((3, 3, 3), 3)]
)
def test_a_country_is_known_when_all_its_facts_are(facts, expected):
    assert country_level(map(Level, facts)) == expected


def test_the_score_counts_half_for_facts_on_the_way():
    assert score(map(Level, (0, 1, 2, 3, 3))) == 2.5
