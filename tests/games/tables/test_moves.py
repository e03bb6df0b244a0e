import json

import pytest
from django.db import OperationalError, connection
from hypothesis import given, settings
from hypothesis import strategies as st

from classrooms.models.evidence import Attempt, Evidence
from classrooms.models.reports import ReportRequest
from games.engine import Playthrough
from games.models import Status, Table
from games.tables import control, play, state
from tests.support.sockets import poll
from tests.support.tables import feed_path, make_table, next_action, play_on, stored_moves


@pytest.fixture
def table(pupil, classmate):
    return make_table("geogo", [pupil, classmate])


def lay(table, user, move):
    after = play.advance(state.load(table.key), move, user)
    if after.to_move == after.seat_of(user.pk):
        play.advance(after, "draw deck", user)


def misplace_a_card(table, pupil, classmate):
    """Returns the stack's bottom card and the card of another country that was laid on it."""
    hand = state.load(table.key).played.view(0).hand
    bottom, stray = next((a, b) for a in hand for b in hand if a[:2] != b[:2])
    lay(table, pupil, f"save {bottom} new")
    lay(table, classmate, f"discard {state.load(table.key).played.view(1).hand[0]}")
    lay(table, pupil, f"save {stray} 0")
    return bottom, stray


def test_a_move_sent_twice_is_made_once(table, pupil, client_for):
    client, action = client_for(pupil), next_action(table)
    first = poll(client, feed_path(table), action, table.version)
    second = poll(client, feed_path(table), action, table.version)
    assert (first["ok"], second["ok"], second["code"]) == (True, False, "stale")
    assert second["frame"] == first["frame"]
    assert len(stored_moves(table)) == 1


def test_of_two_moves_from_one_version_only_the_first_is_stored(table, pupil):
    seen = state.load(table.key)
    first, second = seen.played.legal_moves()[:2]
    play.advance(seen, first, pupil)
    with pytest.raises(play.Stale):
        play.advance(seen, second, pupil)
    assert stored_moves(table) == [first]


def test_the_seat_comes_from_the_login(table, classmate, teacher, client_for):
    action = {**next_action(table), "seat": 0}
    assert poll(client_for(classmate), feed_path(table), action, table.version)["code"] == "not_your_turn"
    assert poll(client_for(teacher), feed_path(table), action, table.version)["code"] == "no_seat"
    assert stored_moves(table) == []


def test_an_illegal_move_is_explained_in_the_readers_language(table, pupil, client_for):
    client = client_for(pupil)
    client.cookies["django_language"] = "nb"
    card = state.load(table.key).played.view(0).hand[0]
    reply = poll(client, feed_path(table), next_action(table, f"save {card} 3"), table.version)
    assert (reply["code"], reply["message"]) == ("no_such_stack", "Du har ikke det landstikket.")
    assert stored_moves(table) == []


def test_a_paused_table_refuses_a_move_and_takes_the_same_one_afterwards(table, pupil, client_for):
    client, action = client_for(pupil), next_action(table)
    control.set_paused(table.key, True)
    assert poll(client, feed_path(table), action, table.version)["code"] == "paused"
    control.set_paused(table.key, False)
    assert poll(client, feed_path(table), action, table.version)["ok"]


def test_a_page_that_is_behind_gets_the_events_it_missed_and_a_new_one_gets_none(table, pupil, client_for):
    now = play_on(table, moves=5)
    behind = poll(client_for(pupil), feed_path(table), version=table.version)["frame"]
    fresh = poll(client_for(pupil), feed_path(table))["frame"]
    assert [event["kind"] for event in behind["events"]] == [event.kind for event in now.played.history]
    assert fresh == {**behind, "events": []}


def test_a_failed_write_is_never_acknowledged(table, pupil, client_for):
    def full_disk(execute, sql, *arguments):
        if sql.startswith("UPDATE games_table"):
            raise OperationalError("database or disk is full")
        return execute(sql, *arguments)

    with connection.execute_wrapper(full_disk):
        reply = poll(client_for(pupil), feed_path(table), next_action(table), table.version)
    assert (reply["ok"], reply["code"]) == (False, "unavailable")
    assert stored_moves(table) == []


def test_a_misplaced_card_is_evidence_that_counts_only_when_the_game_is_over(table, pupil, classmate):
    bottom, stray = misplace_a_card(table, pupil, classmate)
    row = Evidence.objects.get()
    assert (row.pupil, row.country, row.confused_with, row.correct) == (pupil, stray[:2], bottom[:2], False)
    assert not Evidence.objects.counted().exists()
    assert not ReportRequest.objects.exists()

    assert play_on(table).status == Status.OVER
    assert row in Evidence.objects.counted()
    assert ReportRequest.objects.get().classroom == pupil.classroom
    assert Attempt.objects.filter(finished_at__isnull=False, activity="geogo").count() == 2


def test_bots_and_goats_leave_no_evidence(pupil):
    play_on(make_table("geit", [pupil, "easy"]))
    assert not Evidence.objects.exists()
    now = play_on(make_table("geogo", [pupil, "medium"]))
    steps = list(Playthrough.steps(now.played.to_record()))
    assert {steps[int(row.step)].to_move for row in Evidence.objects.all()} == {0}


def test_a_hinted_placement_counts_as_helped(pupil, client_for):
    table, client = make_table("geogo", [pupil, "medium"]), client_for(pupil)
    while Evidence.objects.count() < 6:
        now = state.load(table.key)
        if now.to_move == 1:
            play_on(table, moves=1)
            continue
        frame = poll(client, feed_path(table), {"do": "hint"}, now.version)["frame"]
        assert frame["hint"]["sentence"]
        assert poll(
            client, feed_path(table), {"do": "move", "move": frame["hint"]["move"]}, frame["version"]
        )["ok"]
    assert not Evidence.objects.filter(helped=False).exists()


@pytest.mark.parametrize("seed", range(5))
def test_following_the_pointer_in_guided_memory_gives_a_pair_and_then_it_goes(seed, pupil, client_for):
    deck = {"countries": ["NO", "SE", "DK", "FI", "IS", "DE"], "kinds": ["flag", "answer"]}
    table, client = make_table("memory", [pupil], deck, seed, guided=True), client_for(pupil)
    frame = poll(client, feed_path(table))["frame"]
    while "pointer" in frame:
        move = {"do": "move", "move": frame["pointer"]}
        frame = poll(client, feed_path(table), move, frame["version"])["frame"]
        assert len(stored_moves(table)) <= 10
    assert frame["view"]["pairs"] == [1]
    for other in (make_table("memory", [pupil], deck), make_table("memory", [pupil], guided=True)):
        assert "pointer" not in poll(client, feed_path(other))["frame"]


def test_there_are_no_hints_against_people(table, pupil, client_for):
    assert poll(client_for(pupil), feed_path(table), {"do": "hint"}, table.version)["code"] == "no_hints"


def test_either_teammate_may_move(pupil, classmate, client_for):
    table = make_table("geogo", [[pupil, classmate], "easy"])
    hands = [poll(client_for(user), feed_path(table))["frame"]["view"]["hand"] for user in (pupil, classmate)]
    assert hands[0] == hands[1]
    assert poll(client_for(classmate), feed_path(table), next_action(table), table.version)["ok"]


@pytest.mark.parametrize("game", ["geogo", "geit", "memory"])
def test_a_game_finished_early_still_replays_from_its_record(game, pupil, classmate):
    table = make_table(game, [pupil, classmate])
    play_on(table, moves=5)
    control.finish_now(table.key)
    ended = play_on(table)
    record = Table.objects.get().record
    assert (ended.status, record["finish_at"]) == (Status.OVER, 5)
    assert Playthrough.from_record(record).scores() == ended.played.scores()


ANY_JSON = st.recursive(
    st.none()
    | st.booleans()
    | st.integers()
    | st.floats()
    | st.text(max_size=8)
    | st.sampled_from(["move", "new"]),
    lambda inner: (
        st.lists(inner, max_size=3)
        | st.dictionaries(st.sampled_from(["do", "move", "card", "to", "draw", "x"]), inner, max_size=3)
    ),
    max_leaves=6,
)


def test_malformed_messages_get_an_answer_and_change_nothing(table, pupil, client_for):
    client = client_for(pupil)
    acts = st.fixed_dictionaries(
        {
            "type": st.just("act"),
            "version": st.just(table.version) | ANY_JSON,
            "action": ANY_JSON | st.fixed_dictionaries({"do": st.just("move"), "move": ANY_JSON}),
        }
    )

    @settings(max_examples=120)
    @given(
        st.binary(max_size=20) | (ANY_JSON | acts).map(json.dumps) | st.just("[" * 8000) | st.just(" " * 9000)
    )
    def check(body):
        reply = client.generic("POST", feed_path(table), body, "application/json").json()
        assert not reply["ok"]
        assert reply["message"]

    check()
    assert Table.objects.get().version == table.version
