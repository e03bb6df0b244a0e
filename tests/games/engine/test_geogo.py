import pytest

from games.engine import IllegalMove, Playthrough, RefusedSetup, geogo
from tests.games.engine.samples import KINDS, STANDARD, after, stacked


def dealt(*hand, **options):
    return Playthrough.begin("geogo", 2, {"countries": STANDARD, **options}, stacked(*hand))


def checked(*stacks, **options):
    state = dealt(**options).state
    return geogo.check(state._replace(stacks=(tuple(tuple(stack.split()) for stack in stacks), ())))[0]


def test_a_small_deck_gives_smaller_hands():
    assert len(Playthrough.begin("geogo", 3, {"countries": STANDARD[:5]}).view(0).hand) == 5


def test_too_small_a_deck_is_refused_with_the_number_of_countries_needed():
    options = {"countries": STANDARD[:13], "kinds": ["flag", "country"]}
    with pytest.raises(RefusedSetup, match="at least 14 places"):
        Playthrough.begin("geogo", 6, options)
    assert Playthrough.begin("geogo", 6, options | {"countries": STANDARD[:14]}).view(0).hand


@pytest.mark.parametrize("kinds", [["flag"], ["flag", "flag"], ["flag", "anthem"], "flag"])
def test_bad_kinds_are_refused(kinds):
    with pytest.raises(RefusedSetup):
        dealt(kinds=kinds)


def test_a_draw_is_asked_for_only_when_there_is_a_choice():
    played = after(dealt("IN-flag", "IN-map"), "save IN-flag new")
    assert played.to_move == 1
    card = played.view(1).hand[0]
    played = after(played, f"discard {card}", "save IN-map 0")
    assert played.legal_moves() == ["draw deck", "draw discard"]
    assert after(played, "draw discard").events[0].seen_by(None).card == card


def test_only_the_drawer_sees_a_card_from_the_deck():
    drew = after(dealt("IN-flag"), "discard IN-flag").events[1]
    assert [drew.seen_by(seat).card is None for seat in (0, 1, None)] == [False, True, True]


def test_others_see_only_a_stacks_top_card_and_height():
    played = after(dealt("TR-flag", "IR-map"), "save TR-flag new")
    played = after(played, f"save {played.view(1).hand[0]} new", "save IR-map 0")
    assert played.view(0).stacks == (("TR-flag", "IR-map"),)
    for seat in (1, None):
        assert played.view(seat).seats[0] == geogo.SeatView(10, ("IR-map",), (2,))
        assert "TR-flag" not in repr(played.view(seat))


@pytest.mark.parametrize("stack", ["1", "-1", "00", "+0", "٠", "9" * 5000])
def test_a_stack_must_exist(stack):
    played = after(dealt("TR-flag", "IR-map"), "save TR-flag new")
    played = after(played, f"save {played.view(1).hand[0]} new")
    with pytest.raises(IllegalMove, match="no such stack"):
        played.after(f"save IR-map {stack}")


def test_the_check_tells_each_card_that_moves_and_why():
    seat = checked("IN-flag BR-answer CN-map", "CN-flag", "IN-map IN-capital BR-map", mistakes_cost=True)
    assert [(c.card, c.from_stack, c.to_stack) for c in seat.corrections] == [
        ("BR-answer", 0, 3),
        ("CN-map", 0, 1),
        ("IN-map", 2, 0),
        ("IN-capital", 2, 0),
        ("BR-map", 2, 3),
    ]
    assert [(c.reason, c.mistake) for c in seat.corrections[1:4]] == [
        ("wrong_country", True),
        ("second_stack", True),
        ("second_stack", False),
    ]
    assert seat.stacks == (
        geogo.ScoredStack(0, "IN", ("IN-flag", "IN-map", "IN-capital"), False, 0),
        geogo.ScoredStack(1, "CN", ("CN-flag", "CN-map"), False, -2),
        geogo.ScoredStack(3, "BR", ("BR-answer", "BR-map"), True, -4),
    )
    assert (seat.mistakes, seat.mistake_points, seat.score) == (4, -4, -10)


@pytest.mark.parametrize("points", [[-5, -2, 0, 2, 5], [-5, -2, 2, 5], [-5, 0, 5], [-5, 5]])
def test_points_depend_on_the_number_of_kinds(points):
    kinds = KINDS[: len(points)]
    stacks = [" ".join(f"IN-{kind}" for kind in kinds[:size]) for size in range(1, len(kinds) + 1)]
    assert [checked(stack, kinds=kinds).score for stack in stacks] == points


def test_a_placement_gives_the_facts_for_evidence():
    played = after(dealt("TR-flag", "TR-map", "IR-map", "IR-answer"), "save TR-flag new")
    played = after(played, f"save {played.view(1).hand[0]} new")
    assert geogo.placement(played.state, "save TR-map 0") == geogo.Placement(
        seat=0, card="TR-map", bottom="TR-flag", right=True, answer_in_view=False
    )
    wrong = geogo.placement(played.state, "save IR-map 0")
    assert (wrong.right, wrong.answer_in_view) == (False, True)
    assert geogo.placement(played.state, "save TR-map new") is None
    assert geogo.placement(played.state, "discard TR-map") is None


@pytest.mark.parametrize(
    ("place", "in_view"),
    [
        ({"discards": ("TR-answer",)}, True),
        ({"discards": ("TR-answer", "VN-map")}, False),
        ({"stacks": ((("TR-flag",),), (("TR-answer",),))}, True),
        ({"stacks": ((("TR-flag",),), (("TR-answer", "VN-map"),))}, False),
        ({"stacks": ((("TR-answer", "TR-flag"),), ())}, True),
    ],
)
def test_an_answer_card_helps_only_where_the_seat_can_see_it(place, in_view):
    state = dealt("TR-map").state._replace(stacks=((("TR-flag",),), ()))._replace(**place)
    assert geogo.placement(state, "save TR-map 0").answer_in_view == in_view


def test_finishing_between_laying_and_drawing_keeps_the_draw():
    played = after(dealt("IN-flag"), "discard IN-flag")
    played = after(played, f"save {played.view(1).hand[0]} new").finished_early()
    assert (played.view(1).phase, played.view(1).finishing) == ("draw", True)
    played = after(played, "draw discard")
    assert (played.to_move, played.legal_moves()) == (0, ["pass"])
    assert after(played, "pass", "save IN-flag 0").over
