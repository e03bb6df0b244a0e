"""Every release's stored data folder opens, whole. Never change one: add a migration instead."""

import io
import json
import shutil
from pathlib import Path

import pytest
import requests
from django.core.management import call_command
from django.urls import reverse

from classrooms.logins.parents import child_with_code
from classrooms.models.reports import request_reports
from games.models import Table
from learning.reports.store import serve
from quizzes.models.rounds import Round
from tests.support import rounds
from tests.support.server import Server
from tests.support.sockets import FeedSocket
from tests.support.tables import feed_path, play_on, stored_moves

RELEASES = sorted(path.name for path in (Path(__file__).parent / "stored").iterdir())
# 1.0.0 counted Bjørn's two retries, both right, as answers of their own.
CORRECTED_REPORTS = {"1.0.0": [["Bjørn Sæther", "6", "8"], ["Åse Lie", "4", "4"]]}


def logged_in(server, page, fields):
    browser, address = requests.Session(), server.url + reverse(page)
    browser.get(address)
    browser.post(address, {**fields, "csrfmiddlewaretoken": browser.cookies["csrftoken"]})
    assert "sessionid" in browser.cookies
    return browser


def test_the_migrations_match_the_models(db):
    output = io.StringIO()
    call_command("makemigrations", "--check", "--dry-run", stdout=output)
    assert output.getvalue() == "No changes detected\n"


@pytest.mark.parametrize("release", RELEASES)
def test_logins_games_rounds_and_the_report_carry_on(release, warm_home, django_db_blocker):
    home = shutil.copytree(Path(__file__).parent / "stored" / release, warm_home, dirs_exist_ok=True)
    facts = json.loads((home / "facts.json").read_text(encoding="utf-8"))
    # A worker would close the games, which have lain still since the release.
    with Server(home, "--no-worker") as server, django_db_blocker.unblock(), server.database():
        teacher = logged_in(server, "classrooms:teacher_login", facts["teacher"])
        pupil = logged_in(server, "classrooms:login", facts["pupil"])

        def report():
            export = teacher.get(server.url + reverse("dashboard:csv", args=[facts["class"]]))
            return [row.split(";")[:3] for row in export.content.decode().splitlines()[1:]]

        assert report() == facts["report"]
        request_reports([facts["class"]])
        serve(facts["class"])
        assert report() == CORRECTED_REPORTS.get(release, facts["report"])
        assert "Naboland" in teacher.get(server.url + reverse("homework:list", args=[facts["class"]])).text
        for path, word in facts.get("pages", {}).items():
            assert word in teacher.get(server.url + path).text, path
        if code := facts.get("parents_code"):
            assert child_with_code(code).name.startswith(facts["pupil"]["name"])

        for key, moves in facts["tables"].items():
            table = Table.objects.get(key=key)
            with FeedSocket(server, feed_path(table), session=pupil.cookies["sessionid"]) as player:
                assert (player.frame["status"], player.frame["you"]) == ("playing", 0)
            assert play_on(table).status == "over"
            assert stored_moves(table)[: len(moves)] == moves
        assert len(rounds.finish(Round.objects.get(key=facts["round"]))) == facts["questions_left"]
