"""A restore replaces both the database and the key, or neither. tests/services has PostgreSQL's half."""

import subprocess
import sys

import pytest

from tests.support.restoring import Restoring

pytestmark = pytest.mark.slow

FULL_DISK = """
import resource
from geogo_site import cli
resource.setrlimit(resource.RLIMIT_FSIZE, ({room}, {room}))
cli.main()
"""
CRASHING = """
import os, sqlite3, sys
database = sqlite3.connect(sys.argv[1], isolation_level=None)
database.execute("UPDATE classrooms_user SET name = 'Crashed' WHERE name = 'After'")
os._exit(0)
"""


@pytest.fixture
def restoring(warm_home, django_db_blocker):
    with django_db_blocker.unblock():
        yield Restoring(warm_home.parent)


def test_a_damaged_or_later_backup_and_a_full_disk_change_nothing(restoring):
    restoring.assert_refused(restoring.altered("geogo.sqlite3", lambda data: data[:-8192]), "damaged")
    restoring.assert_refused(restoring.altered("secret-key", lambda _: b""), "damaged")
    restoring.assert_a_later_releases_backup_is_refused()
    if sys.platform != "win32":
        # There is room to unpack the backup, but not for the copy of what it replaces.
        room = (restoring.server.home / "geogo.sqlite3").stat().st_size + 100_000
        restoring.execute("CREATE TABLE ballast AS SELECT randomblob(500000)")
        restoring.assert_refused(restoring.backup, "File too large", FULL_DISK.format(room=room))


def test_a_killed_restore_leaves_the_old_database_and_key_or_the_new_ones(restoring):
    file = restoring.server.home / "geogo.sqlite3"
    subprocess.run([sys.executable, "-c", CRASHING, file], check=True)
    assert file.with_name("geogo.sqlite3-wal").stat().st_size
    restoring.die("call", "replace")
    assert restoring.holds() == {**restoring.untouched, "names": ["Before", "Crashed"]}
    restoring.die("return", "load")
    assert restoring.holds() == restoring.restored
