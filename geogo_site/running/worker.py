"""Runs a Celery worker together with its schedule."""

import gc
import os
import warnings

from celery.beat import EmbeddedService, Scheduler
from celery.exceptions import SecurityWarning

from geogo_site.celery import app
from web.schedule import SCHEDULE


def run() -> None:
    # The checks would load every page's code into a process that serves none.
    os.environ["CELERY_SKIP_CHECKS"] = "true"
    # Celery warns of root because of pickled tasks, which this worker does not accept.
    warnings.filterwarnings("ignore", category=SecurityWarning)
    app.loader.import_default_modules()
    # A report makes many small objects, and each full collection would go through all of Django's too.
    gc.freeze()
    gc.set_threshold(20_000, 20, 20)
    app.conf.update(CELERY_BEAT_SCHEDULE=SCHEDULE)
    # A thread, so that it shares the in-memory broker. Every task is safe to run twice, so any
    # number of workers may each have a schedule.
    EmbeddedService(app, thread=True, scheduler_cls=Scheduler).start()  # type: ignore[union-attr]
    # A thread for each kind of task, so that none waits for another. Windows cannot fork.
    app.Worker(
        pool_cls="threads", concurrency=len(SCHEDULE), quiet=True, loglevel="WARNING", redirect_stdouts=False
    ).start()
