"""The one WebSocket consumer. It serves whichever feed lives at the socket's address."""

import asyncio
import logging
import time
from collections.abc import Callable
from typing import Any

from channels.consumer import get_handler_name
from channels.exceptions import StopConsumer
from channels.generic.websocket import AsyncWebsocketConsumer
from channels.layers import get_channel_layer
from django.db import DatabaseError
from django.http import Http404
from django.utils import translation
from redis import RedisError

from web.live import news, protocol
from web.live.allowance import Allowance, allowance_of
from web.live.database_thread import Arguments, Result, in_database
from web.live.feed import Feed, Json, Version
from web.live.handshake import Handshake
from web.refusal import Refusal, TooMany

logger = logging.getLogger(__name__)

NO_ACCESS = 4404
TOO_MANY_SOCKETS = 4429
TRY_AGAIN_LATER = 1013
# Pages send heartbeats more often than this. It binds a client that sends none.
_ACCESS_LASTS_SECONDS = 45
# Or a flood of messages would keep the event loop busy with refusing them.
_PAUSE_PAST_THE_RATE_SECONDS = 0.01
# Until we know whose they are, only so many new sockets queue for the database ahead of a move.
_door = asyncio.Semaphore(2)


def _reopen_and_answer(handshake: Handshake, message: protocol.Message) -> tuple[Feed, Json]:
    feed = handshake.open_feed()
    return feed, protocol.answer(feed, message)


def _reopen_and_read(handshake: Handshake, since: Version) -> tuple[Feed, Json | None]:
    feed = handshake.open_feed()
    return feed, feed.frame(since)


class FeedConsumer(AsyncWebsocketConsumer):
    feed: Feed

    def __init__(self) -> None:
        super().__init__()
        self._version: Version = None
        self._subscribed: set[str] = set()
        self._checked_at = time.monotonic()
        # Replaced by the person's, once we know who that is.
        self._allowance = Allowance()
        self._closed = False
        self._one_at_a_time = asyncio.Lock()
        self._waiting_refresh: asyncio.Task[None] | None = None
        self._giving_way: asyncio.Task[None] | None = None

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        """Two plain loops, where Channels would make and await a new task for every message."""
        self._handshake = Handshake(scope)
        layer = get_channel_layer()
        assert layer
        self.scope, self.base_send, self.channel_layer = scope, send, layer
        self._language = self._handshake.language
        # Holds for this socket's tasks alone.
        translation.activate(self._language)
        try:
            self.channel_name = await self.channel_layer.new_channel()
            listening = asyncio.create_task(self._listen_for_news())
            try:
                while True:
                    await self.dispatch(await receive())
            finally:
                listening.cancel()
                self._allowance.release(self._give_way)
        except StopConsumer:
            pass
        except RedisError:
            logger.warning("A socket was given up: Redis does not answer. Its page polls meanwhile.")
            await self._close(TRY_AGAIN_LATER)

    async def _listen_for_news(self) -> None:
        try:
            while True:
                await self.dispatch(await self.channel_layer.receive(self.channel_name))
        except Exception:
            logger.exception("A socket could not pass on its news. Its page connects again.")
            await self._close(TRY_AGAIN_LATER)

    async def dispatch(self, message: dict[str, Any]) -> None:
        # Channels would visit the database thread before every handler, even for plain fan-out.
        async with self._one_at_a_time:
            if self._closed and message["type"] != "websocket.disconnect":
                return
            try:
                await getattr(self, get_handler_name(message))(message)
            except Http404:
                await self._close(NO_ACCESS)
            except DatabaseError:
                await self._close(TRY_AGAIN_LATER)

    async def connect(self) -> None:
        if not self._handshake.is_from_our_page:
            raise Http404
        news.use_running_loop()
        async with _door:
            feed = await in_database(self._language, self._handshake.open_feed)
        self._allowance = allowance_of(feed.user.pk)
        self._allowance.admit(self._give_way)
        await self._follow(feed)
        await self.accept()
        # Read again now that news reaches us, or a change in between would be missed.
        feed, reply = await self._in_turn(_reopen_and_answer, self._handshake, protocol.Message())
        await self._follow(feed)
        await self._send({"type": "frame", "frame": reply["frame"]})

    async def disconnect(self, code: int) -> None:
        self._closed = True
        await self._subscribe(set())

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        message = protocol.Message()
        if wait := self._allowance.count_message(self._give_way):
            await asyncio.sleep(_PAUSE_PAST_THE_RATE_SECONDS)
        try:
            message = protocol.parse(text_data or "")
            if wait:
                raise TooMany(wait)
            if message.action is None or self._access_is_old():
                feed, reply = await self._in_turn(_reopen_and_answer, self._handshake, message)
                await self._follow(feed)
            else:
                reply = await self._in_turn(protocol.answer, self.feed, message)
        except Refusal as refusal:
            reply = protocol.refuse(message, refusal)
        except DatabaseError as error:
            reply = protocol.refuse_unsaved(message, error)
        await self._send(reply)

    async def feed_news(self, event: Json) -> None:
        if event["news"] and not self._access_is_old():
            if "version" in event["news"] and event["news"]["version"] == self._version:
                return
            if not (frame := self.feed.frame_from_news(event["news"], self._version)):
                await self._in_turn(self.feed.read_news, event["news"])
                frame = self.feed.frame_from_news(event["news"], self._version)
            if frame:
                await self._send({"type": "frame", "frame": frame})
                return
        if not self._waiting_refresh:
            self._waiting_refresh = asyncio.create_task(self._refresh_soon())

    async def feed_recheck(self, event: Json) -> None:
        feed, frame = await self._in_turn(_reopen_and_read, self._handshake, self._version)
        await self._follow(feed)
        if frame:
            await self._send({"type": "frame", "frame": frame})

    async def socket_crowded(self, event: Json) -> None:
        await self._close(TOO_MANY_SOCKETS)

    def _give_way(self) -> None:
        self._giving_way = asyncio.create_task(self.dispatch({"type": "socket.crowded"}))

    async def _in_turn(self, work: Callable[[*Arguments], Result], *arguments: *Arguments) -> Result:
        async with self._allowance.turn:
            return await in_database(self._language, work, *arguments)

    async def _refresh_soon(self) -> None:
        await asyncio.sleep(self.feed.settle_seconds)
        self._waiting_refresh = None
        await self.dispatch({"type": "feed.recheck"})

    async def _follow(self, feed: Feed) -> None:
        """Take a newly opened feed, whose access has just been checked."""
        self.feed = feed
        self._checked_at = time.monotonic()
        await self._subscribe({*self.feed.groups, news.user_group(self.feed.user.pk)})

    def _access_is_old(self) -> bool:
        return time.monotonic() - self._checked_at > _ACCESS_LASTS_SECONDS

    async def _subscribe(self, groups: set[str]) -> None:
        for group in self._subscribed - groups:
            await self.channel_layer.group_discard(group, self.channel_name)
        for group in groups - self._subscribed:
            await self.channel_layer.group_add(group, self.channel_name)
        self._subscribed = groups

    async def _send(self, message: Json) -> None:
        if message["frame"]:
            self._version = message["frame"]["version"]
        try:
            await self.send(protocol.encode(message).decode())
        except OSError:
            self._closed = True

    async def _close(self, code: int) -> None:
        self._closed = True
        await self.close(code)
