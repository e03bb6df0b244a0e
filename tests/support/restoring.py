"""Restores that go wrong, for either kind of database."""

import sys
import zipfile

from django.db import connection

from classrooms.models.people import User
from tests.support import cast
from tests.support.server import Server

_DYING = """
import os, sys
from geogo_site import cli

def die_there(frame, event, result):
    if (frame.f_code.co_name, event) == {place!r} and "backups" in frame.f_code.co_filename:
        os._exit(9)

def restore(options, restore=cli._restore):
    cli._with_django("backups.archive")
    sys.setprofile(die_there)
    restore(options)

cli._restore = restore
cli.main()
"""


class Restoring:
    """A stopped site with the guests Before and After, and a backup that has only Before and another key."""

    def __init__(self, folder, **variables):
        self.server, self.backup = Server(folder / "home", **variables), folder / "backup.zip"
        self._variables = variables
        assert self.server.run("manage", "migrate").returncode == 0
        with self.server.database():
            cast.make_guest("Before")
            assert self.server.run("backup", self.backup).returncode == 0
            cast.make_guest("After")
        self.restored = {"names": ["Before"], "key": self.holds()["key"]}
        (self.server.home / "secret-key").write_text("another key")
        self.untouched = {"names": ["After", "Before"], "key": "another key"}

    def holds(self):
        with self.server.database():
            names = sorted(User.objects.values_list("name", flat=True))
        return {"names": names, "key": (self.server.home / "secret-key").read_text()}

    def execute(self, sql):
        with self.server.database(), connection.cursor() as cursor:
            cursor.execute(sql)

    def altered(self, member, alter):
        """A sound zip file, with one member changed."""
        path = self.backup.with_name("altered.zip")
        with zipfile.ZipFile(self.backup) as whole, zipfile.ZipFile(path, "w") as changed:
            for name in whole.namelist():
                changed.writestr(name, alter(whole.read(name)) if name == member else whole.read(name))
        return path

    def assert_refused(self, backup, reason, program=None):
        kept = set(self.server.home.glob("backups/*"))
        ended = self._geogo(program).run("restore", backup)
        assert ended.returncode == 1
        assert reason in ended.stderr
        assert ended.stderr.endswith("Nothing was changed.\n")
        assert self.holds() == self.untouched
        assert set(self.server.home.glob("backups/*")) == kept
        assert not (self.server.home / "restoring").exists()

    def assert_a_later_releases_backup_is_refused(self):
        later = self.backup.with_name("later.zip")
        self.execute(
            "INSERT INTO django_migrations (app, name, applied) VALUES ('games', '9999', '2030-01-01')"
        )
        self.server.run("backup", later)
        self.execute("DELETE FROM django_migrations WHERE name = '9999'")
        self.assert_refused(later, "from a later Geogo")

    def die(self, event, function):
        """Restore, die with no clean-up at the "call" or "return" of a function, and run the next command."""
        ended = self._geogo(_DYING.format(place=(function, event))).run("restore", self.backup)
        assert ended.returncode == 9, ended.stderr
        print_key = "from django.conf import settings; print(settings.SECRET_KEY)"
        after = self.server.run("manage", "shell", "--verbosity=0", "--command", print_key)
        assert (after.stdout.strip(), after.stderr) == (self.holds()["key"], "")
        assert not (self.server.home / "restoring").exists()

    def _geogo(self, program):
        if not program:
            return self.server
        return Server(self.server.home, command=(sys.executable, "-c", program), **self._variables)
