import asyncio
import contextlib
import time
from typing import Any

from channels.layers import InMemoryChannelLayer


class InProcessLayer(InMemoryChannelLayer):
    """Channels' layer, without the costs that grow with the number of sockets."""

    _next_sweep = 0.0

    async def group_send(self, group: str, message: dict[str, Any]) -> None:
        self.deliver(group, message)

    def deliver(self, group: str, message: dict[str, Any]) -> None:
        """Hands every member the same message, which nobody changes, instead of a copy in a task each."""
        entry = (time.time() + self.expiry, message)
        for channel in self.groups.get(group, ()):
            if channel not in self.channels:
                self.channels[channel] = asyncio.Queue(self.capacity)
            with contextlib.suppress(asyncio.QueueFull):
                self.channels[channel].put_nowait(entry)

    async def receive(self, channel: str) -> dict[str, Any]:
        """Keeps a channel's queue while its socket listens, instead of making one for each message."""
        self._clean_expired()
        if channel not in self.channels:
            self.channels[channel] = asyncio.Queue(self.capacity)
        try:
            message: dict[str, Any] = (await self.channels[channel].get())[1]
        except asyncio.CancelledError:
            self.channels.pop(channel, None)
            raise
        return message

    def _clean_expired(self) -> None:
        """Sweeps all channels once a second instead of on every message."""
        now = time.monotonic()
        if now >= self._next_sweep:
            self._next_sweep = now + 1
            super()._clean_expired()  # type: ignore[misc]
