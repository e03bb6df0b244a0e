"""Every address over a real socket, as everyone; and what closes a socket that is open."""

import json

import pytest
from django.urls import reverse
from websockets.exceptions import ConnectionClosed, InvalidStatus

from tests.access.routes import EVERYONE, FEEDS, PAGES, button
from tests.access.scene import PASSWORD, build_scene
from tests.access.visits import names_not_for
from tests.support.forms import post_form
from tests.support.sockets import FeedSocket
from web.live.consumer import NO_ACCESS

_NEW_PASSWORD = {"change": "1", "password": PASSWORD, "new_password": "ten blue lanterns"}

_HAND_ON = {"do": "hand_on", "teacher": "$co_teacher"}


def first_frame(site, path, session, origin=None):
    """None if the handshake is refused."""
    try:
        with FeedSocket(site, path, session=session, origin=origin) as socket:
            return socket.frame
    except InvalidStatus as refused:
        assert refused.response.status_code == 403
        return None


def test_a_socket_opens_on_a_feed_for_its_own_people_and_from_our_own_pages_only(site):
    scene = build_scene()
    for route in FEEDS:
        path = scene.path(route)
        for who in EVERYONE:
            frame = first_frame(site, path, scene.sessions[who])
            assert bool(frame) == (who in route.who), f"{route} by {who}"
            assert not [name for name in names_not_for(who, is_let_in=True) if name in json.dumps(frame)]
        assert not first_frame(site, path, scene.sessions[route.who[0]], origin="http://127.0.0.1:1"), route
    for route in PAGES:
        assert not first_frame(site, scene.path(route), scene.sessions["owner"]), route
    for nowhere in ("/%00/", "/games/table/%ff/live/", "/lessons/0/live/"):
        assert not first_frame(site, nowhere, scene.sessions["owner"])
    assert not first_frame(site, reverse("lesson:follow"), "no such session" + "\\000")


@pytest.mark.parametrize(
    ("actor", "deed", "loser"),
    [
        ("pupil", button("classrooms:logout", "", ()), "pupil"),
        ("owner", button("classrooms:logout", "", ()), "owner"),
        ("owner", button("classrooms:account", "", (), _NEW_PASSWORD), "owner"),
        ("owner", button("classrooms:archive", "class", ()), "pupil"),
        ("owner", button("classrooms:erase_class", "class", (), {"name": "6B"}), "pupil"),
        ("owner", button("classrooms:erase_class", "class", (), {"name": "6B"}), "co_teacher"),
        ("owner", button("classrooms:remove_teacher", "class", (), {"teacher": "$co_teacher"}), "co_teacher"),
        ("owner", button("classrooms:move_pupil", "pupil", (), {"classroom": "$second_class"}), "pupil"),
        ("owner", button("classrooms:take_out", "pupil", ()), "pupil"),
        ("owner", button("classrooms:substitutes", "class", (), {"withdraw": "$substitute"}), "substitute"),
        ("admin", button("schools:teacher", "school owner", (), {"do": "suspend"}), "owner"),
        ("admin", button("schools:teacher", "school owner", (), _HAND_ON), "owner"),
    ],
    ids=str,
)
def test_a_logout_or_a_removal_closes_an_open_socket_without_a_heartbeat(site, actor, deed, loser):
    scene = build_scene()
    feed, key = ("live_quiz:feed", "quiz") if loser == "pupil" else ("lesson:desk_feed", "lesson")
    with FeedSocket(site, reverse(feed, args=[scene.values[key]]), session=scene.sessions[loser]) as socket:
        done = post_form(site, scene.path(deed), scene.sessions[actor], **scene.fill(deed.post))
        assert done.status_code == 302
        with pytest.raises(ConnectionClosed) as closed:
            socket.wait_for(lambda frame: False)
        assert closed.value.rcvd.code == NO_ACCESS
