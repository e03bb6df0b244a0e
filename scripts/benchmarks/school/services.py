"""PostgreSQL and Redis of the benchmark's own, on loopback, with their usual settings."""

import os
import shutil
import signal
import socket
import subprocess
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

import psycopg


@dataclass(frozen=True)
class Services:
    postgresql_port: int
    redis_port: int
    pids: list[int]

    def for_scene(self, name: str) -> dict[str, str]:
        """The variables that give `sandbox` a new, empty database."""
        server = f"postgres://geogo@127.0.0.1:{self.postgresql_port}"
        with psycopg.connect(f"{server}/postgres", autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name}")
        return {
            "BENCHMARK_DATABASE": f"{server}/{name}",
            "BENCHMARK_REDIS": f"redis://127.0.0.1:{self.redis_port}/0",
        }


@contextmanager
def running_services() -> Iterator[Services]:
    debian = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"))
    initdb = shutil.which("initdb") or (debian[-1] if debian else None)
    if not initdb or not shutil.which("redis-server"):
        raise SystemExit("The benchmark needs PostgreSQL's `initdb` and `redis-server`.")
    programs = Path(initdb).resolve().parent
    # PostgreSQL refuses to run as root.
    user = "nobody" if os.geteuid() == 0 else None
    with tempfile.TemporaryDirectory(prefix="geogo-benchmark-") as folder:
        if user:
            shutil.chown(folder, user)
        options = ["--auth=trust", "--username=geogo", "--encoding=UTF8", "--no-locale", "--no-sync"]
        subprocess.run(
            [programs / "initdb", *options, "data"],
            user=user,
            cwd=folder,
            check=True,
            stdout=subprocess.DEVNULL,
        )
        database, cache = _free_port(), _free_port()
        postgres = [
            str(programs / "postgres"),
            "-D",
            "data",
            "-h",
            "127.0.0.1",
            "-k",
            folder,
            "-p",
            str(database),
        ]
        redis = ["redis-server", "--bind", "127.0.0.1", "--save", "", "--port", str(cache)]
        is_ready = [str(programs / "pg_isready"), "--quiet", "--host=127.0.0.1", f"--port={database}"]
        with _kept(postgres, folder, user) as first, _kept(redis, folder, user) as second:
            while subprocess.run(is_ready, check=False).returncode:
                if first.poll() is not None:
                    raise SystemExit("PostgreSQL did not start.")
                time.sleep(0.1)
            yield Services(database, cache, [first.pid, second.pid])


@contextmanager
def _kept(command: list[str], folder: str, user: str | None) -> Iterator[subprocess.Popen[bytes]]:
    quiet = subprocess.DEVNULL
    with subprocess.Popen(command, cwd=folder, user=user, stdout=quiet, stderr=quiet) as process:
        try:
            yield process
        finally:
            process.send_signal(signal.SIGINT)


def _free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return int(probe.getsockname()[1])
