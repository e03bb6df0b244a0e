"""Changing a table in ways other than a move, and telling everyone afterwards."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial

from django.db import transaction
from django.shortcuts import get_object_or_404

from classrooms.models.lessons import lesson_group
from games.models import Table
from games.tables import state
from games.tables.state import TableState
from web.live import news
from web.live.feed import Json


@contextmanager
def changing(key: str) -> Iterator[Table]:
    """Lock a table's row for the block; then save it as a new version and announce it."""
    with transaction.atomic():
        table = get_object_or_404(Table.objects.select_for_update(), key=key)
        yield table
        table.version += 1
        table.save()
        publish(state.load(key))


def publish(table: TableState, more: Json | None = None) -> None:
    """Once the transaction has committed, tell the table's pages and its lesson."""
    transaction.on_commit(partial(state.remember, table))
    news.announce(table.group, {"version": table.version, **(more or {})})
    if table.lesson_id:
        news.announce(lesson_group(table.lesson_id))
