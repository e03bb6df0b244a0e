from datetime import timedelta

from celery.beat import Scheduler
from django.utils import timezone

from classrooms.models.worker import WorkerPulse, note_pulse, worker_is_alive
from geogo_site.celery import app
from learning.tasks import compute_requested_reports
from tests.support.waiting import eventually
from web.schedule import SCHEDULE

HOUR = timedelta(hours=1)


def test_the_schedule_goes_on(monkeypatch):
    sent = []
    scheduler = Scheduler(app)
    scheduler.update_from_dict(SCHEDULE)
    assert scheduler.schedule.keys() == SCHEDULE.keys(), "Celery's own entries go by the wall clock."
    monkeypatch.setattr(Scheduler, "producer", None)
    monkeypatch.setattr(scheduler, "apply_entry", lambda entry, producer: sent.append(entry.task))

    def sweeps():
        while scheduler.tick() == 0:
            pass
        return sent.count(compute_requested_reports.name)

    before = eventually(sweeps)
    monkeypatch.setattr(app, "now", lambda: timezone.now() - HOUR)
    eventually(lambda: sweeps() > before)


def test_a_worker_s_last_pulse_from_before_does_not_keep_it_alive(db):
    WorkerPulse.objects.create(pk=1, at=timezone.now() + HOUR)
    assert not worker_is_alive()
    note_pulse()
    assert worker_is_alive()
