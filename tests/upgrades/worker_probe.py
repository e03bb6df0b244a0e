"""`geogo worker` up to where it would take tasks. There it prints what Celery made of our set-up."""

import json
import time
import warnings

import celery.apps.worker
import celery.platforms
import django.core.checks

from geogo_site import cli
from web.schedule import SCHEDULE

checks_run = []


def describe(worker):
    queued = set()
    with worker.app.connection() as broker, broker.SimpleQueue("celery") as queue:
        give_up = time.monotonic() + 30
        while queued != SCHEDULE.keys() and time.monotonic() < give_up:
            queued.add(queue.get(timeout=30).headers["task"])
    with warnings.catch_warnings(record=True) as warned:
        celery.platforms.check_privileges(worker.app.conf.accept_content)
    found = {
        "pool": [worker.pool_cls.__module__, worker.concurrency],
        "output": [worker.quiet, worker.redirect_stdouts, worker.loglevel],
        "queued": sorted(queued),
        "not queued": sorted(SCHEDULE.keys() - queued),
        "unknown tasks": sorted(SCHEDULE.keys() - worker.app.tasks.keys()),
        "checks and warnings": [*checks_run, *map(str, warned)],
    }
    print(json.dumps(found))


if __name__ == "__main__":
    celery.apps.worker.Worker.start = describe
    django.core.checks.run_checks = lambda: checks_run.append("Django's checks")
    cli.main()
