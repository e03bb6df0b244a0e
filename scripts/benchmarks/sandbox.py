"""Django on a throwaway data folder for benchmarks.

It has SQLite, unless BENCHMARK_DATABASE and BENCHMARK_REDIS name servers.

Importing this sets Django up, so it comes before any models:

    from scripts.benchmarks import sandbox

    # isort: split
"""

import atexit
import os
import shutil
import statistics
import tempfile
import time
from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING

import django
from django.core.management import call_command
from django.db import connection, reset_queries
from django.test import Client
from django.test.utils import CaptureQueriesContext

from geogo_site import assets, data_folder

if TYPE_CHECKING:
    from classrooms.models.people import User


@dataclass(frozen=True)
class Timing:
    """Medians. On a busy machine only the CPU time means anything."""

    wall_ms: float
    cpu_ms: float
    queries: int

    def __str__(self) -> str:
        return f"{self.wall_ms:.0f} ms ({self.cpu_ms:.0f} ms CPU, {self.queries} queries)"


def measure(work: Callable[[], object], runs: int = 5) -> Timing:
    walls, cpus = [], []
    for _ in range(runs):
        reset_queries()
        with CaptureQueriesContext(connection) as queries:
            wall, cpu = time.perf_counter(), time.process_time()
            work()
            walls.append(time.perf_counter() - wall)
            cpus.append(time.process_time() - cpu)
    return Timing(1000 * statistics.median(walls), 1000 * statistics.median(cpus), len(queries))


def client_for(user: "User") -> Client:
    """Requests pass through all middleware, in Bokmål."""
    client = Client(headers={"host": "localhost", "accept-language": "nb", "accept-encoding": "gzip"})
    client.force_login(user)
    return client


def _set_up() -> None:
    home = tempfile.mkdtemp(prefix="geogo-benchmark-")
    atexit.register(shutil.rmtree, home, ignore_errors=True)
    for name in [name for name in os.environ if name.startswith("GEOGO_") or name.endswith("_URL")]:
        del os.environ[name]
    os.environ.update(GEOGO_HOME=home, DJANGO_SETTINGS_MODULE="geogo_site.settings")
    if database := os.environ.get("BENCHMARK_DATABASE"):
        os.environ.update(DATABASE_URL=database, REDIS_URL=os.environ["BENCHMARK_REDIS"])
    data_folder.create()
    django.setup()
    call_command("migrate", verbosity=0)
    assets.prepare()


_set_up()
