from concurrent.futures import ThreadPoolExecutor

import pytest
from django.db import IntegrityError, connection
from django.db.utils import ConnectionHandler

from geogo_site.sqlite3.base import _turn


@pytest.fixture
def connections(tmp_path, django_db_blocker):
    """One for each thread. With no timeout, a writer that met another inside SQLite would fail at once."""
    options = {"timeout": 0, "init_command": "PRAGMA synchronous=OFF"}
    database = {"ENGINE": "geogo_site.sqlite3", "NAME": str(tmp_path / "queue.sqlite3"), "OPTIONS": options}
    handler = ConnectionHandler({"default": database})
    with django_db_blocker.unblock():
        handler["default"].cursor().execute("PRAGMA journal_mode=WAL")
        handler["default"].cursor().execute("CREATE TABLE numbers (number integer UNIQUE)")
        yield handler
        handler.close_all()


def test_writers_take_turns(connections, monkeypatch):
    monkeypatch.setattr("geogo_site.sqlite3.base._LONGEST_WAIT_SECONDS", 60)

    def write(number):
        connection = connections["default"]
        connection.cursor().execute("BEGIN IMMEDIATE")
        connection.cursor().execute("INSERT INTO numbers VALUES (%s)", [number])
        connection.commit()
        connection.cursor().execute("INSERT INTO numbers VALUES (%s)", [-number])

    with ThreadPoolExecutor(4) as threads:
        list(threads.map(write, range(1, 101)))
    assert connections["default"].cursor().execute("SELECT count(*) FROM numbers").fetchone() == (200,)


@pytest.mark.parametrize("ending", ["commit", "rollback", "close"])
def test_the_turn_lasts_through_a_failed_statement_and_ends_with_the_transaction(connections, ending):
    connection = connections["default"]
    connection.cursor().execute("BEGIN IMMEDIATE")
    with pytest.raises(IntegrityError):
        connection.cursor().execute("INSERT INTO numbers VALUES (1), (1)")
    assert _turn.locked()
    getattr(connection, ending)()
    assert not _turn.locked()


@pytest.mark.skipif(connection.vendor != "sqlite", reason="is about SQLite")
def test_a_commit_is_flushed_past_the_drives_own_cache(db):
    with connection.cursor() as cursor:
        assert cursor.execute("PRAGMA synchronous").fetchone() == (2,)
        assert cursor.execute("PRAGMA fullfsync").fetchone() == (1,)
