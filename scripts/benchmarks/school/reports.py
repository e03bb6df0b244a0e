"""Two web processes and two Celery workers, while 500 classes answer and five teachers watch."""

from scripts.benchmarks import sandbox

# isort: split
import json
import re
import subprocess
import sys
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from itertools import count
from random import Random

import requests
from django.conf import settings
from django.db import transaction
from django.urls import reverse
from django.utils import timezone

from classrooms.models.evidence import Evidence, Form
from classrooms.models.people import User, new_key
from classrooms.models.reports import ClassReport, request_reports
from geography.countries import COUNTRIES
from learning import evidence
from learning.reports.store import serve
from scripts.benchmarks.live.processes import running_geogo
from scripts.benchmarks.school import municipality
from scripts.benchmarks.school.municipality import Municipality
from teaching.homework.tasks import count_goal_progress

_RUN_SECONDS = 120
# Every class answers once in a lap, and the busiest twice a second.
_LAP_SECONDS, _BUSIEST = 10, 20
# As in static/js/teaching/dashboard/live.js.
_POLL_SECONDS = 2
_GIVE_UP_SECONDS = 60
_RATE_SECONDS = 8


class Dashboard:
    """An open page, which asks as the real one does, and notes how long each answer took to show."""

    def __init__(self, address: str, session: str) -> None:
        self.unseen: list[float] = []
        self.waits: list[float] = []
        self._address, self._version = address, ""
        self._browser = requests.Session()
        self._browser.trust_env = False
        self._browser.cookies.set(settings.SESSION_COOKIE_NAME, session)
        self._shown = 0
        self._fetch()

    def watch(self, until: float) -> None:
        while time.monotonic() < until + (_GIVE_UP_SECONDS if self.unseen else 0):
            time.sleep(_POLL_SECONDS)
            before = self._shown
            self._fetch()
            self.waits += [time.monotonic() - self.unseen.pop(0) for _ in range(self._shown - before)]
        self.waits += [time.monotonic() - answered for answered in self.unseen]

    def _fetch(self) -> None:
        page = self._browser.get(self._address, headers={"Report-Version": self._version}, timeout=60)
        page.raise_for_status()
        if page.status_code == requests.codes.ok:
            self._version = re.findall(r'data-version="([^"]+)"', page.text)[0]
            self._shown = int(re.findall(r"Based on ([\d,]+) answers", page.text)[0].replace(",", ""))


@contextmanager
def _worker() -> Iterator[None]:
    with subprocess.Popen(
        [sys.executable, "-m", "geogo_site", "worker"], stdout=subprocess.DEVNULL
    ) as worker:
        try:
            yield
        finally:
            worker.kill()


def _answer(pupil: User, random: Random) -> Evidence:
    row = Evidence(pupil=pupil, shown="country", asked="capital", form=Form.CHOICE, step="0")
    row.country, row.correct = random.choice(list(COUNTRIES)), random.random() < 0.8
    row.source = f"round:{new_key()}"
    return row


def _keep_answering(town: Municipality, dashboards: dict[int, Dashboard], until: float) -> int:
    """Through the function that quizzes call. Returns the number of answers.

    Half a second's answers share a transaction, or this process would take one of the workers' cores.
    """
    random, classes, began, answers = Random(1), list(town.active), time.monotonic(), 0
    ticks_in_a_lap = 2 * _LAP_SECONDS
    for tick in count():
        time.sleep(max(0, began + tick / 2 - time.monotonic()))
        if time.monotonic() > until:
            break
        answering = {*classes[tick % ticks_in_a_lap :: ticks_in_a_lap], *classes[:_BUSIEST], *town.watched}
        for dashboard in dashboards.values():
            dashboard.unseen.append(time.monotonic())
        with transaction.atomic():
            evidence.record(
                [_answer(random.choice(town.active[classroom]), random) for classroom in answering]
            )
        answers += len(answering)
    return answers


def _reports_per_second(classes: list[int]) -> float:
    """With a queue that stays full, nothing else going on, and no earlier report to build on."""
    ClassReport.objects.filter(pk__in=classes).delete()
    request_reports(classes)
    began = timezone.now()
    time.sleep(_RATE_SECONDS)
    return ClassReport.objects.filter(computed_at__gte=began).count() / _RATE_SECONDS


def main() -> None:
    town = municipality.build()
    count_goal_progress()
    idle = sandbox.measure(count_goal_progress)
    figures = {"idle_goal_sweep_ms": idle.wall_ms, "idle_goal_sweep_queries": idle.queries}
    request_reports(town.watched)
    for classroom in town.watched:
        serve(classroom)
    session = sandbox.client_for(town.teacher).cookies[settings.SESSION_COOKIE_NAME].value
    with ExitStack() as stack, _worker():
        with _worker(), ThreadPoolExecutor(len(town.watched)) as teachers:
            servers = [stack.enter_context(running_geogo("--no-worker")) for _ in range(2)]
            dashboards = {
                pk: Dashboard(servers[pk % 2].url + reverse("dashboard:class", args=[pk]), session)
                for pk in town.watched
            }
            began, until = timezone.now(), time.monotonic() + _RUN_SECONDS
            watching = [teachers.submit(each.watch, until) for each in dashboards.values()]
            figures["answers_per_second"] = _keep_answering(town, dashboards, until) / _RUN_SECONDS
            reported = ClassReport.objects.filter(pk__in=town.active, computed_at__gte=began)
            figures["classes_never_reported"] = len(town.active) - reported.count()
            for each in watching:
                each.result()
            waits = sorted(wait for each in dashboards.values() for wait in each.waits)
            figures |= {"watched_median_seconds": waits[len(waits) // 2], "watched_report_seconds": waits[-1]}
            figures["web_process_mb"] = servers[0].resident_mb()
            unwatched = [pk for pk in town.active if pk not in town.watched]
            figures["reports_per_second_two_workers"] = _reports_per_second(unwatched)
        figures["reports_per_second_one_worker"] = _reports_per_second(unwatched)
    print(json.dumps(figures))


if __name__ == "__main__":
    main()
