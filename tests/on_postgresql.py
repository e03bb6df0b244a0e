"""Runs the tests that use the database on a PostgreSQL of their own. The arguments go to pytest."""

import os
import subprocess
import sys

import pytest

from tests.support.services import PostgreSQL, new_database

if __name__ == "__main__":
    try:
        server = PostgreSQL()
    except (pytest.skip.Exception, pytest.fail.Exception) as missing:
        sys.exit(f"{missing}.")
    with server:
        command = [sys.executable, "-m", "pytest", "--database-tests", *sys.argv[1:]]
        sys.exit(subprocess.call(command, env=os.environ | {"DATABASE_URL": new_database(server.url)}))
