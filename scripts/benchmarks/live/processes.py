"""Starts the servers that are measured, on loopback."""

import os
import socket
import subprocess
import sys
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from dataclasses import dataclass

import psutil


@dataclass(frozen=True)
class Running:
    port: int
    process: psutil.Process

    @property
    def url(self) -> str:
        return f"http://127.0.0.1:{self.port}"

    def cpu_seconds(self) -> float:
        return sum(self.process.cpu_times()[:2])

    def resident_mb(self) -> int:
        """With its child processes. Pages that they share count for each of them."""
        family = [self.process, *self.process.children(recursive=True)]
        return round(sum(process.memory_info().rss for process in family) / 1e6)


@contextmanager
def running(*command: str) -> Iterator[Running]:
    """Run a command, in which "PORT" stands for a free one, from its first line of output."""
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    arguments = [str(port) if part == "PORT" else part for part in command]
    with subprocess.Popen(
        arguments, stdout=subprocess.PIPE, env=os.environ | {"NODE_ENV": "production"}
    ) as server:
        try:
            if not server.stdout or not server.stdout.readline():
                raise SystemExit(f"{arguments[0]} did not start.")
            yield Running(port, psutil.Process(server.pid))
        finally:
            server.terminate()


def running_geogo(*options: str) -> AbstractContextManager[Running]:
    return running(sys.executable, "-m", "geogo_site", "start", "--port", "PORT", *options)
