"""Several processes on PostgreSQL and Redis, and what happens when each of them dies."""

import contextlib
import time
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import pytest
import requests
from django.db import connection
from django.urls import reverse
from websockets.exceptions import WebSocketException

from classrooms.models.evidence import Evidence
from classrooms.models.reports import ClassReport, ReportRequest
from games.tables import state
from geogo_site.request_threads import THREADS
from tests.support import cast, lessons
from tests.support.server import session_for
from tests.support.sockets import FeedSocket
from tests.support.tables import feed_path, make_table, next_action, stored_moves
from tests.support.waiting import eventually

SHORT_GAME = {"countries": ["NO", "SE", "DK", "FI", "IS", "EE", "LV", "LT"]}


class SharedGame:
    """Two pupils, each on a web server of their own, who retry and reconnect as a page does."""

    def __init__(self, cluster):
        self.classroom = cast.make_classroom(cast.make_teacher())
        self.pupils = [cast.make_pupil(self.classroom, name) for name in ("Ida Berg", "Åse Lie")]
        self.table = make_table("geogo", self.pupils, SHORT_GAME, cover_after=None)
        self.acknowledged = 0
        self._servers = (cluster.first, cluster.second)
        self._sessions = [session_for(pupil) for pupil in self.pupils]
        self.sockets = [eventually(partial(self._connect, seat)) for seat in (0, 1)]

    def play(self, moves=1000):
        while moves and (now := state.load(self.table.key)).to_move is not None:
            action = next_action(self.table)
            eventually(partial(self._send, now.to_move, action, now.version), seconds=60)
            self.acknowledged += 1
            moves -= 1

    def assert_whole_and_reported(self):
        assert state.load(self.table.key).status == "over"
        assert len(stored_moves(self.table)) == self.acknowledged
        assert Evidence.objects.counted().filter(source=self.table.source).exists()
        eventually(lambda: not ReportRequest.objects.filter(classroom=self.classroom).exists(), seconds=90)
        report = ClassReport.objects.get(classroom=self.classroom)
        assert report.computed_at > state.load(self.table.key).waiting_since

    def _connect(self, seat):
        try:
            return FeedSocket(self._servers[seat], feed_path(self.table), session=self._sessions[seat])
        except (WebSocketException, OSError):
            return None

    def _send(self, seat, action, version):
        try:
            reply = self.sockets[seat].act(action, version)
        except WebSocketException:
            self.sockets[seat] = self._connect(seat) or self.sockets[seat]
            return False
        return reply["ok"]


@pytest.fixture
def game(cluster):
    shared = SharedGame(cluster)
    yield shared
    for player in shared.sockets:
        player.socket.close()


def health(server):
    return requests.get(f"{server.url}/health").json()


def assert_health_blames_the_database(server, session):
    answer = requests.get(f"{server.url}/health", cookies={"sessionid": session}, timeout=60)
    assert (answer.status_code, answer.json()["database"]) == (503, False)
    assert "Set-Cookie" not in answer.headers


def assert_news_crosses(game):
    """A move reaches the other server's player without any heartbeat."""
    game.play(moves=1)
    version = state.load(game.table.key).version
    assert all(player.wait_for(lambda frame: frame["version"] == version) for player in game.sockets)


def test_players_on_two_servers_share_a_table_even_after_30_idle_seconds(cluster, game):
    assert_news_crosses(game)
    time.sleep(30)
    assert_news_crosses(game)
    game.play()
    game.assert_whole_and_reported()
    assert health(cluster.second) == {"database": True, "layer": True, "worker": True}


def test_a_teacher_and_pupils_on_two_servers_share_a_lesson(cluster):
    classroom = cast.make_classroom(teacher := cast.make_teacher())
    pupils, servers = lessons.make_pupils(classroom, 2), (cluster.first, cluster.second)
    lesson = lessons.start_lesson(classroom)
    with contextlib.ExitStack() as stack:

        def connect_pupils(path):
            return [stack.enter_context(FeedSocket(s, path, p)) for s, p in zip(servers, pupils, strict=True)]

        def teach(do, **fields):
            assert desk.act({"do": do, "step": desk.frame["step"], **fields})["ok"]

        desk = stack.enter_context(
            FeedSocket(cluster.first, reverse("lesson:desk_feed", args=[lesson.key]), teacher)
        )
        followers = connect_pupils(reverse("lesson:follow"))
        teach("quiz", form=lessons.form_data("quiz", lessons.QUIZ_CHOICES))
        quiz = lesson.quizzes.get()
        for follower in followers:
            follower.wait_for(lambda frame: frame["place"]["url"] == quiz.get_absolute_url())
        contestants = connect_pupils(reverse("live_quiz:feed", args=[quiz.key]))
        teach("advance", number=quiz.number, phase=quiz.phase)
        for contestant in contestants:
            asked = contestant.wait_for(lambda frame: frame["phase"] == "asking")
            assert contestant.act({"do": "answer", "number": asked["number"], "answer": 0})["ok"]
        for screen in (desk, *contestants):
            screen.wait_for(lambda frame: frame["phase"] == "revealed")
    assert quiz.answers.count() == 2


def test_simultaneous_moves_on_two_servers_give_one_winner(cluster, game):
    servers = (cluster.first, cluster.second)
    for made in range(5):
        now = state.load(game.table.key)
        actions = [
            next_action(game.table, f"discard {card}") for card in now.played.view(now.to_move).hand[:2]
        ]
        with contextlib.ExitStack() as stack, ThreadPoolExecutor() as pool:
            mover = game.pupils[now.to_move]
            tabs = [
                stack.enter_context(FeedSocket(server, feed_path(game.table), mover)) for server in servers
            ]
            assert sorted(reply["ok"] for reply in pool.map(FeedSocket.act, tabs, actions)) == [False, True]
        assert len(stored_moves(game.table)) == made + 1


def test_play_resumes_after_a_web_process_is_killed(cluster, game):
    game.play(moves=6)
    cluster.first.kill()
    cluster.first.start()
    game.play()
    game.assert_whole_and_reported()


def test_reports_catch_up_after_the_worker_is_killed(cluster, game):
    cluster.kill_worker()
    game.play()
    assert ReportRequest.objects.filter(classroom=game.classroom).exists()
    cluster.start_worker()
    game.assert_whole_and_reported()


def test_play_goes_on_while_redis_is_dead_and_news_flows_when_it_is_back(cluster, game):
    game.play(moves=4)
    cluster.redis.crash()
    try:
        game.play(moves=4)
        assert health(cluster.first)["layer"] is False
    finally:
        cluster.redis.start()

    def news_crosses():
        game.play(moves=1)
        version = state.load(game.table.key).version
        with contextlib.suppress(TimeoutError, WebSocketException):
            for player in game.sockets:
                while player.frame["version"] != version:
                    player.receive(seconds=2)
            return True
        return False

    eventually(news_crosses, seconds=60)
    game.play()
    game.assert_whole_and_reported()


def test_no_move_is_acknowledged_or_lost_while_postgresql_restarts(cluster, game):
    game.play(moves=6)
    now, action = state.load(game.table.key), next_action(game.table)
    cluster.postgresql.crash()
    try:
        assert game.sockets[now.to_move].act(action, now.version)["code"] == "unavailable"
        assert_health_blames_the_database(cluster.first, game.sockets[0].session)
    finally:
        cluster.postgresql.start()
        connection.close()
    game.play()
    game.assert_whole_and_reported()


def test_health_answers_while_postgresql_is_frozen_and_every_page_thread_waits_for_it(cluster):
    session = session_for(cast.make_guest())
    with ThreadPoolExecutor(2 * THREADS) as visitors, cluster.postgresql.frozen():
        for _ in range(2 * THREADS):
            visitors.submit(requests.get, cluster.first.url, cookies={"sessionid": session}, timeout=60)
        for _ in range(2):
            assert_health_blames_the_database(cluster.first, session)
    eventually(lambda: health(cluster.first)["database"])
