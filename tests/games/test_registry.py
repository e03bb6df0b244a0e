import re
from unittest.mock import patch

import pytest
from django.urls import reverse

from games.bots import observe
from games.bots.advisor import BOTS
from games.engine import GAMES, Playthrough
from games.frames.common import show_result
from games.models import Table
from games.registry import REGISTRY, Registration, Shown, register
from games.tables.feed import TableFeed
from games.tables.thinking import think
from learning.reports.store import serve
from teaching.homework.standings import Status, standings_of
from tests.games import counting_game
from tests.support import lessons
from tests.support.server import ROOT
from tests.support.tables import play_on
from web.live import protocol


class Presenter:
    def show(self, played, viewer):
        result = {"result": show_result(played, viewer, "")} if played.over else {}
        return {
            "view": {"total": played.state.total},
            "choices": played.legal_moves(),
            "prompt": "",
            **result,
        }

    def show_events(self, events, viewer):
        return []

    def read_move(self, played, viewer, move):
        return str(move)

    def show_hint(self, played, viewer, move, reason, params):
        return {"move": move, "sentence": "Add one."}


COUNTING = Registration(
    rules=counting_game.RULES,
    name="Count to ten",
    tagline="One, two",
    about="Whoever says ten wins.",
    cover="art/cover-counting.svg",
    icon="plus",
    presenter=Presenter(),
    bots=counting_game.BOTS,
    evidence=lambda state, move: Shown("NO", "country", "flag", "NO" if move == "1" else "IS", False),
)


@pytest.fixture
def counting():
    with patch.dict(REGISTRY), patch.dict(GAMES), patch.dict(BOTS):
        register(COUNTING)
        yield


def test_a_game_is_unknown_until_it_is_registered(pupil, client_for):
    assert "Count to ten" not in client_for(pupil).get(reverse("games:lobby")).text
    assert client_for(pupil).post(reverse("games:quick", args=["counting"])).status_code == 404


def test_a_registered_game_is_in_the_lobby_and_can_be_played(counting, pupil, client_for):
    client = client_for(pupil)
    lobby = client.get(reverse("games:lobby")).text
    assert all(words in lobby for words in ("Count to ten", "Whoever says ten wins.", "cover-counting.svg"))
    assert "One, two" in client.get("/").text
    assert "Count to ten" in client.get(reverse("learn:index")).text

    new = reverse("games:new", args=["counting"])
    assert "About 4 minutes" in client.get(new).text
    page = client.post(new, {"company": "bots", "seats": 2, "level": "easy", "starter": "me"}, follow=True)
    assert "js/games/table/counting/main.js" in page.text

    feed = TableFeed(pupil, Table.objects.get().key)
    frame = protocol.answer(feed, protocol.Message(action={"do": "hint"}))["frame"]
    assert frame["hint"]["sentence"] == "Add one."
    move = protocol.Message(version=frame["version"], action={"do": "move", "move": 2})
    assert protocol.answer(feed, move)["frame"]["view"] == {"total": 2}
    assert list(pupil.evidence.values_list("country", "confused_with", "helped")) == [("NO", "IS", True)]


def test_its_hard_bot_thinks_in_a_process_where_it_was_never_registered(counting):
    assert think(observe(Playthrough.begin("counting", 2, {}), 0), "hard", 1).result().move == "1"


def test_it_can_be_homework_and_is_counted_in_the_report(counting, classroom, teacher, pupil, client_for):
    client, new = client_for(teacher), reverse("homework:new", args=[classroom.pk])
    assert "Count to ten" in client.get(new).text
    client.post(new, {"kind": "game", "game": "counting", "audience": "class", "due_on": classroom.today()})
    homework = classroom.assignments.get(title="Count to ten")

    client_for(pupil).post(reverse("homework:start", args=[homework.pk]))
    play_on(Table.objects.get(game="counting"))
    assert [standing.status for standing in standings_of(pupil)] == [Status.DONE]

    serve(classroom.pk)
    export = client.get(reverse("dashboard:csv", args=[classroom.pk])).text
    header, row = (line.split(";") for line in export.splitlines())
    assert row[header.index("Count to ten")] == "1"


def test_a_class_can_play_it_in_a_lesson(counting, classroom, teacher, client_for):
    lesson = lessons.start_lesson(classroom, lessons.make_pupils(classroom, 8))
    desk = client_for(teacher).get(reverse("lesson:class", args=[classroom.pk])).text
    assert "Count to ten" in desk
    assert "data-places" not in re.search(r'<input[^>]*value="counting"[^>]*>', desk)[0]

    lessons.seat(lesson, game="counting")
    lessons.teach(lesson, "deal")
    assert [play_on(table).status for table in lesson.tables.filter(game="counting")] == ["over", "over"]


def test_nothing_outside_games_names_a_game():
    # "geogo" is also the site, its command and a set of countries, so only its uses as a game are looked for.
    naming = re.compile(
        r"""(?i:geit)|["']memory["']|"Memory" %|cover-(geogo|memory)|\["geogo"\]"""
        r"""|(== |!= |[gG]ame="?|'[a-z]+:[a-z]+' )["']geogo"""
        r"""|games\.(engine|bots|frames|registry)\.(geogo|memory)"""
    )
    files = [
        path
        for folder in ("classrooms", "geogo_site", "home", "learning", "quizzes", "teaching", "web", "static")
        for path in (ROOT / folder).rglob("*")
        if path.suffix in (".py", ".html", ".js", ".css")
        and not {"games", "demo"} & {*path.relative_to(ROOT).parts}
    ]
    assert len(files) > 300
    assert [path.name for path in files if naming.search(path.read_text(encoding="utf-8"))] == []
