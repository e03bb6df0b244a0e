"""/health, for a load balancer or a monitor."""

import asyncio
import os
import tempfile
import time
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor

from channels.layers import get_channel_layer
from django.conf import settings
from django.db import DatabaseError, connection
from django.http import HttpRequest, JsonResponse
from django.views.decorators.http import require_safe
from redis import RedisError

from classrooms.models.worker import worker_is_alive

_WAIT_SECONDS = 2
_ROOM_NEEDED_BYTES = 1024 * 1024

Parts = dict[str, bool]


class _Probe:
    """Asks on a thread of its own, since what is frozen never answers. One question is out at a time."""

    def __init__(self, check: Callable[[], Parts], *, failed: Parts) -> None:
        self._check, self._failed = check, failed
        self._thread = ThreadPoolExecutor(1, thread_name_prefix="probe")
        self._asked: Future[Parts] | None = None
        self._deadline = 0.0

    def ask(self) -> None:
        if not self._asked or self._asked.done():
            self._asked, self._deadline = self._thread.submit(self._check), time.monotonic() + _WAIT_SECONDS

    def answer(self) -> Parts:
        assert self._asked
        try:
            return self._asked.result(self._deadline - time.monotonic())
        # A TimeoutError is an OSError.
        except (DatabaseError, RedisError, OSError):
            return self._failed


def _check_database() -> Parts:
    try:
        return {"database": True, "worker": worker_is_alive()}
    finally:
        connection.close()


def _check_layer() -> Parts:
    layer = get_channel_layer()
    assert layer
    asyncio.run(asyncio.wait_for(layer.group_send("health", {"type": "health"}), _WAIT_SECONDS))
    return {"layer": True}


def _check_disk() -> Parts:
    """Writes, as free space says nothing of a quota or a disk gone read-only."""
    with tempfile.TemporaryFile(dir=settings.GEOGO_HOME) as file:
        file.write(os.urandom(_ROOM_NEEDED_BYTES))
    # Named only when it fails: monitors may compare a healthy answer with the one that they know.
    return {}


_PROBES = (
    _Probe(_check_database, failed={"database": False, "worker": False}),
    _Probe(_check_layer, failed={"layer": False}),
    _Probe(_check_disk, failed={"disk": False}),
)


@require_safe
def health(request: HttpRequest) -> JsonResponse:
    for probe in _PROBES:
        probe.ask()
    parts = {name: is_well for probe in _PROBES for name, is_well in probe.answer().items()}
    return JsonResponse(
        parts, status=200 if all(parts.values()) else 503, json_dumps_params={"sort_keys": True}
    )
