import json
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from classrooms.models.evidence import Evidence
from learning.progress import progress_of
from learning.scores import score_of
from learning.support import Needs
from quizzes.answering import answer_question
from quizzes.frames import question_frame
from quizzes.questions import BadAnswer, Question, judge_answer, right_answer
from quizzes.questions.easing import without_typing
from quizzes.questions.own import numbers
from quizzes.questions.own.asking import ask, ask_all
from quizzes.questions.own.content import OwnQuestion
from quizzes.rounds import start_on_mistakes, start_round
from tests.support.questions import CHOICE, EVERY_KIND, NUMBER, PAIRS, PIN, SEVERAL, TYPED
from tests.support.rounds import finish, waiting

_ANYTHING = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(), st.lists, max_leaves=6
)


def is_right(own, answer):
    return judge_answer(ask(own, Random(1)), answer, "nb").correct


def typed(*right):
    return OwnQuestion("typed", "?", right)


@pytest.mark.parametrize("own", EVERY_KIND, ids=lambda own: own.prompt)
def test_each_kind_is_stored_and_judged_and_its_frame_holds_no_key(own):
    for seed in range(5):
        question = Question.from_json(json.loads(json.dumps(ask(own, Random(seed), EVERY_KIND).to_json())))
        assert question.own == own
        assert judge_answer(question, right_answer(question, "nb"), "nb").correct
        sent = json.dumps(question_frame(question), ensure_ascii=False)
        assert not [secret for secret in ("621", "isbre", "246", "5000", "right") if secret in sent]


@given(st.sampled_from(EVERY_KIND), _ANYTHING)
def test_nonsense_is_refused_or_judged(own, answer):
    try:
        assert is_right(own, answer) in (True, False)
    except BadAnswer:
        return


@pytest.mark.parametrize(
    ("own", "answer", "wanted"),
    [
        (TYPED, " ISBRE", True),
        (TYPED, "isbree", True),
        (TYPED, "is", False),
        (typed("Mjøsa"), "Mjosa", True),
        (typed("Island"), "Irland", False),
        (typed("1905"), "1950", False),
        (typed("1,5 km"), "15 km", False),
        (typed("-4"), "4", False),
        (typed("%"), "%", True),
        (NUMBER, "2 469 m", True),
        (NUMBER, "2.469", True),
        (NUMBER, "2474,0", True),
        (NUMBER, "2475", False),
        (PIN, [5000, 2800], True),
        (PIN, [5300, 2700], False),
    ],
)
def test_what_is_forgiven(own, answer, wanted):
    assert is_right(own, answer) == wanted


@pytest.mark.parametrize(
    ("text", "values"),
    [
        ("3,5", [3.5]),
        ("3.5", [3.5]),
        ("1.234,5", [1234.5]),
        ("2,469", [2.469, 2469]),
        ("0,125", [0.125]),
        ("−4 °C", [-4]),
        ("12 km2", [12]),
        ("1,2,3", []),
        ("to", []),
        ("1-2", []),
    ],
)
def test_numbers_are_read_with_either_mark(text, values):
    assert numbers.readings(text) == values


def test_several_and_pairs_are_right_only_when_whole():
    several, pairs = (ask(own, Random(1)) for own in (SEVERAL, PAIRS))
    assert not judge_answer(several, right_answer(several, "nb")[:1], "nb").correct
    assert not judge_answer(several, [0, 1, 2], "nb").correct
    assert not judge_answer(pairs, right_answer(pairs, "nb")[::-1], "nb").correct


def test_with_support_there_is_one_right_among_three_and_nothing_to_type():
    for seed in range(20):
        for question in map(without_typing, ask_all([CHOICE, TYPED, NUMBER], Random(seed))):
            options = question_frame(question, Needs(fewer_options=True))["options"]
            shown = [at for at, option in enumerate(options) if not option.get("hidden")]
            assert sorted(judge_answer(question, at, "nb").correct for at in shown) == [False, False, True]


def test_a_round_mixes_them_with_ours_scores_both_and_moves_only_our_levels(pupil, client_for):
    round_ = start_round(
        pupil, ["NO", "SE", "DK", "FI"], length=4, own=[own.to_json() for own in EVERY_KIND], seed=1
    )
    assert [question.own for question in waiting(round_) if question.own] == EVERY_KIND
    finish(round_)
    assert score_of(Evidence.objects.all()) == (11, 11)
    assert set(progress_of(pupil).countries) == {"NO", "SE", "DK", "FI"}
    assert "11 of 11" in client_for(pupil).get(round_.get_absolute_url()).text


@pytest.mark.parametrize("own", EVERY_KIND, ids=lambda own: own.prompt)
def test_a_miss_comes_back_and_nobody_gets_stuck(pupil, client_for, own):
    round_ = start_round(pupil, [], own=[own.to_json()])
    for number in range(3):
        answer_question(round_, number, None)
    assert own.prompt in client_for(pupil).get(round_.get_absolute_url()).text
    assert [question.own for question in finish(start_on_mistakes(round_))] == [own]
