"""Processes for hard bots to think in, so that they never hold the server's interpreter. No Django here."""

import multiprocessing
import os
import signal
import threading
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from functools import cache

from games.bots import Advice, Observation
from games.bots.advisor import BOTS, advise_as

_MOST_PROCESSES = 4


def think(observation: Observation, level: str, seed: int) -> Future[Advice]:
    bots = BOTS[observation.game]
    try:
        return _pool().submit(advise_as, bots, observation, level, seed)
    except BrokenProcessPool:
        _pool.cache_clear()
        return _pool().submit(advise_as, bots, observation, level, seed)


@cache
def _pool() -> ProcessPoolExecutor:
    processes = min(_MOST_PROCESSES, max(1, (os.cpu_count() or 1) - 1))
    return ProcessPoolExecutor(processes, multiprocessing.get_context("spawn"), _settle_in)


def _settle_in() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(5)
    threading.Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    parent = multiprocessing.parent_process()
    assert parent
    parent.join()
    os._exit(0)
