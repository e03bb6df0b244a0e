"""Drives uvicorn as `geogo start` does, on an inherited socket, with a page that gives its process's id."""

import os
import signal
import socket
import sys

import uvicorn
from uvicorn.supervisors import Multiprocess


async def application(scope, receive, send):
    await send({"type": "http.response.start", "status": 200})
    await send({"type": "http.response.body", "body": str(os.getpid()).encode()})


if __name__ == "__main__":
    listener, processes = socket.socket(fileno=int(sys.argv[1])), int(sys.argv[2])
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(0))
    config = uvicorn.Config("tests.upgrades.uvicorn_probe:application", workers=processes, lifespan="off")
    if processes == 1:
        config.load()
        uvicorn.Server(config).run([listener])
    else:
        Multiprocess(config, sockets=[listener]).run()
