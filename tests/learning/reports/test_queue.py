"""The real queue on a simulated clock, where a report takes 0.6 s and classes answer all the time."""

from datetime import timedelta
from types import SimpleNamespace

import pytest
from django.urls import reverse
from django.utils import timezone

from classrooms.models.people import Classroom
from classrooms.models.reports import WATCHED_FOR, hurry_report, request_reports
from learning import tasks
from learning.reports import store

REPORT_SECONDS = 0.6


class School:
    def __init__(self, monkeypatch):
        self.seconds, self.served, self.busy, self.watched = 0, [], [], []
        began = timezone.now()
        monkeypatch.setattr("django.utils.timezone.now", lambda: began + timedelta(seconds=self.seconds))
        monkeypatch.setattr(tasks, "time", SimpleNamespace(monotonic=lambda: self.seconds))
        monkeypatch.setattr(store, "compute", self._compute)

    def add_classes(self, count):
        classes = Classroom.objects.bulk_create(Classroom(name="6B") for _ in range(count))
        request_reports(ids := [classroom.pk for classroom in classes])
        self.seconds += 0.1
        return ids

    def run(self, seconds):
        while self.seconds < seconds:
            tasks.compute_requested_reports()
            self._pass(1)

    def times_of(self, classroom_id):
        return [at for pk, at in self.served if pk == classroom_id]

    def _compute(self, classroom, now, earlier):
        self._pass(REPORT_SECONDS)
        self.served.append((classroom.pk, self.seconds))
        return {"pupils": []}

    def _pass(self, seconds):
        self.seconds += seconds
        request_reports(self.busy)
        for classroom_id in self.watched:
            hurry_report(classroom_id)


@pytest.fixture
def school(db, monkeypatch):
    return School(monkeypatch)


def test_every_class_gets_a_report_before_any_gets_a_second_however_often_it_answers(school):
    classes = school.add_classes(60)
    school.busy = classes[:20]
    school.run(seconds=50)
    assert [pk for pk, _ in school.served[:80]] == classes + school.busy


def test_a_watched_class_stays_fresh_behind_a_long_queue(school):
    school.busy = school.add_classes(100)
    school.watched = school.busy[-3:]
    school.run(seconds=30)
    for classroom_id in school.watched:
        times = school.times_of(classroom_id)
        assert max(later - earlier for earlier, later in zip([0, *times], [*times, 30], strict=True)) < 6


def test_more_open_dashboards_than_a_worker_can_serve_starve_nobody(school):
    school.busy = school.add_classes(25)
    school.watched = school.busy[:15]
    school.run(seconds=35)
    assert all(map(school.times_of, school.busy))


@pytest.mark.parametrize("page", ["class", "grid", "sheets", "xlsx"])
def test_a_class_goes_first_while_its_teacher_looks(school, client_for, teacher, classroom, page):
    (earlier,) = school.add_classes(1)
    request_reports([classroom.pk])
    assert store.next_in_line(watched_first=True) == earlier
    client_for(teacher).get(reverse(f"dashboard:{page}", args=[classroom.pk]))
    assert store.next_in_line(watched_first=True) == classroom.pk
    school.seconds += WATCHED_FOR.total_seconds()
    assert store.next_in_line(watched_first=True) == earlier


def test_a_second_worker_takes_the_next_class_in_line(school, monkeypatch):
    first, second = school.add_classes(2)
    offered = []

    def compute(classroom, now, earlier):
        offered.append((classroom.pk, store.next_in_line(watched_first=True)))
        return {"pupils": []}

    monkeypatch.setattr(store, "compute", compute)
    tasks.compute_requested_reports()
    assert offered == [(first, second), (second, None)]
