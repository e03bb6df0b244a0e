"""`geogo start`, from the point where Django is set up."""

import contextlib
import gc
import signal
import socket
import sys

import uvicorn
from django.conf import settings
from django.core.management import call_command
from django.db import connections
from uvicorn.supervisors import Multiprocess

from classrooms.management.links import note_address
from geogo_site import assets, data_folder
from geogo_site.backups.archive import delete_old_automatic_backups
from geogo_site.demo import add_demo
from geogo_site.running import one_process, open_files, welcome
from geogo_site.running.children import KeptRunning
from geogo_site.running.connections import MOST_HEADER_BYTES, LimitedConnection
from geogo_site.running.problem import Problem

_MAX_SOCKET_MESSAGE_BYTES = 64 * 1024


def serve(listener: socket.socket, *, processes: int, with_worker: bool, demo: bool, lan: bool) -> None:
    if processes > 1 and not settings.REDIS_URL:
        raise Problem(one_process.REASON)
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(0))
    open_files.raise_limit()
    one_process.claim()
    with data_folder.setup_lock():
        call_command("migrate", interactive=False, verbosity=0)
    delete_old_automatic_backups()
    assets.prepare()
    note_address(settings.GEOGO_URL or welcome.local_address(listener))
    if demo:
        print("Preparing the demo class...", file=sys.stderr, flush=True)
    greeting = welcome.greeting(listener, demo=add_demo() if demo else None, lan=lan)
    connections.close_all()
    config = _server_config(processes)
    with KeptRunning("worker") if with_worker else contextlib.nullcontext():
        if processes == 1:
            config.load()
            # What is loaded by now lives for good, so the collector need not pause games to look at it.
            gc.freeze()
        print(greeting, flush=True)
        if processes == 1:
            uvicorn.Server(config).run([listener])
        else:
            Multiprocess(config, sockets=[listener]).run()


def _server_config(processes: int) -> uvicorn.Config:
    return uvicorn.Config(
        "geogo_site.asgi:application",
        workers=processes,
        lifespan="off",
        # Windows' default loop stops listening for good when a connection is reset as it is accepted.
        loop="asyncio:SelectorEventLoop" if sys.platform == "win32" else "auto",
        log_config=None,
        # Addresses may hold a login card's token.
        access_log=False,
        server_header=False,
        proxy_headers=bool(settings.GEOGO_TRUSTED_PROXIES),
        forwarded_allow_ips=settings.GEOGO_TRUSTED_PROXIES,
        # Built on h11, as httptools reads a header of any size.
        http=LimitedConnection,
        h11_max_incomplete_event_size=MOST_HEADER_BYTES,
        ws_max_size=_MAX_SOCKET_MESSAGE_BYTES,
        ws_per_message_deflate=False,
        timeout_keep_alive=30,
        timeout_graceful_shutdown=3,
    )
