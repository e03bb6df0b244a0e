import pytest
from django.utils import translation
from hypothesis import given
from hypothesis import strategies as st

from games.bots import REASONS
from games.engine import IllegalMove, Playthrough
from games.frames import Viewer
from games.frames.cards import table_cards
from games.frames.common import hint_sentence
from games.registry import REGISTRY
from tests.games.engine.samples import after, random_game, stacked
from web.refusal import Refusal

GEOGO = REGISTRY["geogo"].presenter
NAMES = ["Ada", "Bo", "Cy", "Di", "Eli", "Fay"]
ADA, BO, ONLOOKER = (Viewer(seat, NAMES[:2], "secret") for seat in (0, 1, None))
HAND = ["NO-answer", "NO-flag", "NO-map", "SE-capital", "NO-country", "DK-flag"]
DEALT = Playthrough.begin("geogo", 2, {"countries": ["NO", "SE", "DK", "FI", "IS", "EE"]}, stacked(*HAND))


def card_id(card):
    return table_cards("secret")[card]["id"]


def ended(*saves):
    """Ada makes these moves while Bo discards, and then the game is called."""
    played = DEALT
    for save in saves:
        played = after(played, save)
        played = after(played, "draw deck") if played.to_move == 0 else played
        played = after(played, f"discard {played.view(1).hand[0]}")
    return after(played.finished_early(), "pass", "pass")


@pytest.mark.parametrize("seed", range(3))
def test_every_legal_move_can_be_sent_and_is_read_back(seed):
    for played in random_game("geogo", seed)[:-1][::4]:
        viewer = Viewer(played.to_move, NAMES[: played.players], "secret")
        for move in played.legal_moves():
            sent = GEOGO.show_hint(played, viewer, move, "fits_stack", {})["move"]
            assert GEOGO.read_move(played, viewer, sent) == move


_WORDS = ["new", "discard", "deck", "0", "0 0", "NO-flag", card_id("NO-flag"), card_id("EE-map")]
_JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text() | st.sampled_from(_WORDS),
    lambda inner: (
        st.lists(inner) | st.dictionaries(st.sampled_from(["card", "to", "draw", "pass", ""]), inner)
    ),
    max_leaves=4,
)


@given(_JSON | st.fixed_dictionaries({"card": st.sampled_from(_WORDS), "to": _JSON}))
def test_nonsense_is_refused_or_left_to_the_rules(move):
    try:
        read = GEOGO.read_move(DEALT, ADA, move)
    except Refusal as refusal:
        assert refusal.message
        return
    if read not in DEALT.legal_moves():
        with pytest.raises(IllegalMove):
            DEALT.after(read)


def test_a_card_of_another_hand_is_refused_like_one_that_does_not_exist():
    refusals = set()
    for card in (card_id(DEALT.view(1).hand[0]), "nothing", "NO-flag"):
        with pytest.raises(Refusal) as refused:
            GEOGO.read_move(DEALT, ADA, {"card": card, "to": "new"})
        refusals.add((refused.value.code, refused.value.message))
    assert refusals == {("not_in_hand", "You can only use cards that are in your hand.")}


def test_only_the_seat_to_move_gets_choices():
    assert GEOGO.show(DEALT, ADA)["choices"] == ("stack", "new", "discard")
    for viewer in (BO, ONLOOKER):
        shown = GEOGO.show(DEALT, viewer)
        assert (shown["choices"], shown["prompt"]) == ((), "Ada is playing …")


def test_a_drawn_card_is_named_only_to_the_one_who_drew_it():
    played = after(DEALT, "discard SE-capital")
    drawn = table_cards("secret")[played.view(0).hand[-1]]["label"]

    def said(viewer):
        return [event["sentence"] for event in GEOGO.show_events(played.events, viewer)]

    assert said(ADA) == ["You discarded the capital Stockholm.", f"You drew {drawn}."]
    assert said(BO) == said(ONLOOKER) == ["Ada discarded the capital Stockholm.", "Ada drew a card."]


def test_the_result_praises_first_and_says_why_each_card_moved():
    played = ended("save NO-answer new", "save NO-flag 0", "save SE-capital 0", "save NO-map new")
    result = GEOGO.show(played, ADA)["result"]

    assert result["praise"] == "You laid 1 card on the right stack!"
    assert [(moved["from"], moved["to"], moved["why"]) for moved in result["check"]["corrections"]] == [
        (0, 2, "Stockholm is the capital of Sweden, not of Norway."),
        (1, 0, "You already had a stack for Norway, so the card goes there."),
    ]
    assert [(stack["country"], stack["doubled"], stack["points"]) for stack in result["check"]["stacks"]] == [
        ("Norway", True, 0),
        ("Sweden", False, -5),
    ]
    assert (result["scores"], result["headline"]) == ((-5, 0), "Bo won")


def test_mistakes_are_shown_to_no_one_else():
    played = ended("save NO-answer new", "save SE-capital 0")
    assert GEOGO.show(played, BO)["result"]["check"]["corrections"] == []
    assert GEOGO.show(played, ONLOOKER)["result"]["check"] is None


def test_a_tie_is_shared():
    played = ended()
    assert GEOGO.show(played, ADA)["result"]["headline"] == "You share the win!"
    assert GEOGO.show(played, ONLOOKER)["result"]["headline"] == "Ada and Bo share the win"


def test_two_seats_at_one_table_each_read_their_own_language():
    def capital(language):
        with translation.override(language):
            return GEOGO.show(DEALT, ADA)["view"]["hand"][HAND.index("SE-capital")]

    english, nynorsk = capital("en"), capital("nn")
    assert (english["label"], nynorsk["label"]) == ("the capital Stockholm", "hovudstaden Stockholm")
    assert english["id"] == nynorsk["id"]


@pytest.mark.parametrize("language", ["nb", "nn"])
def test_every_hint_is_translated(language):
    numbers = {"count": 2, "points": 3}
    with translation.override(language):
        for reason, english in REASONS.items():
            assert hint_sentence(reason, numbers) != english.format(**numbers)
