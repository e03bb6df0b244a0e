import json

import pytest
from django.utils import translation

from games.engine import Playthrough
from games.frames import Viewer
from games.registry import REGISTRY
from tests.games.engine.samples import after, stacked
from web.refusal import Refusal

MEMORY = REGISTRY["memory"].presenter
CARDS = ["NO-country", "SE-capital", "NO-capital", "SE-country"]


def shown_after(*places, names=("Ada", "Bo"), seat=0):
    played = Playthrough.begin("memory", len(names), {"countries": ["NO", "SE"]}, stacked(*CARDS))
    with translation.override("en"):
        return MEMORY.show(
            after(played, *(f"turn {place}" for place in places)), Viewer(seat, names, "secret")
        )


def face_up(shown):
    return {turned["place"]: turned["card"]["text"] for turned in shown["view"]["turned"]}


def test_no_face_is_sent_before_it_is_turned():
    assert face_up(shown_after()) == {}
    shown = shown_after(0)
    assert face_up(shown) == {0: "Norway"}
    assert not any(secret in json.dumps(shown) for secret in ("Oslo", "Sweden", "Stockholm", "NO-", "SE-"))


def test_a_missed_pair_stays_up_until_the_next_card_is_turned():
    missed = shown_after(0, 1, seat=1)
    assert (face_up(missed), missed["view"]["missed"]) == ({0: "Norway", 1: "Stockholm"}, True)
    assert missed["choices"] == [0, 1, 2, 3]
    assert face_up(shown_after(0, 1, 3)) == {3: "Sweden"}


def test_a_pair_leaves_the_table_and_gives_another_turn():
    shown = shown_after(0, 2)
    assert (shown["view"]["owners"], shown["view"]["pairs"]) == ((0, None, 0, None), (1, 0))
    assert shown["choices"] == [1, 3]


def test_the_result_shows_each_seats_pairs():
    result = shown_after(0, 1, 0, 2, 1, 3, seat=1)["result"]
    texts = [[[card["text"] for card in pair] for pair in pairs] for pairs in result["pairs"]]
    assert texts == [[], [["Norway", "Oslo"], ["Sweden", "Stockholm"]]]
    assert (result["praise"], result["headline"]) == ("You found 2 pairs!", "You won!")


def test_alone_the_result_counts_the_tries():
    result = shown_after(0, 1, 0, 2, 1, 3, names=["Ada"])["result"]
    assert result["praise"] == "You found every pair in 3 tries!"


@pytest.mark.parametrize(
    "place", [True, 1.0, "1", -1, 60, 10**5000, None], ids=lambda place: type(place).__name__
)
def test_a_place_is_a_small_whole_number(place):
    played = Playthrough.begin("memory", 1, {"countries": ["NO", "SE"]})
    with pytest.raises(Refusal):
        MEMORY.read_move(played, Viewer(0, ["Ada"], "secret"), {"place": place})
