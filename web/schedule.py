"""Celery tasks that run on a timer.

No request queues a task. It notes the need in the database, and a timed task sweeps for it, so
nothing is lost with a worker or a broker. Every task must be safe to run twice.
"""

import threading
import time
from collections.abc import Callable
from datetime import UTC, datetime, timedelta
from functools import wraps
from typing import Any

from celery import shared_task
from celery.schedules import schedule

SCHEDULE: dict[str, dict[str, Any]] = {}
_CLOCK_BEGAN = datetime.now(UTC) - timedelta(seconds=time.monotonic())


def _steady_now() -> datetime:
    """By the wall clock, every task would rest for as long as that clock was set back."""
    return _CLOCK_BEGAN + timedelta(seconds=time.monotonic())


def every(*, seconds: float, name: str = "") -> Callable[[Callable[[], None]], Callable[[], None]]:
    """Make a function a task that runs when a worker starts, and then at this interval.

    A task that has moved keeps its released `name`, which queues and monitors know it by.
    """

    def register(function: Callable[[], None]) -> Callable[[], None]:
        task = name or f"{function.__module__}.{function.__name__}"
        SCHEDULE[task] = {
            "task": task,
            "schedule": schedule(seconds, nowfun=_steady_now),
            # Due at once: a laptop that runs for one lesson must get its clean-ups too.
            "last_run_at": datetime(2000, 1, 1, tzinfo=UTC),
            "options": {"expires": max(seconds, 10)},
        }
        return shared_task(name=task)(_one_at_a_time(function))

    return register


def _one_at_a_time(function: Callable[[], None]) -> Callable[[], None]:
    """Skips a turn while the last one runs in this process, so a slow task fills one thread and no more."""
    running = threading.Lock()

    @wraps(function)
    def unless_running() -> None:
        if running.acquire(blocking=False):
            try:
                function()
            finally:
                running.release()

    return unless_running
