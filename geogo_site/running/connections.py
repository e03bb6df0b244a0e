"""uvicorn's HTTP protocol, with limits on what a connection may hold while the server waits for it.

uvicorn waits for ever for a request, and its own cap refuses the newcomers. Here a newcomer gets the
place of whoever has kept us waiting the longest, so no address need be counted.
"""

import asyncio
from typing import ClassVar

import h11
from django.conf import settings
from uvicorn.protocols.http.h11_impl import H11Protocol

from geogo_site.running import open_files

MOST_HEADER_BYTES = 64 * 1024
MOST_UNANSWERED_BYTES = 32 * 1024 * 1024
# The rest is kept for pages, and for the polls of those who get no socket.
SOCKETS_SHARE = 0.75


class LimitedConnection(H11Protocol):
    # The one that has gone the longest without progress comes first. WebSockets are not here.
    _open: ClassVar[dict["LimitedConnection", asyncio.TimerHandle]] = {}
    _all_unanswered_bytes = 0
    _unanswered_bytes = 0

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._wait_anew()
        if len(self.connections) > open_files.most_connections():
            next(each for each in self._open if not each._waits_for_us)._drop()

    def data_received(self, data: bytes) -> None:
        # What comes after an early refusal is thrown away, and takes no memory.
        if self.conn.our_state is not h11.DONE:
            self._hold(min(self._unanswered_bytes + len(data), settings.DATA_UPLOAD_MAX_MEMORY_SIZE))
        super().data_received(data)
        # Part of a header is no progress, or one byte now and then would keep a connection for good.
        if self in self._open and self.conn.their_state is not h11.IDLE:
            self._wait_anew()
        while self._all_unanswered_bytes > MOST_UNANSWERED_BYTES:
            holders = [each for each in self._open if each._unanswered_bytes]
            min(holders, key=lambda each: each._waits_for_us)._drop()

    def resume_writing(self) -> None:
        super().resume_writing()
        if self in self._open:
            self._wait_anew()

    def on_response_complete(self) -> None:
        if self in self._open:
            self._hold(0)
            self._wait_anew()
        super().on_response_complete()

    def handle_websocket_upgrade(self, event: h11.Request) -> None:
        if len(self.connections) - len(self._open) >= SOCKETS_SHARE * open_files.most_connections():
            self._drop()
        else:
            self._forget()
            super().handle_websocket_upgrade(event)

    def connection_lost(self, exc: Exception | None) -> None:
        self._forget()
        super().connection_lost(exc)

    @property
    def _waits_for_us(self) -> bool:
        return self.conn.our_state is h11.SEND_RESPONSE and self.conn.their_state is not h11.SEND_BODY

    def _wait_anew(self) -> None:
        if timer := self._open.pop(self, None):
            timer.cancel()
        self._open[self] = self.loop.call_later(self.timeout_keep_alive, self._lose_patience)

    def _lose_patience(self) -> None:
        if self._waits_for_us:
            self._wait_anew()
        else:
            self._drop()

    def _hold(self, count: int) -> None:
        LimitedConnection._all_unanswered_bytes += count - self._unanswered_bytes
        self._unanswered_bytes = count

    def _drop(self) -> None:
        self._forget()
        self.connections.discard(self)
        # Closing would wait for a client that does not read.
        self.transport.abort()

    def _forget(self) -> None:
        self._hold(0)
        if timer := self._open.pop(self, None):
            timer.cancel()
