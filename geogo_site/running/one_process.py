"""Without Redis, web processes cannot hear each other, so only one may serve a database."""

from functools import cache

from django.conf import settings
from django.db import connection
from filelock import FileLock, Timeout

from geogo_site import data_folder
from geogo_site.running.problem import Problem

REASON = (
    "Several web processes need Redis, or players on one would not hear the moves made on another. "
    "Set REDIS_URL, or run one process."
)
_ADVISORY_LOCK = 0x6E060


@cache
def claim() -> object:
    """Returns what holds the claim, which the cache keeps for as long as the process lives."""
    if settings.REDIS_URL:
        return None
    taken = Problem(f"Geogo is already running on this database. {REASON}")
    if connection.vendor == "postgresql":
        # Django's psycopg: importing it here would stop Windows on ARM, which has none, on SQLite too.
        psycopg = connection.Database  # type: ignore[attr-defined]
        holder = psycopg.connect(**connection.get_connection_params(), autocommit=True)
        if holder.execute("SELECT pg_try_advisory_lock(%s)", [_ADVISORY_LOCK]).fetchone() != (True,):
            raise taken
        return holder
    lock = FileLock(data_folder.home() / data_folder.SERVER_LOCK_FILE, thread_local=False)
    try:
        lock.acquire(timeout=0)
    except Timeout:
        raise taken from None
    return lock
