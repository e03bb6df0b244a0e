"""Tells open sockets that something changed. News may be lost: heartbeats make up for that."""

import asyncio
import logging
from functools import partial

from asgiref.sync import async_to_sync
from channels.layers import get_channel_layer
from django.conf import settings
from django.db import transaction
from redis import RedisError

from web.live.feed import Json
from web.live.layer import InProcessLayer

logger = logging.getLogger(__name__)

_server_loop: asyncio.AbstractEventLoop | None = None


def use_running_loop() -> None:
    """Send news on the sockets' event loop, as the in-process layer is not safe across threads."""
    global _server_loop
    _server_loop = asyncio.get_running_loop()


def announce(group: str, news: Json | None = None) -> None:
    """Tell a group's feeds, once the current transaction has committed."""
    transaction.on_commit(partial(_send, group, {"type": "feed.news", "news": news or {}}))


def user_group(user_id: int) -> str:
    return f"user.{user_id}"


def recheck_access(user_id: int) -> None:
    """Make a user's sockets check their login now: after a logout, a reset, a move or a removal."""
    transaction.on_commit(partial(_send, user_group(user_id), {"type": "feed.recheck"}))


def _send(group: str, event: Json) -> None:
    layer = get_channel_layer()
    if not _server_loop or not _server_loop.is_running():
        if settings.REDIS_URL:
            async_to_sync(_publish)(group, event)
    elif isinstance(layer, InProcessLayer):
        _server_loop.call_soon_threadsafe(layer.deliver, group, event)
    else:
        asyncio.run_coroutine_threadsafe(_publish(group, event), _server_loop)


async def _publish(group: str, event: Json) -> None:
    layer = get_channel_layer()
    assert layer
    try:
        await layer.group_send(group, event)
    except (RedisError, OSError):
        logger.warning("News was dropped: the channel layer does not answer.")
