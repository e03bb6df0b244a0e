"""Makes bots move, away from the event loop and from the thread that serves people's moves."""

import logging
import secrets
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from zlib import crc32

from django.db import close_old_connections, transaction
from django.http import Http404

from games.bots import Advice, advise, observe
from games.bots.ladder import OPPONENTS
from games.tables import state
from games.tables.play import Stale, advance
from games.tables.state import TableState
from games.tables.thinking import think

logger = logging.getLogger(__name__)

_mover = ThreadPoolExecutor(1, thread_name_prefix="bots")
_under_way: set[tuple[str, int]] = set()
_under_way_lock = threading.Lock()


def wake(table: TableState) -> None:
    """Start a bot's turn if the table waits for one. Heartbeats call this, so a crash strands nothing."""
    if table.waits_for_bot:
        transaction.on_commit(partial(_begin, table), robust=True)


def _begin(table: TableState) -> None:
    with _under_way_lock:
        if (table.key, table.version) in _under_way:
            return
        _under_way.add((table.key, table.version))
    _queue(table, _take_turn)


def _queue(table: TableState, step: Callable[[TableState], bool]) -> None:
    # Pools refuse work once the server is stopping. The first heartbeat after a restart takes it up.
    with suppress(RuntimeError):
        _mover.submit(_guarded, table, step)


def _take_turn(table: TableState) -> bool:
    """Move, or hand the thinking on. Says whether the turn is done with."""
    assert table.played and table.to_move is not None
    level = table.seats[table.to_move].bot_level
    question = (observe(table.played, table.to_move), level, _seed(table, level))
    if level != "hard":
        return _move(table, advise(*question))
    with suppress(RuntimeError):
        think(*question).add_done_callback(
            lambda thought: _queue(table, lambda table: _move(table, thought.result()))
        )
    return False


def _seed(table: TableState, level: str) -> int:
    """An opponent meets the same moves in the same way in one deal, which makes a challenge fair."""
    assert table.played
    return crc32(" ".join(table.played.shuffles[0]).encode()) if level in OPPONENTS else secrets.randbits(32)


def _move(table: TableState, advice: Advice) -> bool:
    try:
        wake(advance(table, advice.move, None))
    except Stale:
        wake(state.load(table.key))
    return True


def _guarded(table: TableState, step: Callable[[TableState], bool]) -> None:
    done = True
    try:
        done = step(table)
    except Http404:
        pass
    except Exception:
        logger.exception("A bot could not move at table %s. The next heartbeat tries again.", table.id)
    finally:
        close_old_connections()
        if done:
            _under_way.discard((table.key, table.version))
