import os
import shutil
import subprocess
from collections.abc import Iterator
from itertools import takewhile
from pathlib import Path
from typing import Any

from django.conf import settings
from django.db import connection, transaction
from psycopg import Cursor
from psycopg.conninfo import conninfo_to_dict, make_conninfo

from geogo_site.backups.database import refuse_later_release
from geogo_site.running.problem import Problem

MEMBER = "postgresql.dump"
_LEFT_OUT = (
    # These are for psql.
    rb"\restrict ",
    rb"\unrestrict ",
    # These stand around large objects, and would end our transaction.
    b"BEGIN;",
    b"COMMIT;",
    # pg_restore 17 sets this, which older servers do not know.
    b"SET transaction_timeout ",
)


def holds_data() -> bool:
    return bool(connection.introspection.table_names())


def dump(target: Path) -> None:
    address = conninfo_to_dict(settings.DATABASE_URL)
    # In the environment, where other users' `ps` does not show it.
    password = {"PGPASSWORD": str(address.pop("password"))} if "password" in address else {}
    source = f"--dbname={make_conninfo('', **address)}"
    _run("pg_dump", source, "--format=custom", f"--file={target}", **password)


def check(dumped: Path) -> None:
    """Reads all of the dump, into the script that `load` runs."""
    _run("pg_restore", f"--file={dumped.with_suffix('.sql')}", str(dumped))


def is_in_use() -> bool:
    with connection.cursor() as cursor:
        cursor.execute(
            "SELECT count(*) FROM pg_stat_activity WHERE datname = current_database()"
            " AND application_name LIKE 'geogo %' AND application_name <> current_setting('application_name')"
        )
        return bool(cursor.fetchone()[0])


def copy_aside(folder: Path) -> None:
    dump(folder / MEMBER)


def load(dumped: Path, stamp: int) -> None:
    """One transaction replaces the database. It is ours, so it ends with us if we are killed."""
    with transaction.atomic(), connection.wrap_database_errors, connection.connection.cursor() as cursor:
        # pg_restore's own --clean would leave the tables of later migrations.
        if tables := connection.introspection.table_names():
            cursor.execute("SET LOCAL lock_timeout = '30s'")
            cursor.execute(f"DROP TABLE {', '.join(map(connection.ops.quote_name, tables))} CASCADE")
        with dumped.with_suffix(".sql").open("rb") as script:
            _run_script(cursor, script)
        cursor.execute("RESET ALL")
        if "classrooms_user" not in connection.introspection.table_names():
            raise Problem("The backup's database is not Geogo's.")
        refuse_later_release(cursor.execute("SELECT app, name FROM django_migrations").fetchall())
        cursor.execute(f"COMMENT ON TABLE django_migrations IS '{stamp}'")


def stamp() -> str | None:
    # psycopg's cursor, since Django's complains of being used before the apps are loaded.
    connection.ensure_connection()
    with connection.wrap_database_errors, connection.connection.cursor() as cursor:
        cursor.execute("SELECT obj_description(to_regclass('django_migrations'), 'pg_class')")
        comment: str | None = cursor.fetchone()[0]
    return comment


def _run_script(cursor: Cursor[Any], lines: Iterator[bytes]) -> None:
    statements: list[bytes] = []
    for line in lines:
        if line.startswith(b"COPY ") and line.rstrip().endswith(b" FROM stdin;"):
            cursor.execute(b"".join(statements))
            statements.clear()
            with cursor.copy(line) as copy:
                for row in takewhile(lambda row: row.rstrip() != rb"\.", lines):
                    copy.write(row)
        elif not line.startswith(_LEFT_OUT):
            statements.append(line)
    cursor.execute(b"".join(statements))


def _run(program: str, *arguments: str, **variables: str) -> None:
    if not shutil.which(program):
        raise Problem(f"This needs {program}, from PostgreSQL's client programs, and it is not installed.")
    command = [program, "--no-owner", "--no-privileges", *arguments]
    ended = subprocess.run(command, env=os.environ | variables, capture_output=True, text=True)
    if ended.returncode:
        raise Problem(f"{program} failed: {ended.stderr.strip() or f'status {ended.returncode}'}")
