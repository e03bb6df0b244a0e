"""What holds for both presenters, on games played at random."""

import json

import pytest
from django.utils import translation
from hypothesis import given
from hypothesis import strategies as st

from games.bots import advise, observe
from games.engine import IllegalMove
from games.frames import Viewer
from games.registry import REGISTRY
from tests.games.engine.hidden import with_unseen_reordered
from tests.games.engine.samples import random_game
from web.refusal import Refusal

pytestmark = pytest.mark.parametrize("game", ["geit", "memory"])

_WORDS = st.sampled_from(["play", "take", "drop", "claim", "pass", "r1", "b3", "g9", "r1 r1", "r", "", "0"])
_JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text() | _WORDS,
    lambda inner: st.lists(inner) | st.dictionaries(st.sampled_from(["verb", "cards", "place"]), inner),
    max_leaves=4,
)
_NEARLY_MOVES = st.fixed_dictionaries({"verb": _WORDS, "cards": st.lists(_WORDS) | _JSON, "place": _JSON})


def viewer_at(played, seat):
    return Viewer(seat, [f"100% {number}" for number in range(played.players)], "secret")


def everything_sent(played, seat):
    presenter, viewer = REGISTRY[played.game].presenter, viewer_at(played, seat)
    return {**presenter.show(played, viewer), "events": presenter.show_events(played.history, viewer)}


@pytest.mark.parametrize("seed", range(4))
def test_reordering_unseen_cards_changes_no_frame(game, seed):
    reordered = 0
    for played in random_game(game, seed)[:90:9]:
        for seat in (None, *range(played.players)):
            other = with_unseen_reordered(played, seat, seed)
            reordered += other.shuffles != played.shuffles
            assert everything_sent(other, seat) == everything_sent(played, seat)
    assert reordered


@pytest.mark.parametrize("seed", range(3))
def test_every_legal_move_can_be_sent_and_is_read_back(game, seed):
    for played in random_game(game, seed)[:-1:3]:
        viewer = viewer_at(played, played.to_move)
        for move in played.legal_moves():
            sent = REGISTRY[game].presenter.show_hint(played, viewer, move, "grow_flock", {})["move"]
            assert REGISTRY[game].presenter.read_move(played, viewer, json.loads(json.dumps(sent))) == move


def test_nonsense_is_refused_or_left_to_the_rules(game):
    steps = random_game(game, 1)[:-1]

    @given(st.sampled_from(range(len(steps))), _JSON | _NEARLY_MOVES)
    def check(step, move):
        played = steps[step]
        try:
            read = REGISTRY[game].presenter.read_move(played, viewer_at(played, played.to_move), move)
            played.after(read)
        except (Refusal, IllegalMove):
            return
        assert sorted(read.split()) in [sorted(legal.split()) for legal in played.legal_moves()]

    check()


def test_only_the_seat_to_move_gets_choices_and_only_the_end_has_a_result(game):
    for played in random_game(game, 5):
        for seat in (None, *range(played.players)):
            shown = REGISTRY[game].presenter.show(played, viewer_at(played, seat))
            assert bool(shown["choices"]) == (seat is not None and seat == played.to_move)
            assert ("result" in shown) == played.over
    assert shown["result"]["scores"] == played.scores()


@pytest.mark.parametrize("language", ["nb", "nn"])
def test_every_prompt_hint_and_event_has_a_translated_sentence(game, language):
    def sentences(language):
        with translation.override(language):
            said = [event["sentence"] for event in everything_sent(steps[-1], 0)["events"]]
            for played in steps[:-1:3]:
                viewer = viewer_at(played, played.to_move)
                advice = advise(observe(played, played.to_move), "medium", 1)
                said.append(REGISTRY[game].presenter.show_hint(played, viewer, *advice)["sentence"])
                said.append(REGISTRY[game].presenter.show(played, viewer)["prompt"])
            return said

    steps = random_game(game, 5)
    assert not set(sentences(language)) & set(sentences("en"))


@pytest.mark.parametrize("seed", range(4))
def test_a_frame_in_play_is_small(game, seed):
    for played in random_game(game, seed)[:-1]:
        assert (
            len(json.dumps(REGISTRY[game].presenter.show(played, viewer_at(played, played.to_move)))) < 4000
        )
