"""What restoring asks of either kind of database."""

from collections.abc import Iterable
from importlib import import_module
from types import ModuleType

from django.db import connection
from django.db.migrations.loader import MigrationLoader

from geogo_site.running.problem import Problem


def backend() -> ModuleType:
    """sqlite.py or postgresql.py. Windows on ARM cannot import the second."""
    return import_module(f"geogo_site.backups.{connection.vendor}")


def refuse_later_release(applied_migrations: Iterable[tuple[str, str]]) -> None:
    if set(applied_migrations) - set(MigrationLoader(None).disk_migrations):
        raise Problem("This backup is from a later Geogo. Upgrade, then restore.")
