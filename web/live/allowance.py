"""What one person's sockets may take of a process, together. Never by address: a school shares one."""

import asyncio
import time
from collections.abc import Callable
from weakref import WeakValueDictionary

MOST_SOCKETS = 12
MESSAGES_PER_WINDOW = 200
WINDOW_SECONDS = 10

# Called to close a socket that has lost its place.
GiveWay = Callable[[], None]


class Allowance:
    def __init__(self) -> None:
        # Held while using the database thread, so that nobody waits behind more than one job of theirs.
        self.turn = asyncio.Lock()
        # The one that has been silent the longest comes first.
        self._sockets: dict[GiveWay, None] = {}
        self._window_began = time.monotonic()
        self._messages_in_window = 0

    def admit(self, socket: GiveWay) -> None:
        """The newest always gets in, or sockets that died on bad wifi would shut their owner out."""
        self._sockets[socket] = None
        if len(self._sockets) > MOST_SOCKETS:
            stalest = next(iter(self._sockets))
            self.release(stalest)
            stalest()

    def release(self, socket: GiveWay) -> None:
        self._sockets.pop(socket, None)

    def count_message(self, socket: GiveWay) -> int:
        """Returns the seconds to wait, which are 0 within the limit."""
        if socket in self._sockets:
            self._sockets[socket] = self._sockets.pop(socket)
        now = time.monotonic()
        if now - self._window_began > WINDOW_SECONDS:
            self._window_began, self._messages_in_window = now, 0
        self._messages_in_window += 1
        if self._messages_in_window <= MESSAGES_PER_WINDOW:
            return 0
        return int(self._window_began + WINDOW_SECONDS - now) + 1


_allowances: WeakValueDictionary[int, Allowance] = WeakValueDictionary()


def allowance_of(user_id: int) -> Allowance:
    return _allowances.setdefault(user_id, Allowance())
