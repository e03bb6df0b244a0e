"""Whatever one client or one slow service holds, the rest of the class is served."""

import contextlib
import select
import shutil
import socket
import sys
from concurrent.futures import ThreadPoolExecutor, as_completed

import psutil
import pytest
import requests
from django.urls import reverse
from websockets.exceptions import ConnectionClosed, WebSocketException

from classrooms.logins import teachers
from geogo_site.request_threads import MOST_WAITING_PER_THREAD, PROVIDER_THREADS, THREADS
from geogo_site.running.connections import MOST_UNANSWERED_BYTES
from tests.support import cast
from tests.support.forms import post_form
from tests.support.server import Server, session_for
from tests.support.sockets import FeedSocket
from tests.support.tables import feed_path, make_table, next_action
from tests.support.waiting import eventually
from web.live.allowance import MESSAGES_PER_WINDOW, MOST_SOCKETS
from web.live.consumer import TOO_MANY_SOCKETS

pytestmark = [pytest.mark.slow, pytest.mark.skipif(sys.platform != "linux", reason="sets Linux's limits")]

MOST_FILES = 400
MEGABYTE = 1024 * 1024


@pytest.fixture(scope="module")
def mute_service():
    """Stands for the identity provider and the mail server. It takes calls, and never answers."""
    with socket.create_server(("127.0.0.1", 0)) as listener:
        listener.settimeout(60)
        yield listener


@pytest.fixture(scope="module")
def running(tmp_path_factory, prepared_home, mute_service):
    service = f"127.0.0.1:{mute_service.getsockname()[1]}"
    with Server(
        shutil.copytree(prepared_home, tmp_path_factory.mktemp("one-client") / "home"),
        "--no-worker",
        command=("prlimit", f"--nofile=100:{MOST_FILES}", sys.executable, "-m", "geogo_site"),
        GEOGO_OIDC_ISSUER=f"http://{service}",
        EMAIL_URL=f"smtp://{service}",
        no_proxy="127.0.0.1",
    ) as server:
        yield server


@pytest.fixture
def server(running, django_db_blocker):
    with django_db_blocker.unblock(), running.database():
        yield running
    assert "Traceback" not in running.output, running.output


@pytest.fixture
def held():
    with contextlib.ExitStack() as stack:
        yield stack.enter_context


def get(server, path="/", **options):
    return requests.get(server.url + path, timeout=60, allow_redirects=False, **options)


def connect(server, sent=b""):
    client = socket.create_connection(("127.0.0.1", server.port), timeout=60)
    with contextlib.suppress(ConnectionError):
        client.sendall(sent)
    return client


def still_open(clients):
    return set(clients) - set(select.select(clients, [], [], 0)[0])


def test_the_server_raises_its_own_limit_on_open_files(server):
    assert psutil.Process(server.process.pid).rlimit(psutil.RLIMIT_NOFILE) == (MOST_FILES, MOST_FILES)


def test_a_huge_header_is_not_read_to_its_end_and_large_cookies_are(server, held):
    with pytest.raises(ConnectionError):
        held(connect(server)).sendall(b"GET / HTTP/1.1\r\nHost: localhost\r\nCookie: " + b"a" * 40 * MEGABYTE)
    assert get(server, cookies={"other": "a" * 30_000}).ok


def test_unfinished_uploads_give_way_to_a_new_one(server, held):
    head = b"POST / HTTP/1.1\r\nHost: localhost\r\nContent-Length: 4000000\r\n\r\n"
    uploads = [held(connect(server, head + b"a" * 3 * MEGABYTE)) for _ in range(20)]
    eventually(lambda: len(still_open(uploads)) * 3 * MEGABYTE <= MOST_UNANSWERED_BYTES, seconds=20)
    assert post_form(server, reverse("set_language"), language="nn", more="a" * 3 * MEGABYTE).ok
    assert post_form(server, reverse("set_language"), more="a" * 40 * MEGABYTE).status_code == 413


def test_more_idle_connections_than_files_shut_nobody_out_and_end_no_game(server, held):
    table = make_table("geogo", [first := cast.make_guest(), second := cast.make_guest()])
    player = held(FeedSocket(server, feed_path(table), first))
    for sent in [b"", b"GET / HT"] * (MOST_FILES // 2 + 20):
        held(connect(server, sent))
    assert get(server).ok
    assert held(FeedSocket(server, feed_path(table), second)).frame["you"] == 1
    assert player.act(next_action(table))["ok"]


def test_many_people_s_sockets_leave_room_for_pages(server, held):
    table = make_table("geogo", [cast.make_guest(), None])
    with pytest.raises((WebSocketException, ConnectionError)):
        for count in range(MOST_FILES):
            if count % MOST_SOCKETS == 0:
                session = session_for(cast.make_guest())
            held(FeedSocket(server, feed_path(table), session=session))
    assert count > 5 * MOST_SOCKETS
    assert get(server).ok


def test_a_person_s_stalest_socket_gives_way_and_a_neighbour_s_never(server, held):
    table = make_table("geogo", [first := cast.make_guest(), second := cast.make_guest()])
    neighbour = held(FeedSocket(server, feed_path(table), second))
    in_use, stalest, *rest = [held(FeedSocket(server, feed_path(table), first)) for _ in range(MOST_SOCKETS)]
    in_use.sync()
    newest = held(FeedSocket(server, feed_path(table), first))
    with pytest.raises(ConnectionClosed) as closed:
        stalest.wait_for(lambda frame: False)
    assert closed.value.rcvd.code == TOO_MANY_SOCKETS
    assert all(each.sync()["ok"] for each in (neighbour, in_use, newest, *rest))


def test_the_rate_of_messages_is_a_person_s_over_all_their_sockets(server, held):
    table = make_table("geogo", [first := cast.make_guest(), second := cast.make_guest()])
    tabs = [held(FeedSocket(server, feed_path(table), first)) for _ in range(4)]
    for tab in tabs * MESSAGES_PER_WINDOW:
        tab.socket.send('{"type": "act", "action": {}}')
    assert "too_many" in {tab.receive().get("code") for tab in tabs * MESSAGES_PER_WINDOW}
    assert held(FeedSocket(server, feed_path(table), second)).sync()["ok"]


def hang_up_until_done(service, asked):
    def are_done():
        while select.select([service], [], [], 0)[0]:
            service.accept()[0].close()
        return all(each.done() for each in asked)

    eventually(are_done, seconds=60)


def test_pages_are_served_while_logins_wait_for_the_provider_and_a_full_queue_says_so(server, mute_service):
    count = PROVIDER_THREADS * MOST_WAITING_PER_THREAD + 1
    with ThreadPoolExecutor(count) as people:
        logins = [people.submit(get, server, reverse("classrooms:provider_login")) for _ in range(count)]
        refused = next(as_completed(logins)).result()
        assert refused.status_code == 429 and "is slow just now" in refused.text
        assert get(server).ok
        assert sum(login.done() for login in logins) == 1
        hang_up_until_done(mute_service, logins)


def test_pages_are_served_while_e_mails_wait_for_the_mail_server(server, mute_service):
    path, emails = reverse("classrooms:forgotten_password"), [f"t{n}@school.example" for n in range(THREADS)]
    for email in emails:
        teachers.make_teacher("Kari Dahl", email, "ten blue lanterns")
    with ThreadPoolExecutor() as people:
        resets = [people.submit(post_form, server, path, email=email) for email in emails]
        with mute_service.accept()[0]:
            assert get(server).ok and get(server, path).ok
            assert not any(reset.done() for reset in resets)
        hang_up_until_done(mute_service, resets)
    assert all("could not be sent" in reset.result().text for reset in resets)
