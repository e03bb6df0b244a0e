import json
from concurrent.futures import ThreadPoolExecutor

import pytest
from django.contrib.sessions.models import Session
from websockets.exceptions import ConnectionClosed, InvalidStatus

from games.tables import state
from tests.support import cast
from tests.support.sockets import FeedSocket
from tests.support.tables import feed_path, make_table, next_action, stored_moves
from web.live.allowance import MESSAGES_PER_WINDOW
from web.live.consumer import NO_ACCESS


def two_pupils():
    classroom = cast.make_classroom(cast.make_teacher())
    return cast.make_pupil(classroom), cast.make_pupil(classroom, "Åse Lie")


def test_each_seat_hears_of_a_move_and_is_sent_only_its_own_hand(site):
    first, second = two_pupils()
    table = make_table("geogo", [first, second])
    with (
        FeedSocket(site, feed_path(table), first) as mover,
        FeedSocket(site, feed_path(table), second) as other,
    ):
        assert mover.act(next_action(table))["ok"]
        other.wait_for(lambda frame: frame["version"] == mover.frame["version"])
        assert other.frame["events"]
        heard = json.dumps(other.received)
        assert not [card for card in mover.frame["view"]["hand"] if f'"{card["id"]}"' in heard]


def test_two_tabs_that_move_at_once_make_one_move(site):
    first, second = two_pupils()
    table = make_table("geogo", [first, second])
    actions = [
        next_action(table, f"discard {card}") for card in state.load(table.key).played.view(0).hand[:2]
    ]
    with FeedSocket(site, feed_path(table), first) as one, FeedSocket(site, feed_path(table), first) as two:
        with ThreadPoolExecutor() as pool:
            replies = list(pool.map(FeedSocket.act, (one, two), actions))
        assert sorted(reply["ok"] for reply in replies) == [False, True]
        assert one.frame["view"] == two.frame["view"]
    assert len(stored_moves(table)) == 1


@pytest.mark.parametrize(("game", "level"), [("geogo", "easy"), ("geit", "hard"), ("memory", "medium")])
def test_a_guest_plays_a_bot_to_the_end(site, game, level):
    guest = cast.make_guest()
    options = {"countries": ["NO", "SE", "DK", "FI", "IS"]} if game != "geit" else {}
    table = make_table(game, [guest, level], options)
    with FeedSocket(site, feed_path(table), guest) as player:
        while player.wait_for(lambda frame: frame["to_move"] != 1)["status"] == "playing":
            assert player.act(next_action(table))["ok"]
        assert player.frame["result"]


def test_a_killed_server_loses_no_acknowledged_move_and_its_bot_plays_on(own_site):
    guest = cast.make_guest()
    table = make_table("geogo", [guest, "hard"])
    card = state.load(table.key).played.view(0).hand[0]
    with FeedSocket(own_site, feed_path(table), guest) as player:
        assert player.act(next_action(table, f"discard {card}"))["ok"]
        own_site.kill()
    own_site.start()
    with FeedSocket(own_site, feed_path(table), session=player.session) as again:
        assert (
            again.wait_for(lambda frame: frame["to_move"] == 0)["view"]["hand"]
            == player.frame["view"]["hand"]
        )
    assert stored_moves(table)[0] == f"discard {card}"


def test_a_socket_from_another_site_or_without_access_is_refused(site):
    first, second = two_pupils()
    path = feed_path(make_table("geogo", [first, "easy"]))
    for user, origin in [(first, "http://127.0.0.1:1"), (first, "null"), (second, None), (None, None)]:
        with pytest.raises(InvalidStatus, match="403"):
            FeedSocket(site, path, user, origin=origin)
    with pytest.raises(InvalidStatus, match="403"):
        FeedSocket(site, "/games/", first)


def test_a_heartbeat_closes_a_socket_whose_login_has_ended(site):
    first, second = two_pupils()
    with FeedSocket(site, feed_path(make_table("geogo", [first, second])), first) as player:
        Session.objects.filter(pk=player.session).delete()
        with pytest.raises(ConnectionClosed) as closed:
            player.sync()
        assert closed.value.rcvd.code == NO_ACCESS


def test_nonsense_and_floods_are_refused_and_the_socket_lives_on(site):
    first, second = two_pupils()
    table = make_table("geogo", [first, second])
    with FeedSocket(site, feed_path(table), first) as player:
        for nonsense, code in [("{", "malformed"), (b"\xff", "malformed"), ("0" * 9000, "too_long")]:
            player.socket.send(nonsense)
            assert player.receive()["code"] == code
        for _ in range(3 * MESSAGES_PER_WINDOW):
            player.socket.send('{"type": "act", "action": {}}')
        assert "too_many" in {player.receive()["code"] for _ in range(3 * MESSAGES_PER_WINDOW)}
    assert stored_moves(table) == []
