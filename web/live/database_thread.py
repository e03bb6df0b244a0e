"""The one thread on which sockets use the database. More of them would only queue for SQLite's lock."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar, TypeVarTuple

from django.db import connection
from django.utils import translation

Arguments = TypeVarTuple("Arguments")
Result = TypeVar("Result")

_thread = ThreadPoolExecutor(1, thread_name_prefix="sockets")


def in_database(
    language: str, work: Callable[[*Arguments], Result], *arguments: *Arguments
) -> asyncio.Future[Result]:
    """Like Channels' `database_sync_to_async`, whose copying of context took a tenth of a move's time."""

    def run() -> Result:
        translation.activate(language)
        try:
            return work(*arguments)
        finally:
            connection.close_if_unusable_or_obsolete()

    return asyncio.get_running_loop().run_in_executor(_thread, run)
