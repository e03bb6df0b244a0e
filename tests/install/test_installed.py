"""Geogo installed in a new environment, and run far from this checkout."""

import re
import shutil
import subprocess
import sys

import pytest
import requests
from django.urls import reverse

from classrooms.models.reports import ClassReport, ReportRequest
from geogo_site import __version__
from quizzes.questions import right_answer
from quizzes.rounds import start_round
from tests.support import cast
from tests.support.needs import missing
from tests.support.rounds import waiting
from tests.support.server import ROOT, Server, session_for
from tests.support.sockets import FeedSocket
from tests.support.tables import feed_path, make_table, next_action
from tests.support.waiting import eventually

NORDIC = ["NO", "SE", "DK", "FI", "IS"]


def built_wheel(folder):
    subprocess.run(
        [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", folder], cwd=ROOT, check=True
    )
    return next(folder.glob("geogo-*.whl"))


def git_address(folder):
    if not shutil.which("git") or not (ROOT / ".git").exists():
        missing("git, or this checkout's history,")
    return f"git+{ROOT.as_uri()}"


@pytest.fixture(params=[built_wheel, git_address], ids=["wheel", "git"])
def installed(request, tmp_path, django_db_blocker):
    source, environment = request.param(tmp_path), tmp_path / "environment"
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", environment], check=True)
    pip = [sys.executable, "-m", "pip", "--python", environment, "install", "--quiet", "--no-compile"]
    subprocess.run([*pip, "--constraint", ROOT / "constraints.txt", source], cwd=tmp_path, check=True)
    server = Server(tmp_path / "home", command=[environment / "bin" / "geogo"], cwd=tmp_path)
    with server, django_db_blocker.unblock(), server.database():
        yield server


def test_a_pupil_plays_and_takes_a_quiz_and_the_teacher_gets_a_report(installed):
    assert installed.run("--version").stdout.strip() == f"geogo {__version__}"
    front = requests.get(installed.url, headers={"Accept-Language": "nn"}).text
    assert "Hopp til innhaldet" in front
    for address in set(re.findall(r'"(/static/[^"#]+)', front)):
        assert requests.get(installed.url + address).ok, address
    help_page = requests.get(installed.url + "/help/lessons/", headers={"Accept-Language": "nn"})
    assert "Hald ein fellesquiz" in help_page.text

    teacher = cast.make_teacher()
    pupil = cast.make_pupil(classroom := cast.make_classroom(teacher))
    table = make_table("geogo", [pupil, "hard"], {"countries": NORDIC})
    with FeedSocket(installed, feed_path(table), pupil) as player:
        while player.wait_for(lambda frame: frame["to_move"] != 1)["status"] == "playing":
            assert player.act(next_action(table))["ok"]
    round_ = start_round(pupil, NORDIC, shown="country", asked="capital", form="typed")
    with FeedSocket(installed, reverse("quizzes:round_feed", args=[round_.key]), pupil) as player:
        while questions := waiting(round_):
            assert player.act({"do": "answer", "answer": right_answer(questions[0], "en")})["ok"]

    eventually(lambda: ClassReport.objects.exists() and not ReportRequest.objects.exists(), seconds=60)
    answers = pupil.evidence.count()
    assert answers >= len(NORDIC)
    export = requests.get(
        installed.url + reverse("dashboard:csv", args=[classroom.pk]),
        cookies={"sessionid": session_for(teacher)},
    )
    assert f"{pupil.name};{answers};{answers};" in export.content.decode()
    assert "Traceback" not in installed.output
