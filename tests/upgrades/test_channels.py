import asyncio
import socket
import time

import channels.consumer
import channels.exceptions
import channels.layers
import channels_redis.pubsub
from channels.generic.websocket import AsyncWebsocketConsumer
from redis import RedisError

from tests.upgrades.leaning import leaned_on_by
from web.live.layer import InProcessLayer

NEWS = {"type": "feed.news"}


@leaned_on_by("web/live/layer.py")
async def test_the_memory_layer_keeps_groups_of_names_and_queues_of_dated_messages():
    layer = channels.layers.InMemoryChannelLayer(expiry=1000, capacity=7)
    await layer.group_add("table", "seat")
    await layer.send("seat", NEWS)
    assert (layer.expiry, layer.capacity, list(layer.groups["table"])) == (1000, 7, ["seat"])
    queue = layer.channels["seat"]
    assert isinstance(queue, asyncio.Queue)
    expires, message = queue.get_nowait()
    assert message == NEWS and time.time() < expires <= time.time() + 1000


@leaned_on_by("web/live/layer.py")
async def test_the_memory_layer_s_sweep_drops_a_socket_that_does_not_read_what_we_deliver():
    layer = InProcessLayer(expiry=-1)
    await layer.group_add("table", "gone")
    layer.deliver("table", NEWS)
    layer.expiry = 1000
    await layer.group_add("table", "here")
    layer.deliver("table", NEWS)
    assert await layer.receive("here") == NEWS
    assert list(layer.groups["table"]) == ["here"]


@leaned_on_by("web/live/consumer.py")
def test_a_message_s_type_names_its_handler():
    assert channels.consumer.get_handler_name(NEWS) == "feed_news"


async def _converse(consumer_class):
    """The kinds of what a consumer sends to a socket that opens, says something and closes."""
    incoming, outgoing = asyncio.Queue(), asyncio.Queue()
    incoming.put_nowait({"type": "websocket.connect"})
    incoming.put_nowait({"type": "websocket.receive", "text": "hello"})
    incoming.put_nowait({"type": "websocket.disconnect", "code": 1000})
    await asyncio.wait_for(consumer_class.as_asgi()({}, incoming.get, outgoing.put), 30)
    return [outgoing.get_nowait()["type"] for _ in range(outgoing.qsize())]


@leaned_on_by("web/live/consumer.py")
async def test_the_loop_that_we_replace_sets_up_nothing_that_ours_does_not():
    set_up = set()

    class Consumer(AsyncWebsocketConsumer):
        async def dispatch(self, message):
            set_up.update(vars(self).keys() - vars(Consumer()).keys())
            raise channels.exceptions.StopConsumer

    await _converse(Consumer)
    # Only the replaced loop reads channel_receive.
    assert set_up == {"scope", "base_send", "channel_layer", "channel_name", "channel_receive"}


@leaned_on_by("web/live/consumer.py")
async def test_a_consumer_with_a_loop_of_its_own_sends_through_base_send_and_is_stopped():
    class Consumer(AsyncWebsocketConsumer):
        async def __call__(self, scope, receive, send):
            self.base_send = send
            await self.websocket_connect(await receive())
            await self.websocket_receive(await receive())
            try:
                await self.websocket_disconnect(await receive())
            except channels.exceptions.StopConsumer:
                await send({"type": "stopped"})

        async def receive(self, text_data):
            await self.send(text_data)
            await self.close(4404)

    assert await _converse(Consumer) == ["websocket.accept", "websocket.send", "websocket.close", "stopped"]


@leaned_on_by("web/live/consumer.py", "web/live/news.py", "geogo_site/health.py")
async def test_the_redis_layer_lets_redis_s_own_errors_through():
    with socket.socket() as not_listening:
        not_listening.bind(("127.0.0.1", 0))
        address = f"redis://127.0.0.1:{not_listening.getsockname()[1]}"
        layer = channels_redis.pubsub.RedisPubSubChannelLayer(hosts=[address])
        tries = asyncio.gather(layer.new_channel(), layer.group_send("table", NEWS), return_exceptions=True)
        for outcome in await tries:
            assert isinstance(outcome, RedisError), outcome
