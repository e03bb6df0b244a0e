import os
import shutil

import pytest
from django.db import ProgrammingError

from classrooms.models.people import User
from tests.support import cast
from tests.support.restoring import Restoring
from tests.support.server import Server
from tests.support.services import new_database

# What version 17 writes at the top of its script. It stopped a restore to a server of version 15.
LATER_PG_RESTORE = """#!/bin/sh
{real} "$@" || exit
for argument; do
  case $argument in --file=*) script=${{argument#--file=}} ;; esac
done
{{ echo "SET transaction_timeout = 0;"; cat "$script"; }} >"$script.later" && mv "$script.later" "$script"
"""


def test_a_backup_restores_and_a_second_server_without_redis_is_refused(
    postgresql, tmp_path, django_db_blocker
):
    url, backup = new_database(postgresql.url), tmp_path / "backup.zip"
    with Server(tmp_path / "home", DATABASE_URL=url) as server, django_db_blocker.unblock():
        with server.database():
            cast.make_guest("Before")
            assert server.run("backup", backup).returncode == 0
            cast.make_guest("After")
        assert "Stop it" in server.run("restore", backup).stderr
        assert (
            "need Redis" in Server(tmp_path / "elsewhere", DATABASE_URL=url).run("start", "--port", 0).stderr
        )
        server.stop()
        restored = server.run("restore", backup)
        assert restored.returncode == 0, restored.stderr
        with server.database():
            assert [user.name for user in User.objects.all()] == ["Before"]


@pytest.fixture
def restoring(postgresql, tmp_path, django_db_blocker):
    (later := tmp_path / "pg_restore").write_text(LATER_PG_RESTORE.format(real=shutil.which("pg_restore")))
    later.chmod(0o755)
    path = f"{tmp_path}{os.pathsep}{os.environ['PATH']}"
    with django_db_blocker.unblock():
        yield Restoring(tmp_path, DATABASE_URL=new_database(postgresql.url), PATH=path)


def test_a_restore_that_fails_or_is_killed_leaves_the_old_database_and_key_or_the_new_ones(restoring):
    restoring.assert_refused(
        restoring.altered("postgresql.dump", lambda data: data[:-200]), "pg_restore failed"
    )
    restoring.assert_a_later_releases_backup_is_refused()
    # The server refuses a statement when the old tables are already dropped.
    restoring.execute("ALTER TABLE django_session RENAME TO later; CREATE TYPE django_session AS (x int)")
    restoring.assert_refused(restoring.backup, "already exists")
    restoring.execute("DROP TYPE django_session")

    restoring.die("return", "_run_script")
    assert restoring.holds() == restoring.untouched
    restoring.die("return", "load")
    assert restoring.holds() == restoring.restored
    with pytest.raises(ProgrammingError, match="does not exist"):
        restoring.execute("SELECT FROM later")
