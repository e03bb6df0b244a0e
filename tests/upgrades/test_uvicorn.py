import asyncio
import contextlib
import socket
import subprocess
import sys

import psutil
import requests
import uvicorn
import websockets

from geogo_site.running.connections import LimitedConnection
from tests.support.needs import posix_only
from tests.support.server import ROOT
from tests.upgrades.leaning import leaned_on_by


@contextlib.contextmanager
def serving(processes):
    """The process that was started, and the one that answers on our socket. SIGTERM must end them well."""
    with socket.create_server(("127.0.0.1", 0)) as listener:
        address, number = f"http://127.0.0.1:{listener.getsockname()[1]}", listener.fileno()
        command = [sys.executable, "-m", "tests.upgrades.uvicorn_probe", str(number), str(processes)]
        started = psutil.Popen(command, cwd=ROOT, pass_fds=[number], stdin=subprocess.DEVNULL)
    try:
        answering = psutil.Process(int(requests.get(address, timeout=60).text))
        yield started, answering
    finally:
        started.terminate()
    assert started.wait(60) == 0
    assert not answering.is_running()


@posix_only
@leaned_on_by("geogo_site/running/serve.py")
def test_a_server_that_is_loaded_beforehand_serves_our_socket():
    with serving(processes=1) as (started, answering):
        assert answering.pid == started.pid


@posix_only
@leaned_on_by("geogo_site/running/serve.py")
def test_the_supervisor_serves_our_socket_from_processes_of_its_own():
    with serving(processes=2) as (started, answering):
        assert answering.ppid() == started.pid


_PATIENCE = 0.3


async def _slow_echo(scope, receive, send):
    """Answers only after the server's patience with a client would have run out."""
    while (event := await receive()).get("more_body"):
        pass
    if event["type"] == "websocket.connect":
        await send({"type": "websocket.accept"})
        await asyncio.sleep(3 * _PATIENCE)
        await send({"type": "websocket.send", "text": "late"})
    elif event["type"] == "http.request":
        await asyncio.sleep(3 * _PATIENCE)
        await send({"type": "http.response.start", "status": 200})
        await send({"type": "http.response.body", "body": b"late"})


@leaned_on_by("geogo_site/running/connections.py")
async def test_our_protocol_drops_who_keeps_it_waiting_but_no_socket_and_nobody_who_waits_for_us():
    async def heard_after(sent, then_drips=b""):
        # Sent before the loop runs again, so a busy machine cannot make it late.
        client = socket.create_connection(address)
        client.sendall(sent)
        reader, writer = await asyncio.open_connection(sock=client)
        with contextlib.closing(writer), contextlib.suppress(ConnectionError):
            heard = asyncio.create_task(reader.read())
            while not (await asyncio.wait([heard], timeout=_PATIENCE / 10))[0]:
                writer.write(then_drips)
            return heard.result()

    options = {"lifespan": "off", "log_config": None, "timeout_keep_alive": _PATIENCE}
    server = uvicorn.Server(uvicorn.Config(_slow_echo, http=LimitedConnection, **options))
    with socket.create_server(("127.0.0.1", 0)) as listener:
        address = listener.getsockname()
        running = asyncio.create_task(server.serve([listener]))
        async with asyncio.timeout(60):
            assert b"late" in await heard_after(b"GET / HTTP/1.1\r\nHost: a\r\n\r\n")
            assert not await heard_after(b"")
            assert not await heard_after(b"GET / HTTP/1.1\r\nHost: a", then_drips=b"a")
            assert not await heard_after(b"POST / HTTP/1.1\r\nHost: a\r\nContent-Length: 9\r\n\r\nhalf")
            async with websockets.connect(f"ws://127.0.0.1:{address[1]}", proxy=None) as live:
                assert await live.recv() == "late"
        server.should_exit = True
        await running
    assert (LimitedConnection._open, LimitedConnection._all_unanswered_bytes) == ({}, 0)
