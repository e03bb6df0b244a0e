import pytest
from django.utils import translation

from games.engine import Playthrough
from games.frames import Viewer
from games.registry import REGISTRY
from tests.games.engine.samples import after, random_game, stacked

GEIT = REGISTRY["geit"].presenter
ADA, BO = (Viewer(seat, ["Ada", "Bo"], "secret") for seat in (0, 1))


def dealt(cards, **options):
    """Ada's three cards, Bo's four and then the row."""
    return Playthrough.begin("geit", 2, options, stacked(*cards.split()))


def choices_at(played):
    return GEIT.show(played, Viewer(played.to_move, "ABCDE"[: played.players], "secret"))["choices"]


def preview(played, cards):
    choices = choices_at(played)
    return choices["previews"][choices["options"][cards]]


def three_blue_threes(**options):
    return after(
        dealt("b3 b3 b3  g1 g1 g1 g1  b2 b4 r1 r1 r1 r1", **options), "play b3 b3 b3", "take r1 b2 b4"
    )


@pytest.mark.parametrize("seed", range(8))
def test_the_preview_of_every_play_is_what_then_happens(seed):
    for played in random_game("geit", seed):
        if played.state.phase != "play":
            continue
        assert [f"play {cards}" for cards in choices_at(played)["options"]] == played.legal_moves()
        for cards in choices_at(played)["options"]:
            then = played.after(f"play {cards}")
            while then.state.phase in ("take", "drop"):
                then = then.after(then.legal_moves()[0])
            events = then.history[len(played.history) :]
            before, later = (step.view(None).seats[played.to_move] for step in (played, then))

            promised = preview(played, cards)
            assert promised["lost"] == {
                lost.colour: lost.size for lost in events if lost.kind == "flock_lost"
            }
            assert promised["take"] == sum(len(took.cards) for took in events if took.kind == "took")
            assert promised["penalties"] == later.penalty_count - before.penalty_count


@pytest.mark.parametrize(
    ("language", "cards", "sentence"),
    [
        ("en", "b2", "Your 3 blue goats become penalty cards. You take 2 cards."),
        ("nb", "b2", "De 3 blå geitene dine blir straffekort. Du tar 2 kort."),
        ("nn", "b4", "Inga straff. Du tek 4 kort."),
        ("en", "r1", "No penalty. You take 1 card."),
    ],
)
def test_a_preview_says_what_a_play_costs_and_draws(language, cards, sentence):
    played = after(three_blue_threes(), "play g1", "take r1")
    with translation.override(language):
        assert preview(played, cards)["sentence"] == sentence


def test_a_full_hand_is_warned_of_and_what_is_dropped_stays_secret():
    played = dealt("r5 r5 g5  g1 g1 g1 g1  b1 b1 b1 b1 b1 r2  r3 r3 r3 r3 r3")
    played = after(played, "play g5", "take b1 b1 b1 b1 b1", "play g1", "take r2")
    with translation.override("en"):
        assert preview(played, "r5")["sentence"] == "You take 5 cards. Then you must drop 3 as penalty cards."
        played = after(played, "play r5", "take r3 r3 r3 r3 r3", "drop b1 b1 r3")
        mine, theirs = (GEIT.show_events(played.events, viewer)[0] for viewer in (ADA, BO))
    assert mine["cards"] == ("b1", "b1", "r3")
    assert (theirs["cards"], theirs["sentence"]) == (None, "Ada had too many cards: 3 penalty cards.")


def test_the_claim_option_changes_what_is_needed_and_offered():
    usual, equal = (GEIT.show(three_blue_threes(claim=claim), ADA) for claim in ("more", "equal"))
    assert (usual["view"]["goats_needed"]["b"], usual["choices"]) == (4, None)
    assert (equal["view"]["goats_needed"]["b"], equal["choices"]["options"]) == (3, {"b3": 0})


def test_a_claim_is_previewed_and_told():
    played = three_blue_threes(claim="equal")
    with translation.override("nb"):
        promised = preview(played, "b3")["sentence"]
        told = GEIT.show_events(after(played, "claim b3").events, BO)[0]["sentence"]
    assert promised == "Du får 3 poeng. De 3 blå geitene dine går i kastebunken."
    assert told == "Ada tok et blått fjell: 3 poeng."
